// Shortens the board's names that do not fit, keeping what tells them apart.
import { build, h } from "../../ui/dom.js";
import { shortName } from "../../ui/short-names.js";

const AND = " & ";
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

export function fitNames() {
  const labels = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll(".score bdi, .recent th bdi"),
  ]);
  for (const label of labels) {
    label.title ||= label.textContent ?? "";
    label.textContent = label.title;
  }
  const names = [...new Set(labels.flatMap(({ title }) => title.split(AND)))];
  const fitted = labels.map((label) => fit(label, names));
  for (const [place, label] of labels.entries()) {
    if (fitted[place] === label.title) continue;
    label.replaceChildren(
      build(h("span", { "aria-hidden": "true" }, fitted[place])),
      build(h("span", { class: "unseen" }, label.title)),
    );
  }
}

/** @param {HTMLElement} label @param {string[]} names everyone's */
function fit(label, names) {
  const box = label.closest("h2, th") ?? label;
  if (box.scrollWidth <= box.clientWidth) return label.title;
  const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(box);
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const parts = label.title.split(AND);
  const inside = box.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  const room = (inside - ruler.measureText(AND.repeat(parts.length - 1)).width) / parts.length;
  /** @param {string} text */
  const fits = (text) => ruler.measureText(text).width <= room - 1;
  const rivals = names.map((name) => ownWords(name, names));
  return parts
    .map((name) => (fits(name) ? name : cut(shortName(ownWords(name, names), rivals, fits), fits)))
    .join(AND);
}

/** Without the words that others share, such as "Grandma". @param {string} name @param {string[]} names */
function ownWords(name, names) {
  const shared = names.filter((other) => other !== name).flatMap((other) => other.split(" "));
  const own = name.split(" ").filter((word) => !shared.includes(word));
  return own.join(" ") || name;
}

/** @param {string} name @param {(text: string) => boolean} fits */
function cut(name, fits) {
  if (fits(name)) return name;
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const shown = () => `${letters.join("").trimEnd()}…`;
  while (letters.length > 1 && !fits(shown())) letters.pop();
  return shown();
}
