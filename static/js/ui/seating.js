// Picking names for seats, on the start form and at the table.
/** @import { Child } from "./dom.js" */
import { nameKey } from "../scoring/names.js";
import { build, h } from "./dom.js";

/** The first seat whose name an earlier seat has, with what to say. @param {string[]} names */
export function repeatedName(names) {
  const keys = names.map(nameKey);
  const seat = keys.findIndex((key, place) => key && keys.indexOf(key) < place);
  const error = `Two seats are named ${names[seat]}. Add an initial to tell them apart.`;
  return seat < 0 ? null : { seat, error };
}

/**
 * Keeps `bench` showing the known players who have no seat. A tap gives one the first empty seat,
 * or else the seat that was touched last. Gives a function that redraws it.
 * @param {HTMLElement} bench @param {string[]} known @param {() => HTMLInputElement[]} seats
 * @param {(name: string) => Child} [badgeOf]
 */
export function offerPlayers(bench, known, seats, badgeOf) {
  /** @type {HTMLInputElement | undefined} */
  let touched;
  /** @param {string} name */
  const sit = (name) => {
    const inputs = seats();
    const seat = inputs.find((input) => !input.value.trim()) ?? touched;
    if (!seat || !inputs.includes(seat)) return;
    seat.value = name;
    seat.dispatchEvent(new Event("input", { bubbles: true }));
    bench.querySelector("button")?.focus();
  };
  const draw = () => {
    const seated = seats().map((input) => nameKey(input.value));
    const free = known.filter((name) => !seated.includes(nameKey(name)));
    bench.replaceChildren(
      ...free.map((name) =>
        build(h("button", { onclick: () => sit(name) }, badgeOf?.(name), name)),
      ),
    );
    bench.hidden = !free.length || !(touched || seated.includes(""));
  };
  const form = bench.closest("form");
  form?.addEventListener("input", draw);
  form?.addEventListener("focusin", ({ target }) => {
    const seat = seats().find((input) => input === target);
    if (!seat) return;
    touched = seat;
    draw();
  });
  draw();
  return draw;
}
