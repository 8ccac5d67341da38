// Typing instead of tapping: digits, N for nil, U or Ctrl+Z to undo, R to redo.

/** How long "1" waits to become "10". Enter or Space ends the wait. */
const SECOND_DIGIT_MS = 700;

let typed = "";
let timer = 0;

const scope = () => document.querySelector("dialog[open]") ?? document;

/** @returns {HTMLButtonElement[]} */
const usableKeys = () =>
  [...scope().querySelectorAll("button")].filter(
    (button) => button.dataset.key && !button.disabled,
  );

/** @param {string} face */
function press(face) {
  clearTimeout(timer);
  typed = "";
  usableKeys()
    .find((button) => button.dataset.key === face)
    ?.click();
}

/** @param {string} digit */
function typeDigit(digit) {
  const faces = () =>
    usableKeys()
      .map((button) => String(button.dataset.key))
      .filter((face) => /^\d+$/.test(face));
  if (typed && !faces().includes(typed + digit)) press(typed);
  clearTimeout(timer);
  typed += digit;
  if (typed === "0" && !faces().includes("0")) return press("Nil");
  if (!faces().some((face) => face !== typed && face.startsWith(typed))) return press(typed);
  // The key is chosen now, so that a redraw cannot move the answer to another question.
  const onclick = usableKeys().find((button) => button.dataset.key === typed)?.onclick;
  timer = setTimeout(() => {
    typed = "";
    /** @type {(() => void) | undefined} */ (onclick)?.();
  }, SECOND_DIGIT_MS);
}

export function listenToKeyboard() {
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    if (target instanceof HTMLInputElement || altKey || repeat) return;
    const letter = key.toLowerCase();
    const face =
      ctrlKey || metaKey
        ? letter === "z" && (shiftKey ? "Redo" : "Undo")
        : { n: "Nil", u: "Undo", r: "Redo" }[letter];
    if (/^\d$/.test(key) && !ctrlKey && !metaKey) typeDigit(key);
    else if (typed && (key === "Enter" || key === " ")) press(typed);
    else if (face) {
      if (typed) press(typed);
      press(face);
    } else return;
    event.preventDefault();
  });
}
