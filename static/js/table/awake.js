// Keeping the screen on. Plain http has no Wake Lock, but a playing video has much the same effect.
/** @import { Store } from "../sync/store.js" */
import { byId } from "../ui/dom.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isPlaying = false;

/** @param {Store} store */
export const staysAwake = (store) => !store.get("may-sleep");

/** @param {Store} store @param {boolean} wanted */
export function setStaysAwake(store, wanted) {
  store.set("may-sleep", !wanted);
  keepAwake(store, isPlaying);
}

/** Call on every tap: browsers drop a lock when the page hides, and some grant one only then. @param {Store} store @param {boolean} playing */
export function keepAwake(store, playing) {
  isPlaying = playing;
  const wanted = playing && staysAwake(store) && !document.hidden;
  if (!navigator.wakeLock) {
    const video = /** @type {HTMLVideoElement} */ (byId("awake"));
    if (!wanted) video.pause();
    else if (video.paused) video.play().catch(() => {});
  } else if (wanted) {
    const forget = () => {
      lock = null;
      return null;
    };
    lock ??= navigator.wakeLock.request("screen").then((held) => {
      held.addEventListener("release", forget);
      return held;
    }, forget);
  } else {
    lock?.then((held) => held?.release());
  }
}
