// The server's time, since a phone's own may be wrong. The difference is kept for when there is no signal.

const KEY = "scorekeeper:server-ahead";
/** A Date header is in whole seconds, and a server may reuse one for a second more. */
const HEADER_AGE_MS = 1000;
/** Below this, a difference may be only the header's, and phones that are right agree exactly. */
const NOTICEABLE_MS = 1500;
const PATIENCE_MS = 3000;

/** @type {string | null} */
let unstored = null;

function remembered() {
  try {
    return unstored ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** In seconds since 1970. */
export const serverNow = () => (Date.now() + Number(remembered())) / 1000;

/** @param {Response} response just received @param {number} askedAt by `Date.now()` */
function noteServerTime({ headers }, askedAt) {
  const ahead = Date.parse(headers.get("Date") ?? "") + HEADER_AGE_MS - (askedAt + Date.now()) / 2;
  if (Number.isNaN(ahead) || Date.now() - askedAt > PATIENCE_MS) return;
  const text = String(Math.abs(ahead) < NOTICEABLE_MS ? 0 : ahead);
  try {
    localStorage.setItem(KEY, text);
  } catch {
    unstored = text;
  }
}

/** So that a first timed match can start with no signal. @type {typeof noteServerTime} */
export function noteFirstServerTime(response, askedAt) {
  if (remembered() === null) noteServerTime(response, askedAt);
}

/** Says whether the server answered. It never throws. */
export async function learnServerTime() {
  const [askedAt, timer] = [Date.now(), new AbortController()];
  setTimeout(() => timer.abort(), PATIENCE_MS);
  const response = await fetch("/healthz", { cache: "no-store", signal: timer.signal }).catch(
    () => undefined,
  );
  if (response?.ok) noteServerTime(response, askedAt);
  return Boolean(response?.ok);
}
