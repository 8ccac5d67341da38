// A TV turns its pages by itself, and stays on the same one when they are drawn again.
import { byId } from "../../ui/dom.js";
import { fitNames } from "./fitting.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

let place = 0;
/** @type {string | undefined} */
let key;
let hadChampion = false;

const slides = () => /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".slide")));

/** @param {number} [step] */
export function showSlide(step = 0) {
  const all = slides();
  if (!all.length) return;
  const hasChampion = all[0]?.dataset.key === "champion";
  const same = hasChampion && !hadChampion ? 0 : all.findIndex((each) => each.dataset.key === key);
  hadChampion = hasChampion;
  place = ((same < 0 ? Math.min(place, all.length - 1) : same) + step + all.length) % all.length;
  key = all[place]?.dataset.key;
  all.forEach((each, at) => {
    each.hidden = at !== place;
  });
  byId("turning").parentElement?.toggleAttribute("hidden", all.length < 2);
  fitNames();
}

/** @param {number} everyMs */
export function turnSlides(everyMs) {
  const turning = /** @type {HTMLInputElement} */ (byId("turning"));
  let timer = 0;

  /** @param {number} step */
  function turn(step) {
    showSlide(step);
    clearTimeout(timer);
    timer = setTimeout(() => turn(Number(turning.checked)), everyMs);
  }

  addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step && !event.altKey && !event.metaKey) turn(step);
  });
  byId("board").addEventListener("click", () => turn(1));
  document.fonts.ready.then(fitNames);
  turn(0);
}
