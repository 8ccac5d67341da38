// Guards for fingers: a bounce counts once, and nothing is redrawn under one that is down.
import { byId } from "../ui/dom.js";

const SHIELD_MS = 500;
const BOUNCE_MS = 150;
const BOUNCE_PX = 8;
/** A touch's click comes a moment after the finger lifts. */
const CLICK_WAIT_MS = 400;
const LONGEST_PRESS_MS = 5000;

let isPressed = false;
let timer = 0;
let shieldTimer = 0;
let last = { at: Number.NEGATIVE_INFINITY, name: "", x: 0, y: 0 };

export const isFingerDown = () => isPressed;

/** @param {() => void} onRelease draws whatever was put off */
export function guardTaps(onRelease) {
  /** @param {number} delay */
  const releaseIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      isPressed = false;
      onRelease();
    }, delay);
  };
  addEventListener(
    "pointerdown",
    () => {
      isPressed = true;
      releaseIn(LONGEST_PRESS_MS);
    },
    true,
  );
  addEventListener("pointerup", () => releaseIn(CLICK_WAIT_MS), true);
  addEventListener("touchend", clickAtOnce, { passive: false });
  addEventListener("pointercancel", () => releaseIn(0), true);
  // Space clicks when it is let go, and a held Enter would click again and again.
  addEventListener(
    "keydown",
    (event) => {
      if (!(event.target instanceof HTMLButtonElement)) return;
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      if (event.key !== " ") return;
      isPressed = true;
      releaseIn(LONGEST_PRESS_MS);
    },
    true,
  );
  addEventListener("keyup", () => isPressed && releaseIn(0), true);
  addEventListener(
    "click",
    (event) => {
      releaseIn(0);
      const button = event.target instanceof Element && event.target.closest("button, a");
      if (!(button instanceof HTMLElement)) return;
      const tap = {
        at: event.timeStamp,
        name: button.dataset.key ?? button.textContent ?? "",
        x: event.clientX,
        y: event.clientY,
      };
      // The first touch may have put another key under the finger.
      const isSameSpot = event.detail > 0 && Math.hypot(tap.x - last.x, tap.y - last.y) < BOUNCE_PX;
      if (tap.at - last.at < BOUNCE_MS && (isSameSpot || tap.name === last.name)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = tap;
      }
    },
    true,
  );
}

/** Briefly makes the panel, all but Undo, deaf to fingers. */
export function shieldPanel() {
  byId("panel").classList.add("shielded");
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => byId("panel").classList.remove("shielded"), SHIELD_MS);
}

/** A key answers as the finger lifts, a frame or two before the browser's own click would. @param {TouchEvent} event */
function clickAtOnce(event) {
  const key = event.target instanceof Element && event.target.closest("[data-key]:enabled");
  // An event that cannot be cancelled ends a scroll.
  if (!key || !event.cancelable || event.touches.length) return;
  const { clientX, clientY } = event.changedTouches[0];
  const { left, right, top, bottom } = key.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) return;
  event.preventDefault();
  key.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
}
