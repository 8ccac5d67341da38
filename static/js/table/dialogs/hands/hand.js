// One hand: its numbers to correct, and its points itemised.
/** @import { Adjustment, Hand, SideScore } from "../../../scoring/types.js" */
/** @import { Deal, Question, Table } from "../../types.js" */
import { charges } from "../../../scoring/hand.js";
import { isBegun, sideName } from "../../../scoring/match.js";
import { number, signed, word } from "../../../scoring/words.js";
import { h } from "../../../ui/dom.js";
import { bidChips } from "../../keypads/chips.js";
import { outcomeChips, trickChips } from "../../keypads/correcting.js";
import { tone } from "../../keypads/keys.js";
import { costsTricks, dealtAgain } from "../../model/charges.js";
import { stillHolds } from "../../model/consequences.js";
import { nextQuestion } from "../../model/deal.js";
import { describeHand, hasBags } from "../../model/describe.js";
import { commit } from "../commit.js";
import { showDealers } from "../dealer.js";
import { closeDialog, dialogPage, showDialog } from "../dialog.js";
import { showAdjustment } from "./adjustment.js";
import { correct } from "./correction.js";
import { showPenalties } from "./penalty.js";
import { strike } from "./strike.js";
import { showTypedScore } from "./typed-score.js";

/** @param {Table} table @param {number} place @param {string} [why] it was opened */
export function showHand(table, place, why) {
  showDialog(() => handPage(table, place, why), { live: true });
}

/** @param {Table} table @param {number} place @param {string} [why] */
function handPage(table, place, why) {
  const deal = table.deal(place);
  const { hand, match } = deal;
  const row = table.sheet.hands[place - 1];
  const back = () => showHand(table, place);
  /** @param {Hand} now @param {string} label */
  const save = (now, label) => {
    back();
    commit(table, [{ hand: place, was: deal.was, now }], label, back);
  };
  const watch = {
    holds: () => stillHolds(table.match, place, deal.was),
    otherwise: () =>
      showHand(table, place, "Another phone has just changed this hand. Check it first."),
  };
  /** @param {Deal} from @param {Question | null} question @param {string} label @param {boolean} mustFinish */
  const ask = (from, question, label, mustFinish) =>
    correct(from, question, { mustFinish, back, watch, save: (now) => save(now, label) });
  const done = h("button", { class: "primary", onclick: closeDialog }, "Done");

  if (hand.void) {
    const restored = { ...deal, hand: { ...hand, void: undefined } };
    const isFollowed = match.hands.slice(place).some((later) => !later.void);
    const restore = () =>
      ask(restored, isFollowed ? nextQuestion(restored) : null, `putting hand ${place} back`, true);
    const lines = describeHand(match, restored.hand).map((line) => h("p", {}, line));
    return dialogPage(
      `Hand ${place}`,
      h("p", { class: "hint" }, "Struck out"),
      lines,
      h("div", { class: "buttons" }, h("button", { onclick: restore }, "Put it back"), done),
    );
  }

  /** @param {Question} question */
  const reask = (question) =>
    ask(deal, question, `the correction to hand ${place}`, !nextQuestion(deal));
  const isFinished = row && row.state !== "open";
  const dealer = h(
    "button",
    { class: "quiet", onclick: () => showDealers(table, place, back) },
    h("span", {}, "Dealer: ", h("bdi", {}, match.players[deal.dealer])),
  );
  const redeal = () => save(dealtAgain(hand), "clearing the bids");
  /** @param {Adjustment} old */
  const adjust = (old) => showAdjustment(table, place, back, old);
  const type = () => showTypedScore(table, place, back);
  const untyped = { ...deal, hand: dealtAgain(hand) };
  const play = () => ask(untyped, nextQuestion(untyped), `the correction to hand ${place}`, true);
  const tricks = `${word(match.rules, "trick")}s`;
  const took = costsTricks(match.rules, hand) ? "Took, before the penalty" : "Took";
  const typedEntries = () => [
    h("p", { class: "hint" }, "This hand’s score was typed."),
    h(
      "div",
      { class: "choices" },
      h("button", { onclick: type }, "Correct the score"),
      h("button", { onclick: play }, `Enter ${deal.unbid ? "" : "bids and "}${tricks} instead`),
    ),
  ];
  const playedEntries = () => [
    !deal.unbid && h("div", {}, h("h3", { class: "caption" }, "Bid"), bidChips(deal, reask)),
    (isFinished || nextQuestion(deal)?.type !== "bid") &&
      h("div", {}, h("h3", { class: "caption" }, took), trickChips(deal, reask)),
    ...outcomeChips(deal, reask),
    h(
      "div",
      { class: "prompt" },
      h("p", { class: "hint" }, "Tap a number to correct it."),
      h("button", { class: "quiet", onclick: type }, "Type the score"),
    ),
  ];
  const isCutShort = !isFinished && table.sheet.result?.hand === place;
  const hasBonus = match.rules.penalties.some(({ bonus }) => bonus);
  return dialogPage(
    `Hand ${place}`,
    dealer,
    why && h("p", { class: "notice" }, why),
    row?.state === "after_end" &&
      h(
        "p",
        { class: "notice problem" },
        "The match had already ended, so this hand is not counted.",
      ),
    isCutShort &&
      h(
        "p",
        { class: "notice" },
        `A forfeit ended the match during this hand, so its bids and ${tricks} do not count.`,
      ),
    hand.points ? typedEntries() : playedEntries(),
    !isFinished &&
      !isCutShort &&
      isBegun(hand) &&
      h("button", { onclick: redeal }, "Clear the bids for a new deal"),
    deal.totals.map((_, side) => itemised(deal, side, row?.sides?.[side], save, adjust)),
    h(
      "div",
      { class: "buttons foot" },
      hasBonus &&
        h("button", { onclick: () => showPenalties(table, { place, back, bonus: true }) }, "Bonus"),
      h("button", { onclick: () => showPenalties(table, { place, back }) }, "Penalty"),
      h("button", { onclick: () => showAdjustment(table, place, back) }, "Adjust"),
      row && h("button", { onclick: () => strike(table, place) }, "Strike out"),
      done,
    ),
  );
}

/**
 * @param {Deal} deal @param {number} side @param {SideScore | undefined} scored
 * @param {(now: Hand, label: string) => void} save @param {(old: Adjustment) => void} adjust
 */
function itemised({ match, hand }, side, scored, save, adjust) {
  const lines = (scored?.lines ?? charges(match, hand, side)).filter(
    ({ kind }) => kind !== "bags" || hasBags(match.rules),
  );
  if (!lines.length) return null;
  // A side's last lines are its penalties and bonuses, and then its adjustments, in the hand's order.
  const removable = /** @type {const} */ (["penalties", "adjustments"]).flatMap((kind) =>
    (hand[kind] ?? []).flatMap((item, index, items) =>
      item.side === side ? { ...hand, [kind]: items.filter((_, other) => other !== index) } : [],
    ),
  );
  const adjustments = (hand.adjustments ?? []).filter((each) => each.side === side);
  const items = lines.map(({ text, points }, index) => {
    const without = removable[index - (lines.length - removable.length)];
    const remove =
      without &&
      h(
        "button",
        {
          class: "quiet",
          "aria-label": `Remove ${text}`,
          onclick: () => save(without, `removing ${text}`),
        },
        "Remove",
      );
    const adjustment = adjustments[index - (lines.length - adjustments.length)];
    const figure = adjustment
      ? h(
          "button",
          {
            class: "quiet figure",
            "aria-label": `Correct ${signed(points)} for ${text}`,
            onclick: () => adjust(adjustment),
          },
          signed(points),
        )
      : h("span", { class: "figure" }, signed(points));
    return h("li", {}, h("span", {}, text), remove, " ", figure);
  });
  return h(
    "div",
    { class: `items side-${side}` },
    h("h3", { class: "named" }, sideName(match, side)),
    h(
      "ul",
      {},
      items,
      scored &&
        h(
          "li",
          { class: "sum" },
          h("span", {}, `${number(scored.total - scored.points)} → ${number(scored.total)}`),
          " ",
          h("span", { class: `figure ${tone(scored.points)}` }, signed(scored.points)),
        ),
    ),
    scored?.warnings.map(({ text }) =>
      h("p", { class: "hint" }, `Note: ${text}. Scored as entered.`),
    ),
  );
}
