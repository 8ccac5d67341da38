// Typing instead of tapping: digits, N for nil, U or Ctrl+Z to undo, R to redo.

/** How long "1" waits to become "10". Enter or Space ends the wait. */
const SECOND_DIGIT_MS = 700;

/** @type {{digit: string, key?: Element, enter: () => void} | null} */
let waiting = null;
let timer = 0;

const scope = () => document.querySelector("dialog[open]") ?? document;

/** @returns {HTMLButtonElement[]} */
const usableKeys = () =>
  [...scope().querySelectorAll("button")].filter(
    (button) => button.dataset.key && !button.disabled,
  );

/** @param {string} face */
const keyFor = (face) => usableKeys().find((button) => button.dataset.key === face);

/** Enters the digit that waits. Its handler was taken when it was typed, so a redraw cannot move it to another question. */
const flush = () => stopWaiting()?.enter();

function stopWaiting() {
  const waited = waiting;
  clearTimeout(timer);
  waiting = null;
  waited?.key?.classList.remove("waiting");
  return waited;
}

/** @param {string} digit */
function typeDigit(digit) {
  const both = waiting && keyFor(waiting.digit + digit);
  if (both) {
    stopWaiting();
    return both.click();
  }
  flush();
  const key = keyFor(digit) ?? (digit === "0" ? keyFor("Nil") : undefined);
  // One player bids 1 far more often than 10 or more, and the next bid follows at once.
  const mayGrow =
    !scope().querySelector(".one-digit") && [..."0123456789"].some((next) => keyFor(digit + next));
  if (!mayGrow) return key?.click();
  const enter = /** @type {(() => void) | null | undefined} */ (key?.onclick) ?? (() => {});
  waiting = { digit, key, enter };
  key?.classList.add("waiting");
  timer = setTimeout(flush, SECOND_DIGIT_MS);
}

export function listenToKeyboard() {
  addEventListener("pointerdown", flush, true);
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    if (target instanceof HTMLInputElement || altKey || repeat) return;
    const letter = key.toLowerCase();
    const face =
      ctrlKey || metaKey
        ? letter === "z" && (shiftKey ? "Redo" : "Undo")
        : { n: "Nil", u: "Undo", r: "Redo" }[letter];
    if (/^\d$/.test(key) && !ctrlKey && !metaKey) typeDigit(key);
    else if (waiting && (key === "Enter" || key === " ")) flush();
    else if (face) {
      flush();
      keyFor(face)?.click();
    } else return;
    event.preventDefault();
  });
}
