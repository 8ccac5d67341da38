import type { Refusal } from "../scoring/changes.js";
import type { Adjustment, Change, Hand, Match, Sheet } from "../scoring/types.js";
import type { Session } from "../sync/session.js";
import type { VirtualNode } from "../ui/dom.js";
import type { TableClock } from "./clock.js";
import type { EventTable } from "./event/event-table.js";
import type { Witness } from "./notices/witness.js";

/** A cell of a hand. A null partner is the whole side. */
export interface Place {
  side: number;
  partner: number | null;
}

export interface Question extends Place {
  type: "bid" | "tricks" | "made" | "whose";
  /** For "whose": how many tricks this place gained (or lost) that another has yet to give up. */
  gained?: number;
}

/** One hand, with all that is needed to ask about it. */
export interface Deal {
  match: Match;
  sheet: Sheet;
  number: number;
  /** As it was drawn; null for a hand that does not exist yet. */
  was: Hand | null;
  hand: Hand;
  dealer: number;
  unbid: boolean;
  /** As the hand starts. */
  totals: number[];
  bags: number[];
  byPlayer: boolean;
}

/** A penalty or an adjustment, as a hand lists it. */
export type Charge = NonNullable<Hand["penalties"]>[number] | Adjustment;

export interface Answer {
  hand: Hand;
  label: string;
  /** Must be answered before the hand makes sense. */
  followUp?: Question;
}

/** A keypad's view of whoever shows it. */
export interface Asker {
  /** Which page of the bids keypad is showing; "" is the numbers. */
  page: string;
  turnTo(page: string): void;
  answer(answer: Answer): void;
  switchByPlayer(): void;
}

export interface Keypad {
  title: (VirtualNode | string)[];
  hint: string;
  keys: VirtualNode;
}

/** A line of the box under the totals: words on either side of some sides' names. */
export interface Fact {
  before: string;
  sides?: number[];
  after?: string;
}

/** What a side needs from the cards: "Need 4 + nil". */
export interface Need {
  /** The fewest tricks that make its bid; 0 if it has none to make. */
  least: number;
  verb?: string;
  figure: string;
  nil?: string;
  special?: string;
}

/** What a moment shows: "Set", and whose it was. */
export interface Stamp {
  deed: string;
  who: string;
  look: string;
}

/** What every part of the screen shares. */
export interface Table {
  session: Session;
  notices: Witness;
  match: Match;
  sheet: Sheet;
  /** Once it has loaded, which it does only for a timed match. */
  clock?: TableClock;
  /** Once it has loaded, which it does only for an event's match. */
  event?: EventTable;
  deal(number?: number): Deal;
  /** Gives the refusal, if there is one. */
  enter(change: Change | Change[], label: string): Refusal | undefined;
  /** Draws what a tap changed, and sends it. */
  update(): void;
  /** Draws a change that no tap made. */
  catchUp(): void;
  open(id: string): void;
}
