// Makes the board's words fit their boxes.
import { fitNames } from "./names.js";

const STEP = 0.92;
const MOST_STEPS = 10;
/** Any smaller cannot be read from the sofa, so penalties are told in brief instead. */
const READABLE_STEPS = 3;
/** The sides' names get smaller together before any is cut. */
const NAME_SCALES = ["1", "0.86", "0.74"];

export function fitBoard() {
  for (const each of document.querySelectorAll("[data-shrinks]")) {
    const box = /** @type {HTMLElement} */ (each);
    box.classList.remove("brief");
    if (shrink(box, READABLE_STEPS)) continue;
    box.classList.add("brief");
    shrink(box, MOST_STEPS);
  }
  for (const scale of NAME_SCALES) {
    document.body.style.setProperty("--name-scale", scale);
    if (!fitNames(".score h2 bdi")) break;
  }
  fitNames(".recent th bdi");
  fitNames(".bids bdi");
}

/** Says whether its words then fit. @param {HTMLElement} box @param {number} steps */
function shrink(box, steps) {
  box.style.fontSize = "";
  const { fontSize, overflowY } = getComputedStyle(box);
  // On a phone the box grows instead.
  const spills = () => overflowY === "hidden" && box.scrollHeight > box.clientHeight + 1;
  for (let step = 1; step <= steps && spills(); step++) {
    box.style.fontSize = `${Number.parseFloat(fontSize) * STEP ** step}px`;
  }
  return !spills();
}

export function keepBoardFitted() {
  addEventListener("resize", fitBoard);
  document.fonts.addEventListener("loadingdone", fitBoard);
  fitBoard();
}
