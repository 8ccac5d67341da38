// A hand or a field in the table's words, for setting two versions side by side.
/** @import { Field, Hand, Match, Rules } from "../../scoring/types.js" */
/** @import { Charge } from "../types.js" */
import {
  announcedBy,
  cells,
  givenUpBy,
  penaltyOf,
  sideName,
  sidesOf,
  specialOf,
} from "../../scoring/match.js";
import { bidWord, capitalised, number, plural, signed, word } from "../../scoring/words.js";
import { nameOf } from "./deal.js";

/** It must cope with a hand that the rules no longer allow. @param {Match} match @param {Hand} hand */
export function describeHand(match, hand) {
  const { rules, players } = match;
  /** @param {"bids" | "tricks"} kind @param {string} verb */
  const entries = (kind, verb) =>
    (hand[kind] ?? []).slice(0, rules.table.sides).flatMap((entry, side) =>
      cells(entry).flatMap((cell, partner) => {
        const name = nameOf(match, { side, partner: Array.isArray(entry) ? partner : null });
        return cell === null ? [] : `${name} ${verb} ${bidWord(cell).toLowerCase()}`;
      }),
    );
  /** @param {{side: number, seat?: number}} item */
  const who = ({ side, seat }) => (seat === undefined ? sideName(match, side) : players[seat]);
  const specials = sidesOf(rules).flatMap((side) => {
    const announced = announcedBy(hand, side);
    if (!announced) return [];
    const outcome = announced.made === undefined ? "" : announced.made ? ", made" : ", failed";
    return `${who(announced)} bid ${specialOf(rules, hand, side)?.name ?? bidWord(announced.key)}${outcome}`;
  });
  const lines = [
    ...(hand.void ? ["Struck out"] : []),
    ...(hand.last ? ["The last hand"] : []),
    ...(hand.dealer === undefined ? [] : [`${players[hand.dealer]} dealt`]),
    ...entries("bids", "bid"),
    ...specials,
    ...entries("tricks", "took"),
    ...(hand.points ?? [])
      .slice(0, rules.table.sides)
      .map((points, side) => `${signed(points)} typed for ${sideName(match, side)}`),
    ...(hand.penalties ?? []).map(
      (each) =>
        `${who(each)}: ${rules.penalties.find(({ key }) => key === each.key)?.name ?? bidWord(each.key)}`,
    ),
    ...(hand.adjustments ?? []).map(
      (each) => `${who(each)}: ${signed(each.points)} ${each.note ?? ""}`,
    ),
  ];
  return lines.length ? lines : ["Nothing entered"];
}

/** "Renege (Cat)", or "−10 for Ann & Cat (Late)". @param {Match} match @param {Charge} charge */
export function describeCharge(match, charge) {
  const who = charge.seat === undefined ? sideName(match, charge.side) : match.players[charge.seat];
  if ("key" in charge) return `${penaltyOf(match.rules, charge.key)?.name} (${who})`;
  return `${signed(charge.points)} for ${who}${charge.note ? ` (${charge.note})` : ""}`;
}

export const FIELD_NAMES = {
  rules: "the rules",
  players: "the seats",
  teams: "the team names",
  start: "the starting scores",
  ended: "the ending",
  played_at: "the date",
  place: "the place",
  notes: "the notes",
  carried_on: "how the match began",
  waived_minimum: "what the first hand needs",
  clock: "the clock",
};

/** @type {Intl.DateTimeFormatOptions} */
const MOMENT = { dateStyle: "medium", timeStyle: "short" };

/** When a match ends: "to 500 or 8 hands". @param {Rules} rules */
export const describeLength = ({ end: { target, lead, hands, minutes } }) =>
  [
    target && `to ${number(target)}`,
    lead && `${number(lead)} ahead`,
    hands && plural(hands, "hand"),
    minutes && `${number(minutes)} min`,
  ]
    .filter(Boolean)
    .join(" or ") || "no target";

/** Enough to tell two versions apart at the table; the rule card has the rest. @param {Rules} rules */
const describeRules = (rules) => [
  rules.name,
  capitalised(describeLength(rules)),
  rules.bidding.first_hand === "bid" ? "The first hand is bid" : "The first hand bids itself",
];

/** @param {Match} match @param {Field} field @param {any} value @returns {string[]} */
export function describeField(match, field, value) {
  if (field === "rules") return describeRules(value);
  if (field === "carried_on") return [value ? "Carried on from paper" : "Played from the start"];
  if (field === "place" || field === "notes") return [value || "None"];
  if (field === "played_at")
    return [value ? new Date(value).toLocaleString([], MOMENT) : "No date"];
  if (field === "waived_minimum") return [value ? `${value}, waived` : "As the rules say"];
  if (field === "clock") return [value ? (value.since ? "Running" : "Paused") : "Not started"];
  if (field === "ended") {
    const side = givenUpBy({ ...match, ended: value });
    if (side !== null) return [`Forfeited by ${sideName(match, side)}`];
    if (value?.startsWith("won")) return [`Won by ${sideName(match, Number(value[4]))}`];
    return [
      { called: "Called early", abandoned: "Abandoned" }[String(value)] ?? "Still being played",
    ];
  }
  if (field !== "start")
    return value.map(
      (/** @type {string} */ name, /** @type {number} */ place) =>
        `${place + 1}. ${name || "No name"}`,
    );
  return sidesOf(match.rules).map(
    (side) =>
      `${sideName(match, side)}: ${number(value[side].score)}${andBags(match.rules, value[side].bags)}`,
  );
}

/** Whether bags are worth anything or cost anything. If not, the table is never shown them. @param {Rules} rules */
export const hasBags = ({ bags }) => bags.limit !== null || bags.points !== 0;

/** What follows a starting score: ", 3 bags". @param {Rules} rules @param {number} bags */
export const andBags = (rules, bags) =>
  hasBags(rules) ? `, ${plural(bags, word(rules, "bag"))}` : "";
