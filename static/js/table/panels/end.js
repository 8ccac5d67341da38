// Who won and why, what is owed, and the rematch.
/** @import { Match, Result } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */
import { sideName, sideSize } from "../../scoring/match.js";
import { money, number } from "../../scoring/words.js";
import { startMatch } from "../../sync/start.js";
import { h } from "../../ui/dom.js";
import { ifLoaded, showHand, showPairings } from "../dialog-loader.js";
import { closeDialog } from "../dialogs/dialog.js";
import { named } from "../keypads/keys.js";
import { rulesFromTheStart } from "../model/carrying-on.js";
import { lastScored } from "../model/charges.js";
import { endingAs } from "../model/consequences.js";
import { flash } from "../sheet/news.js";

/** @param {Table} table @param {Result} result */
export function endPanel(table, result) {
  const { match, session, sheet } = table;
  const { winner, payments, hand } = result;
  const owed = payments.map(({ from, to, cents }) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        named(match, { side: from, partner: null }),
        " to pay ",
        h("bdi", {}, sideName(match, to)),
      ),
      " ",
      h("b", { class: "figure" }, money(cents, match.rules.stakes.symbol)),
    ),
  );
  const next = rematchOf(table);
  const undecided = result.reason === "abandoned" ? "No winner" : "A tie";
  const others = sheet.totals
    .filter((_, side) => side !== winner)
    .sort((one, other) => other - one);
  const totals = winner === null ? others : [sheet.totals[winner], ...others];
  const dash = totals.length > 2 ? " · " : totals[1] < 0 ? " to " : " – ";
  const reopening = h("button", { onclick: () => reopen(table, hand) }, "Reopen");
  const review = h("a", { class: "button", href: `/matches/${session.id}/review` }, "Review");
  const ways = [
    h(
      "div",
      { class: "buttons" },
      h(
        "button",
        {
          class: "primary large",
          onclick: () => (next ? table.open(next) : rematch(table, match.players, match.teams)),
        },
        next ? "Go to the rematch" : "Rematch",
      ),
      !next && ifLoaded()?.whoIsNextButton(table),
    ),
    h(
      "div",
      { class: "buttons afterwards" },
      !next &&
        h(
          "button",
          { onclick: () => showPairings(table) },
          sideSize(match.rules) > 1 ? "New partners" : "New seats",
        ),
      reopening,
      review,
    ),
  ];
  return [
    h(
      "div",
      { class: `verdict${owed.length ? " owing" : ""}` },
      h("div", { class: "cards" }, ifLoaded()?.fan(sheet)),
      h(
        "h2",
        { tabindex: -1 },
        winner === null ? undecided : [named(match, { side: winner, partner: null }), " won"],
      ),
      // After a Boston or a forfeit, "won 139 – 206" would read as a mistake.
      totals[0] >= totals[1] && h("p", { class: "final" }, totals.map(number).join(dash)),
      h("p", { class: "muted" }, ifLoaded()?.story(match, sheet)),
      h("p", { class: "muted" }, why(table, result)),
      match.rules.stakes.cents > 0 && !owed.length && h("p", {}, "Nothing is owed."),
    ),
    owed.length > 0 && h("div", { class: "items" }, h("ul", {}, owed)),
    ...(session.sync.store.get(`event:${session.id}`)
      ? (table.event?.afterGame(reopening, review) ?? [])
      : ways),
  ];
}

/** @param {Table} table @param {Result} result */
function why({ match, sheet }, { reason, text, hand }) {
  // Final scores from paper are stored as a match that was called.
  if (reason === "called" && !sheet.hands.length) return "";
  if (reason === "time" && match.clock?.marked) return `Time ran out. ${text}`;
  return hand && sheet.hands[hand - 1].state === "open"
    ? `${text} Hand ${hand} was not finished.`
    : text;
}

/** Takes back the call or the forfeit, or the deciding hand's tricks or typed score. @param {Table} table @param {number | null} place the deciding hand's */
function reopen(table, place) {
  const { hands } = table.match;
  const uncalled = endingAs(table.match, null);
  if (!place) {
    table.enter(uncalled, "reopening the match");
  } else if (table.sheet.result?.reason === "forfeit") {
    showHand(table, place, "A penalty ended the match. To play on, remove it from its hand.");
  } else if (hands.slice(place).some((later) => !later.void)) {
    showHand(table, place, "This hand ended the match. Others follow it, so correct it here.");
  } else {
    const was = hands[place - 1];
    const specials = was.specials?.map(({ side, key }) => ({ side, key }));
    const now = { ...was, tricks: undefined, points: undefined, specials };
    table.enter([{ hand: place, was, now }, ...uncalled], `reopening hand ${place}`);
    flash(`Hand ${place} is open again.`);
  }
}

/** The rematch's id, whether or not it has been sent. @param {Table} table */
function rematchOf({ session }) {
  const unsent = () =>
    session.sync.outbox.entries().find(({ create }) => create?.rematch_of === session.id);
  return session.view.rematch ?? unsent()?.matchId;
}

/** @param {Table} table @param {string[]} players @param {string[]} [teams] */
export function rematch(table, players, teams) {
  const { match, session, sheet } = table;
  if (!sheet.result) {
    closeDialog();
    flash("Another phone has reopened this match, so no rematch was started.");
    return;
  }
  const last = lastScored(sheet) - 1;
  const dealer =
    last < 0 ? table.deal().dealer : (Number(sheet.hands[last].dealer) + 1) % players.length;
  /** @type {Match} */
  const next = {
    rules: rulesFromTheStart(match),
    players,
    teams: teams?.some(Boolean) ? teams : undefined,
    start: match.start.map(() => ({ score: 0, bags: 0 })),
    // The deal carries on round the table.
    hands: dealer === players.length - 1 ? [] : [{ dealer }],
    place: match.place,
    rematch_of: session.id,
  };
  table.open(startMatch(session.sync.outbox, next, session.view.club));
}
