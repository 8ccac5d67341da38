// Guards for fingers: a double tap counts once, and nothing is redrawn under one that is down.
import { byId } from "../ui/dom.js";
import { onRepeatedTap } from "../ui/double-tap.js";

const SHIELD_MS = 500;
const NOTE_MS = 2500;
/** A touch's click comes a moment after the finger lifts. */
const CLICK_WAIT_MS = 400;
const LONGEST_PRESS_MS = 5000;

let isPressed = false;
let timer = 0;
/** The key that the last tap pressed, if it pressed one. */
let lastKey = "";
/** @type {Record<string, number>} */
const markTimers = {};
/** Only asked what a redraw has just done to the dialog. */
const dialogChanges = new MutationObserver(() => {});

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
  addEventListener("click", () => releaseIn(0), true);
  onRepeatedTap((target, count) => {
    releaseIn(0);
    return count > 0 && continuesRun(target, count);
  });
  // After the guard, so it hears only the taps that count.
  addEventListener(
    "click",
    ({ target }) => {
      lastKey = keyName(/** @type {Element} */ (target));
    },
    true,
  );
  dialogChanges.observe(byId("dialog"), { subtree: true, childList: true, characterData: true });
}

/** A 3 among bids and a 3 among tricks are different keys. @param {Element} target */
function keyName(target) {
  const key = target.closest("[data-key]:enabled");
  return key?.isConnected ? `${key.parentElement?.className} ${key.getAttribute("data-key")}` : "";
}

/**
 * Two quick taps on a key are a double tap. A third shows that someone is entering 3, 3, 3, 3 in a
 * hurry, so the second is entered after all.
 * @param {Element} target @param {number} count
 */
function continuesRun(target, count) {
  if (!lastKey) return false;
  const key = /** @type {HTMLElement} */ (target.closest("[data-key]") ?? target);
  if (count === 3 && keyName(key) === lastKey) key.click();
  const isRun = count > 2 && keyName(key) === lastKey;
  mark(document.body, "doubled", isRun ? 0 : NOTE_MS);
  return isRun;
}

/** Gives an element a class for a while. @param {Element} element @param {string} name @param {number} ms */
function mark(element, name, ms) {
  element.classList.add(name);
  clearTimeout(markTimers[element.id]);
  markTimers[element.id] = setTimeout(() => element.classList.remove(name), ms);
}

/** Briefly makes a dialog that was just redrawn deaf to fingers, and a new question's keys too. @param {boolean} isNewQuestion */
export function shieldRedrawn(isNewQuestion) {
  if (isNewQuestion) mark(byId("panel"), "shielded", SHIELD_MS);
  if (dialogChanges.takeRecords().length) mark(byId("dialog"), "shielded", SHIELD_MS);
}

/** A key answers as the finger lifts, a frame or two before the browser's own click would. @param {TouchEvent} event */
function clickAtOnce(event) {
  const key = event.target instanceof Element && event.target.closest("[data-key]:enabled");
  // An event that cannot be cancelled ends a scroll.
  if (!key || !event.cancelable) return;
  // A second thumb may be down already, or lift in the same instant.
  const [{ clientX, clientY }] = [...event.changedTouches].filter(
    ({ target }) => target === event.target,
  );
  const { left, right, top, bottom } = key.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) return;
  event.preventDefault();
  key.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
}
