// Who won and why, what is owed, and the rematch.
/** @import { Match, Result } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */
import { sideName, sideSize } from "../../scoring/match.js";
import { money } from "../../scoring/words.js";
import { startMatch } from "../../sync/start.js";
import { h } from "../../ui/dom.js";
import { askSeats, showHand } from "../dialog-loader.js";
import { cancel, closeDialog, dialogPage, showDialog } from "../dialogs/dialog.js";
import { named } from "../keypads/keys.js";
import { rulesWhen } from "../model/carrying-on.js";
import { lastScored } from "../model/charges.js";
import { endingAs } from "../model/consequences.js";
import { flash } from "../sheet/news.js";

/** @param {Table} table @param {Result} result */
export function endPanel(table, { winner, text, payments, hand }) {
  const { match, session } = table;
  const ending = sideSize(match.rules) > 1 ? "" : "s";
  const owed = payments.map(({ from, to, cents }) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        named(match, { side: from, partner: null }),
        ` pay${ending} `,
        h("bdi", {}, sideName(match, to)),
      ),
      " ",
      h("b", { class: "figure" }, money(cents, match.rules.stakes.symbol)),
    ),
  );
  const next = rematchOf(table);
  return [
    h(
      "div",
      { class: "verdict" },
      h(
        "h2",
        { tabindex: -1 },
        winner === null
          ? "No winner"
          : [named(match, { side: winner, partner: null }), ` win${ending}`],
      ),
      h("p", { class: "muted" }, text),
      match.rules.stakes.cents > 0 && !owed.length && h("p", {}, "Nothing is owed."),
    ),
    owed.length > 0 && h("div", { class: "items" }, h("ul", {}, owed)),
    h(
      "button",
      {
        class: "primary large",
        onclick: () => (next ? table.open(next) : rematch(table, match.players, match.teams)),
      },
      next ? "Go to the rematch" : "Rematch",
    ),
    h(
      "div",
      { class: "buttons afterwards" },
      !next &&
        h("button", { onclick: () => showPairings(table) }, ending ? "New seats" : "New partners"),
      h("button", { onclick: () => reopen(table, hand) }, "Reopen"),
      h("a", { class: "button", href: `/matches/${session.id}/review` }, "Review"),
    ),
  ];
}

/** Takes back the call, or the deciding hand's tricks. @param {Table} table @param {number | null} place the deciding hand's */
function reopen(table, place) {
  const { hands } = table.match;
  const uncalled = endingAs(table.match, null);
  if (!place) {
    table.enter(uncalled, "reopening the match");
  } else if (hands.slice(place).some((later) => !later.void)) {
    showHand(table, place, "This hand ended the match. Others follow it, so correct it here.");
  } else {
    const was = hands[place - 1];
    const specials = was.specials?.map(({ side, key }) => ({ side, key }));
    const now = { ...was, tricks: undefined, specials };
    table.enter([{ hand: place, was, now }, ...uncalled], `reopening hand ${place}`);
    flash(`Hand ${place} is open again.`);
  }
}

/** The rematch's id, whether or not it has been sent. @param {Table} table */
export function rematchOf({ session }) {
  const unsent = () =>
    session.sync.outbox.entries().find(({ create }) => create?.rematch_of === session.id);
  return session.view.rematch ?? unsent()?.matchId;
}

/** @param {Table} table @param {string[]} players @param {string[]} [teams] */
function rematch(table, players, teams) {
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
    rules: match.carried_on ? rulesWhen(match.rules, false) : match.rules,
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

/** @param {Table} table */
function showPairings(table) {
  const match = { ...table.match, teams: undefined };
  const arrange = () =>
    askSeats(table, match, "Seats for the rematch", "Start rematch", (players, teams) =>
      rematch(table, players, teams),
    );
  if (match.players.length !== 4 || sideSize(match.rules) !== 2) return arrange();
  const [first, second, third, fourth] = match.players;
  const pairings = [
    [first, third, second, fourth],
    [first, second, fourth, third],
  ].map((players) => {
    const [one, other] = [0, 1].map((side) =>
      named({ ...match, players }, { side, partner: null }),
    );
    return h(
      "button",
      { class: "large", onclick: () => rematch(table, players) },
      h("span", {}, one, " against ", other),
    );
  });
  return showDialog(() =>
    dialogPage(
      "New partners",
      null,
      h("div", { class: "stack" }, pairings),
      h("div", { class: "buttons" }, h("button", { onclick: arrange }, "Other players"), cancel()),
    ),
  );
}
