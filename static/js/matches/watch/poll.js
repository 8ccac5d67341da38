const EVERY_MS = 1000;
const TIMEOUT_MS = 4000;

/**
 * Calls `look` each second while the page is visible, and at once when it wakes. Never overlaps:
 * a look that hangs, or that was under way when the device slept, is aborted through its signal.
 * @param {(signal: AbortSignal) => Promise<void>} look
 * @param {() => void} failed
 * @returns {() => void} a way to look at once
 */
export function poll(look, failed) {
  let timer = 0;
  let current = new AbortController();

  async function run() {
    clearTimeout(timer);
    current.abort();
    const mine = new AbortController();
    current = mine;
    if (document.hidden) return;
    const started = performance.now();
    const deadline = setTimeout(() => mine.abort(), TIMEOUT_MS);
    try {
      await look(mine.signal);
    } catch {
      if (mine === current) failed();
    }
    clearTimeout(deadline);
    if (mine === current) timer = setTimeout(run, EVERY_MS - (performance.now() - started));
  }

  document.addEventListener("visibilitychange", run);
  addEventListener("online", run);
  addEventListener("pageshow", run);
  run();
  return run;
}
