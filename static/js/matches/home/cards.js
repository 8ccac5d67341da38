// The Carry on cards of a page that is not fresh: the server's list, amended by what this phone knows.
/** @import { Queued, View } from "../../sync/types.js" */
import { score } from "../../scoring/fold.js";
import { sideName, sidesOf } from "../../scoring/match.js";
import { isPlaceholder } from "../../scoring/names.js";
import { number, plural } from "../../scoring/words.js";
import { Outbox } from "../../sync/outbox.js";
import { replay } from "../../sync/replay.js";
import { Store } from "../../sync/store.js";
import { numberInPlay } from "../../table/model/deal.js";
import { byId, h, morph, pageData } from "../../ui/dom.js";

/**
 * The part of `Listed`, in services/history/listing.py, that a card shows.
 * @typedef {object} Card
 * @property {string} id
 * @property {number} revision
 * @property {string | number} updated_at
 * @property {string[]} players
 * @property {string[]} sides
 * @property {number[]} totals
 * @property {number | null} hand_in_play null once the match is over
 */

/** @type {{club: string | null, drawnAt: number, unlisted: number, matches: Card[]}} */
let listing = pageData().listing;
const store = new Store();
const outbox = new Outbox(store);
const cards = byId("under-way");
const drawnByServer = [...cards.childNodes];

/** Draws what is known at once, and again if the server answers. */
export async function redraw() {
  draw();
  // By this phone's clock, which is the one that dates its copies.
  const drawnAt = Date.now();
  try {
    const page = await fetch(`/?kept${listing.club ? `&club=${listing.club}` : ""}`);
    const parsed = new DOMParser().parseFromString(await page.text(), "text/html");
    const data = JSON.parse(parsed.querySelector("#page-data")?.textContent ?? "");
    listing = { ...data.listing, drawnAt };
  } catch {
    return; // No signal, or no longer in that club.
  }
  draw();
}

function draw() {
  const known = new Map(listing.matches.map((card) => [card.id, card]));
  for (const view of ownViews()) {
    const listed = known.get(view.id);
    const unsent = outbox.entries(view.id);
    // An older copy that the list leaves out has since been finished or deleted elsewhere.
    const isNewer = listed
      ? view.revision > listed.revision
      : Number(view.seenAt) > listing.drawnAt;
    if (isNewer || unsent.length) known.set(view.id, cardOf(view, unsent));
  }
  const [latest, ...others] = [...known.values()]
    .filter((card) => card.hand_in_play)
    .sort((one, other) => time(other.updated_at) - time(one.updated_at))
    .map(row);
  const more = h("summary", {}, `${number(others.length + listing.unlisted)} more under way`);
  const href = `/history?state=playing&club=${listing.club}`;
  const rest = listing.unlisted > 0 && h("a", { class: "button", href }, "See them all");
  const open = cards.querySelector("details")?.open;
  for (const node of drawnByServer) node.remove();
  morph(cards, [
    latest,
    others.length > 0 && h("details", { open }, more, h("div", { class: "stack" }, others, rest)),
  ]);
}

/** This phone's copies of the club's matches, with those that it has yet to send. @returns {View[]} */
function ownViews() {
  const unsent = outbox
    .entries()
    .flatMap(({ matchId: id, create: match, club }) =>
      match ? { id, revision: 0, match, club } : [],
    );
  return [...unsent, ...store.all("view:")].filter(({ club }) => !club || club === listing.club);
}

/** @param {View} view @param {Queued[]} unsent @returns {Card} */
function cardOf({ id, revision, match: stored, seenAt }, unsent) {
  const match = replay(stored, unsent);
  const sheet = score(match);
  return {
    id,
    revision,
    updated_at: unsent.at(-1)?.order ?? Number(seenAt),
    players: match.players,
    sides: sidesOf(match.rules).map((side) => sideName(match, side)),
    totals: sheet.totals,
    hand_in_play: sheet.result ? null : numberInPlay(sheet),
  };
}

/** Twin of `match_row` in templates/macros/matches.html. @param {Card} card */
function row({ id, revision, updated_at, players, sides, totals, hand_in_play }) {
  const columns = sides.map((name, side) => {
    const named = players.filter(
      (each, seat) => seat % sides.length === side && !isPlaceholder(each),
    );
    return h(
      "span",
      { class: `side-${side}` },
      h("bdi", {}, name),
      h("b", {}, number(totals[side])),
      named.some((each) => !name.includes(each)) &&
        h("small", { class: "muted" }, h("bdi", {}, named.join(" & "))),
    );
  });
  const detail = h("span", { class: "muted" }, `Hand ${hand_in_play} · ${ago(updated_at)}`);
  return h(
    "a",
    { class: "card match-row", href: revision ? `/matches/${id}` : `/offline?match=${id}` },
    h("span", { class: "match-heading" }, h("strong", {}, "Carry on"), " ", detail),
    h("span", { class: "match-sides" }, columns),
  );
}

/** @param {string | number} moment */
const time = (moment) => new Date(moment).getTime();

const MINUTES_IN = { year: 365 * 1440, month: 30 * 1440, day: 1440, hour: 60, minute: 1 };

/** Twin of the template filter. @param {string | number} moment */
function ago(moment) {
  const minutes = (Date.now() - time(moment)) / 60_000;
  const span = Object.entries(MINUTES_IN).find(([, length]) => minutes >= length);
  return span ? `${plural(Math.floor(minutes / span[1]), span[0])} ago` : "just now";
}
