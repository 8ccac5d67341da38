// Shortens the board's names that do not fit, keeping what tells them apart.
import { build, h } from "../../ui/dom.js";
import { shortName } from "../../ui/short-names.js";

const AND = " & ";
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @param {string} text */
const widthOf = (text) => ruler.measureText(text).width;

/** Says whether one had to be cut within a word. @param {string} selector */
export function fitNames(selector) {
  const labels = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  for (const label of labels) {
    label.title ||= label.textContent ?? "";
    label.textContent = label.title;
  }
  const titles = labels.map(({ title }) => title);
  const names = [...new Set(titles.join(AND).split(AND))];
  const fitted = labels.map((label) => fit(label, names));
  for (const [place, label] of labels.entries()) {
    if (fitted[place] === label.title) continue;
    label.textContent = "";
    label.append(
      build(h("span", { "aria-hidden": "true" }, fitted[place])),
      build(h("span", { class: "unseen" }, label.title)),
    );
  }
  return fitted.some((name) => name.includes("…"));
}

/** @param {HTMLElement} label @param {string[]} names everyone's */
function fit(label, names) {
  const box = label.closest("h2, th") ?? label;
  if (box.scrollWidth <= box.clientWidth) return label.title;
  const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(box);
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const parts = label.title.split(AND);
  const inside = box.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  let room = inside - widthOf(AND.repeat(parts.length - 1)) - 1;
  const rivals = names.map((name) => ownWords(name, names));
  // The shortest goes first, and leaves the others what it does not need.
  const waiting = [...parts.keys()].sort((a, b) => widthOf(parts[b]) - widthOf(parts[a]));
  for (let place = waiting.pop(); place !== undefined; place = waiting.pop()) {
    const share = room / (waiting.length + 1);
    /** @param {string} text */
    const fits = (text) => widthOf(text) <= share;
    const name = parts[place];
    if (!fits(name)) parts[place] = cut(shortName(ownWords(name, names), rivals, fits), fits);
    room -= widthOf(parts[place]);
  }
  return parts.join(AND);
}

/** Without the words that others share, such as "Grandma". @param {string} name @param {string[]} names */
function ownWords(name, names) {
  const shared = names
    .filter((other) => other !== name)
    .join(" ")
    .split(" ");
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
