// Opens the home page and the table screen with no signal. It never touches the API or the
// outbox, so replacing it cannot lose an entry.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `scorekeeper-${RELEASE.version}`;
const [HOME, TABLE, ELSEWHERE] = ["/?kept", "/offline", "/offline/page?kept"];
/** A weak signal can hang for minutes, which is worse than none. */
const TIMEOUT_MS = 3000;

worker.addEventListener("install", (event) => {
  const fill = async () => {
    await (await caches.open(CACHE)).addAll([...RELEASE.files, HOME, TABLE, ELSEWHERE]);
    await worker.skipWaiting();
  };
  event.waitUntil(fill());
});

worker.addEventListener("activate", (event) => {
  const takeOver = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith("scorekeeper-") && name !== CACHE) await caches.delete(name);
    }
    await worker.clients.claim();
  };
  event.waitUntil(takeOver());
});

// The kept home page carries the club's players, rule sets and matches under way.
worker.addEventListener("message", (event) => {
  const renew = async () => {
    const response = await fetch(HOME);
    const isThisRelease = response.ok && (await response.clone().text()).includes(RELEASE.version);
    if (isThisRelease) await (await caches.open(CACHE)).put(HOME, response);
  };
  event.waitUntil(renew().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (RELEASE.files.includes(pathname)) {
    event.respondWith(kept(pathname).then((response) => response ?? fetch(request)));
  } else if (pathname.startsWith("/static/")) {
    // A tab from before an upgrade asks under the old version.
    const today = pathname.replace(/^\/static\/[^/]+/, `/static/${RELEASE.version}`);
    event.respondWith(fetch(request).catch(async () => (await kept(today)) ?? Response.error()));
  } else if (request.mode === "navigate") {
    event.respondWith(openPage(request, pathname));
  }
});

/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request @param {string} path */
async function openPage(request, path) {
  const isTable = path === TABLE || /^\/matches\/[^/]+$/.test(path);
  const fallback = isTable ? TABLE : path === "/" ? HOME : ELSEWHERE;
  const fresh = fetch(request).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const tooLong = new Promise((resolve) => {
    if (fallback !== ELSEWHERE) setTimeout(resolve, TIMEOUT_MS);
  });
  const response = await Promise.race([fresh, tooLong]);
  if (response && (response.status < 500 || fallback === ELSEWHERE)) return response;
  return (await kept(fallback)) ?? (await fresh) ?? Response.error();
}
