// Smaller type for a name that a TV would cut short, which would lose the partner altogether.

const NAMES = [".game-side > bdi", ".who > bdi", ".room-queue span", ".table-game > small"];
const STEPS = ["snug", "tight"];

/** A glyph may stand a little outside its line. @param {Element} name */
const isCut = (name) =>
  name.scrollWidth > name.clientWidth || name.scrollHeight > 1.25 * name.clientHeight;

export function fitNames() {
  let names = Array.from(
    document.querySelector(".slide:not([hidden])")?.querySelectorAll(NAMES.join()) ?? [],
  );
  for (const name of names) name.classList.remove(...STEPS);
  for (const step of STEPS) {
    names = names.filter(isCut);
    for (const name of names) name.classList.add(step);
  }
}
