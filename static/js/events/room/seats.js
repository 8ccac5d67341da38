// "Where do I sit?": finding a name, and remembering on this phone whose it is.
import { byId } from "../../ui/dom.js";

const KEY = `scorekeeper:me:${location.pathname}`;

/** @typedef {{ names: string[], entrant?: string | undefined }} Me the side's name, then its players' */

/** @type {Me | null} */
let me = null;
let typed = "";
let told = "";

function recall() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "null");
    me = Array.isArray(kept?.names) ? kept : null;
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
}

/** @param {HTMLElement | null} row */
function remember(row) {
  me = row && { names: namesOf(row), entrant: row.dataset.entrant };
  try {
    if (me) localStorage.setItem(KEY, JSON.stringify(me));
    else localStorage.removeItem(KEY);
  } catch {
    // As above.
  }
}

/** @param {HTMLElement} row */
const namesOf = (row) => (row.dataset.names ?? "").split("\n");

/** So that "zoe" finds Zoë, and "o'neil" O’Neil. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’.]/g, "")
    .toLowerCase();

/** By name, or else by a player: a side may be renamed, or made from singles. @param {HTMLElement[]} rows */
function findMine(rows) {
  const names = me?.names ?? [];
  const sharing = rows.filter((row) => namesOf(row).some((name) => names.includes(name)));
  const same = sharing.find((row) => namesOf(row)[0] === names[0]);
  return same ?? sharing.find((row) => !row.classList.contains("withdrawn")) ?? sharing[0];
}

function showList() {
  const rows = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".seats > li")));
  const mine = findMine(rows);
  if (mine) remember(mine);
  const words = plain(typed).split(/[\s&,]+/);
  for (const row of rows) {
    const names = plain(row.dataset.names ?? "");
    row.hidden = mine ? row !== mine : !words.every((word) => names.includes(word));
    row.classList.toggle("my-seat", row === mine);
    const button = /** @type {HTMLElement} */ (row.lastElementChild);
    button.hidden = false;
    button.textContent = row === mine ? "Find someone else" : "That’s me";
    if (!mine) button.setAttribute("aria-label", `That’s me: ${namesOf(row)[0]}`);
    else button.removeAttribute("aria-label");
  }
  byId("finder").hidden = Boolean(mine);
  const box = /** @type {HTMLInputElement} */ (byId("find"));
  if (box.value !== typed) box.value = typed;
  const isLost = rows.every((row) => row.hidden);
  byId("found").textContent = isLost ? "Nobody here has that name. Try just a part of it." : "";

  const parts = mine?.querySelectorAll(".seat-where, .seat-detail") ?? [];
  const news = Array.from(parts, (each) => each.textContent).join(". ");
  if (told && news !== told) byId("news").textContent = news;
  told = news;
}

export function showSeats() {
  if (document.getElementById("finder")) showList();
  const entrant = Number(me?.entrant);
  for (const each of document.querySelectorAll(`[data-entrants~="${entrant}"]`)) {
    each.classList.add("mine");
  }
  const calendar = document.getElementById("calendar");
  if (calendar instanceof HTMLAnchorElement && entrant >= 0) {
    calendar.search = `entrant=${entrant}`;
    calendar.lastChild?.replaceWith(" Add my games to a calendar");
  }
}

/** @param {HTMLElement} board */
export function offerSeats(board) {
  board.addEventListener("input", ({ target }) => {
    typed = /** @type {HTMLInputElement} */ (target).value;
    showList();
  });
  board.addEventListener("click", ({ target }) => {
    const row = /** @type {HTMLElement} */ (target).closest(".seats button")?.parentElement;
    if (!row) return;
    const wasMine = row.classList.contains("my-seat");
    remember(wasMine ? null : row);
    typed = "";
    showList();
    scrollTo(0, 0);
    if (wasMine) byId("find").focus();
  });
  recall();
  showSeats();
}
