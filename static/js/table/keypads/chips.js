// A hand's numbers as buttons: tapping one asks that question again.
/** @import { Deal, Place, Question } from "../types.js" */
import { seatsOf, sideSize, specialOf } from "../../scoring/match.js";
import { bidWord } from "../../scoring/words.js";
import { h } from "../../ui/dom.js";
import { bidPlaces, nameOf, samePlace, valueAt } from "../model/deal.js";
import { named } from "./keys.js";

/** @typedef {(question: Question) => void} Ask */

/** @param {Deal} deal @param {Question} question @param {string} verb @param {string | number | null} value @param {Ask} ask @param {{isAsked?: boolean, deals?: boolean}} [more] */
export function chip({ match }, question, verb, value, ask, { isAsked, deals } = {}) {
  const name = nameOf(match, question);
  return h(
    "button",
    {
      class: `chip side-${question.side} seats-${question.partner === null ? sideSize(match.rules) : 1}`,
      onclick: () => ask(question),
      "aria-current": isAsked && "true",
      "aria-label": `${name} ${verb} ${value ?? "not yet"}${deals ? ", dealer" : ""}`,
    },
    named(match, question),
    h("b", { class: String(value ?? "").length > 3 && "worded" }, value ?? "·"),
    deals && h("span", { class: "dealer", "aria-hidden": "true" }, "D"),
  );
}

/** @param {Deal} deal @param {Place} place */
function bidFace({ match, hand }, place) {
  const special = specialOf(match.rules, hand, place.side);
  const bid = valueAt(hand, "bids", place);
  const words = [bid !== null && bidWord(bid), !place.partner && special?.name].filter(Boolean);
  return words.join(" + ") || null;
}

/** @param {Deal} deal @param {Ask} ask @param {Question | null} [asked] */
export function bidChips(deal, ask, asked) {
  const { match, dealer } = deal;
  // Under their sides' columns on the pad, whoever deals.
  const places = bidPlaces(deal).sort(
    (one, other) => one.side - other.side || Number(one.partner) - Number(other.partner),
  );
  const chips = places.map((place) => {
    const isAsked = asked?.type === "bid" && samePlace(place, asked);
    const seats = seatsOf(match.rules, place.side);
    const isOnePlayer = place.partner !== null || sideSize(match.rules) === 1;
    const deals = isOnePlayer && seats[place.partner ?? 0] === dealer;
    return chip(deal, { type: "bid", ...place }, "bid", bidFace(deal, place), ask, {
      isAsked,
      deals,
    });
  });
  return h("div", { class: "chip-row", role: "group", "aria-label": "Bids" }, chips);
}
