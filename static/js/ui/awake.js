// Keeping the screen on. Plain http has no Wake Lock, but a playing video has much the same effect.
/** @import { Store } from "../sync/store.js" */
import { build, h } from "./dom.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isPlaying = false;
/** @type {HTMLVideoElement | undefined} */
let video;

/** A silent file holds no screen on unless it is large. A live stream does, if it is in view. */
function addVideo() {
  const canvas = build(h("canvas", { width: 2, height: 2 }));
  const context = canvas.getContext("2d");
  const added = build(h("video", { playsinline: true, "aria-hidden": "true" }));
  added.style.cssText = "position:fixed;top:0;width:1px;height:1px;opacity:0";
  added.muted = true;
  added.srcObject = canvas.captureStream?.();
  context?.fillRect(0, 0, 2, 2);
  return document.body.appendChild(added);
}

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
    if (wanted) video ??= addVideo();
    if (!wanted) video?.pause();
    else if (video?.paused) video.play().catch(() => {});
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
