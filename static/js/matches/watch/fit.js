// Makes the board's words fit their boxes.
import { fitNames } from "./names.js";

const STEP = 0.92;
const MOST_STEPS = 10;
/** The sides' names get smaller together before any is cut. */
const NAME_SCALES = ["1", "0.86", "0.74"];

export function fitBoard() {
  for (const each of document.querySelectorAll("[data-shrinks]")) {
    const box = /** @type {HTMLElement} */ (each);
    box.style.fontSize = "";
    const { fontSize, overflowY } = getComputedStyle(box);
    // On a phone the box grows instead.
    if (overflowY !== "hidden") continue;
    for (let step = 1; step <= MOST_STEPS && box.scrollHeight > box.clientHeight + 1; step++) {
      box.style.fontSize = `${Number.parseFloat(fontSize) * STEP ** step}px`;
    }
  }
  for (const scale of NAME_SCALES) {
    document.body.style.setProperty("--name-scale", scale);
    if (!fitNames(".score h2 bdi")) break;
  }
  fitNames(".recent th bdi");
  fitNames(".bids bdi");
}

export function keepBoardFitted() {
  addEventListener("resize", fitBoard);
  document.fonts.addEventListener("loadingdone", fitBoard);
  fitBoard();
}
