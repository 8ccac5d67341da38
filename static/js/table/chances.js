// Each side's chance to win, under its total. The server works it out, so this asks only once all
// entries are saved, and does nothing in a tap's own frame.
/** @import { Table } from "./types.js" */
import styles from "../../css/table/chances.css";
import { byId, h, morph, nextPaint } from "../ui/dom.js";
import { addStyles } from "../ui/styles.js";

const RETRY_MS = 5000;

/** @type {{standing: string, shown: string[] | null} | undefined} */
let known;
let isDue = false;
let isAsking = false;

addStyles(styles);

/** @param {Table} table @param {() => boolean} isWanted */
export async function lookSoon(table, isWanted) {
  if (isDue) return;
  isDue = true;
  await nextPaint();
  isDue = false;
  if (!isWanted() || table.sheet.result) {
    for (const line of byId("totals").querySelectorAll(".chance")) line.remove();
    return;
  }
  const standing = standingOf(table);
  draw(table, known?.standing === standing ? known.shown : null);
  const isScored = table.sheet.hands.some(({ state }) => state === "scored");
  if (known?.standing === standing || !isScored || isAsking || table.session.entries.length) return;
  isAsking = true;
  await ask(table, standing);
  isAsking = false;
  lookSoon(table, isWanted);
}

/** All that the chances depend on, which a bid leaves as it is. @param {Table} table */
function standingOf({ session, match, sheet }) {
  const hands = match.hands.flatMap(({ last, penalties = [] }, at) => {
    const { state, sides = [] } = sheet.hands[at];
    const matters = state === "scored" || last || penalties.length;
    return matters ? [[at, state, last, penalties, sides.map(({ set }) => set)]] : [];
  });
  return JSON.stringify([session.id, match.rules, sheet.totals, sheet.bags, hands]);
}

/** @param {Table} table @param {string} standing */
async function ask(table, standing) {
  const { sync, id, view } = table.session;
  const { status, body } = await sync.request(`${sync.path(id)}/chances/now`);
  if (status === 200 && body.revision === view.revision) known = { standing, shown: body.shown };
  // Another phone's entry came between, and this one will soon hear of it.
  else await new Promise((resume) => setTimeout(resume, status === 200 ? 300 : RETRY_MS));
}

/**
 * A figure for other totals is never shown, but its line stays, so that nothing moves.
 * @param {Table} table @param {string[] | null} shown
 */
function draw({ sheet }, shown) {
  [...byId("totals").children].forEach((card, side) => {
    const line = card.querySelector(".chance") ?? card.appendChild(document.createElement("p"));
    line.className = "chance";
    const figure = sheet.out.includes(side) ? undefined : shown?.[side];
    morph(line, [
      figure && /^\d/.test(figure) && h("span", { class: "about" }, h("span", {}, "About ")),
      h("b", {}, figure ?? "–"),
      h("span", { class: "to-win" }, " to win"),
    ]);
  });
}
