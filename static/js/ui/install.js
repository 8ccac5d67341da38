/** Registers the service worker where the origin allows one, and has it renew its home page. */
export function installWorker() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const register = () => {
    workers.controller?.postMessage("renew");
    workers.register("/service-worker.js").catch(() => {});
  };
  // After the page has loaded, so that filling the cache never competes with it.
  if (document.readyState === "complete") register();
  else addEventListener("load", register);
}
