/** @import { Hand, Special } from "../../scoring/types.js" */
/** @import { Answer, Asker, Deal, Keypad, Place } from "../types.js" */
import { readBid } from "../../scoring/bids.js";
import {
  announcedBy,
  bidsOf,
  blindNumber,
  isNil,
  range,
  sideSize,
  specialOf,
} from "../../scoring/match.js";
import { bidWord, number, signed, word } from "../../scoring/words.js";
import { answerBid, answerSpecial } from "../model/answers.js";
import { nameOf, valueAt } from "../model/deal.js";
import { goesOut, tricksBid, tricksNeeded, warningsFor } from "../model/forecast.js";
import { COLUMNS, key, keyGrid, named } from "./keys.js";

/** @param {Deal} deal @param {Place} asked @param {Asker} asker @returns {Keypad} */
export function bidKeypad(deal, asked, asker) {
  return new BidKeypad(deal, asked, asker).draw();
}

/** A warning in the two or three words that fit on a key. @param {Deal} deal @param {Hand} hand @param {number} side @param {string} kind */
function reason(deal, hand, side, kind) {
  const { rules } = deal.match;
  const { bidding, table, blind } = rules;
  const isOver = tricksNeeded(deal, hand, side) > (bidding.maximum ?? Infinity);
  return {
    under_minimum: `${word(rules, "minimum") === "board" ? "board is" : "under"} ${bidding.minimum}`,
    barred_bid: isOver ? `over ${bidding.maximum}` : `no ${bidding.barred}`,
    table_total: `adds to ${tricksBid(deal, hand)}`,
    no_nil: "needs a nil",
    over_tricks: `over ${table.tricks}`,
    zero_bid: "no zero",
    blind_not_behind: `if ${number(blind.behind)} down`,
    blind_under_minimum: `under ${blind.minimum}`,
    partner_nils: "one nil",
  }[kind];
}

class BidKeypad {
  /** @param {Deal} deal @param {Place} asked @param {Asker} asker */
  constructor(deal, asked, asker) {
    this.deal = deal;
    this.rules = deal.match.rules;
    this.asker = asker;
    this.side = asked.side;
    this.current = valueAt(deal.hand, "bids", asked);
    // Going back from a whole side's special or blind number to ordinary bids starts with a player.
    const wasWhole =
      specialOf(this.rules, deal.hand, asked.side)?.replaces_bid ||
      blindNumber(bidsOf(deal.hand, asked.side)) !== null;
    const eachBids = this.rules.bidding.by === "player" && sideSize(this.rules) > 1;
    this.place = wasWhole && eachBids ? { side: asked.side, partner: 0 } : asked;
    /** @type {number | undefined} */
    this.winningBid = undefined;
    /** What the partner's bid is warned of already, which is no fault of this one. */
    this.warnedAlready = this.current === null ? warningsFor(deal, deal.hand, this.side) : [];
  }

  draw() {
    const { match } = this.deal;
    const { page } = this.asker;
    const back = key("Back", () => this.asker.turnTo(""));
    const who = named(match, page === "blind" ? { side: this.side, partner: null } : this.place);
    if (isNil(page)) {
      const players = range(sideSize(this.rules)).map((partner) => {
        const place = { side: this.side, partner };
        return this.offer(nameOf(match, place), answerBid(this.deal, place, page));
      });
      return {
        title: [`Whose ${bidWord(page).toLowerCase()}?`],
        hint: "",
        keys: keyGrid(match, "words", [...players, back]),
      };
    }
    const verb = page === "blind" ? "blind" : "";
    const isPlural = sideSize(this.rules) > 1 && (this.place.partner === null || page === "blind");
    const isTeam = isPlural || (this.place.partner === null && match.teams?.[this.side]);
    const keys =
      page === "more"
        ? keyGrid(match, "words", [...this.extras(), back])
        : keyGrid(
            match,
            isPlural ? "bids" : "bids one-digit",
            page === "blind" ? [back, ...this.numbers("blind")] : this.mainKeys(),
          );
    return {
      title: [who, ` ${isTeam ? "bid" : "bids"} ${verb}`.trimEnd()],
      hint: this.hint(),
      keys,
    };
  }

  hint() {
    const [bid, { tricks }] = [tricksBid(this.deal), this.rules.table];
    const count = `${bid} of ${tricks} bid`;
    return this.winningBid === undefined ? count : `${count} · ${this.winningBid} goes out`;
  }

  mainKeys() {
    const { nil, bidding, specials } = this.rules;
    const keys = [
      ...(nil.points === null ? [] : [this.nil("nil")]),
      ...(nil.points === null || bidding.zero ? [this.bid(0, 0)] : []),
      ...this.numbers("plain"),
    ];
    const room = Math.ceil((keys.length + 1) / COLUMNS) * COLUMNS - keys.length;
    const extras = specials.every((special) => special.automatic) && this.extras();
    if (extras && extras.length <= room) return [...keys, ...extras];
    return [...keys, key("More", () => this.asker.turnTo("more"))];
  }

  /** @param {"plain" | "blind"} kind */
  numbers(kind) {
    return range(this.rules.table.tricks).map((less) =>
      this.bid(less + 1, kind === "blind" ? `blind ${less + 1}` : less + 1),
    );
  }

  extras() {
    const { nil, blind, specials } = this.rules;
    const anyBlind = answerBid(this.deal, this.place, `blind ${Math.max(1, blind.minimum)}`);
    return [
      ...(nil.blind_points === null ? [] : [this.nil("blind_nil")]),
      ...(blind.numbers
        ? [this.offer("Blind", anyBlind, { onclick: () => this.asker.turnTo("blind") })]
        : []),
      ...specials.filter(({ automatic }) => !automatic).map((special) => this.special(special)),
    ];
  }

  /** @param {"nil" | "blind_nil"} bid */
  nil(bid) {
    const current = this.current === bid;
    if (this.place.partner !== null || sideSize(this.rules) === 1) {
      const answer = answerBid(this.deal, this.place, bid);
      const note = goesOut(this.deal, answer.hand, this.side) && "goes out";
      return this.offer(bidWord(bid), answer, { note, current });
    }
    const either = answerBid(this.deal, { side: this.side, partner: 0 }, bid);
    return this.offer(bidWord(bid), either, { onclick: () => this.asker.turnTo(bid) });
  }

  /** @param {number} face @param {number | string} bid */
  bid(face, bid) {
    const answer = answerBid(this.deal, this.place, bid);
    const { special } = readBid(this.rules, answer.hand, this.side);
    const wins = this.winningBid === undefined && goesOut(this.deal, answer.hand, this.side);
    if (wins) this.winningBid = face;
    const note = (wins && "goes out") || (special?.automatic && special.name);
    return this.offer(face, answer, { note, current: this.current === bid });
  }

  /** @param {Special} special */
  special(special) {
    const {
      name,
      key: announced,
      tricks,
      first,
      exact,
      decides,
      win,
      lose,
      replaces_bid,
    } = special;
    const current = announcedBy(this.deal.hand, this.side)?.key === announced;
    const answer = answerSpecial(this.deal, this.side, special);
    let stakes = `${decides ? "win it all" : signed(win)} / ${signed(-lose)}`;
    if (decides && !special.only_wins) stakes = "win or lose it all";
    if (!decides && goesOut(this.deal, answer.hand, this.side)) stakes += " · goes\u00a0out";
    const terms = `${replaces_bid ? "" : "Side bet · "}${first ? "first" : exact ? "exactly" : "take"} ${tricks} · ${stakes}`;
    const note = current && !replaces_bid ? "Tap to take it back" : terms;
    return this.offer(name, answer, { note, current });
  }

  /**
   * A key, dimmed with the reason where it would break a house rule.
   * @param {string | number} face @param {Answer} answer
   * @param {{note?: string | false, current?: boolean, onclick?: () => void}} [more]
   */
  offer(face, answer, { note, current, onclick } = {}) {
    const { deal, side } = this;
    // A key that only turns the page leaves the number, and so the table's total, open.
    const warning = warningsFor(deal, answer.hand, side).find(
      ({ kind }) =>
        !(onclick && kind === "table_total") &&
        this.warnedAlready.every((other) => other.kind !== kind),
    );
    return key(face, onclick ?? (() => this.asker.answer(answer)), {
      note: warning ? reason(deal, answer.hand, side, warning.kind) : note,
      spoken: warning?.text,
      look: warning && "dimmed",
      current,
    });
  }
}
