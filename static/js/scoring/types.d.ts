// The match file and the sheet, as scorekeeper/scoring writes them. Rules are in full, but
// those that an earlier release stored lack the later settings, which then act as their defaults.

import type { Penalty, Rules, Special } from "./rules.js";

export type { Penalty, Rules, Special };

export type Cell = number | string | null;
export type Entry = Cell | Cell[];

export interface Announcement {
  side: number;
  key: string;
  made?: boolean;
}

export interface Adjustment {
  side: number;
  points: number;
  note?: string;
  seat?: number;
}

export interface Hand {
  dealer?: number;
  bids?: Entry[];
  tricks?: Entry[];
  /** A typed hand: each side's score, in place of bids, tricks and specials. */
  points?: number[];
  specials?: Announcement[];
  penalties?: { side: number; key: string; seat?: number }[];
  adjustments?: Adjustment[];
  void?: boolean;
  last?: boolean;
}

export interface Match {
  id?: string;
  rules: Rules;
  players: string[];
  teams?: string[];
  start: { score: number; bags: number }[];
  hands: Hand[];
  ended?: "called" | "abandoned" | `forfeit ${number}` | `won ${number}` | null;
  /**
   * Seconds spent before `since`, which is in seconds since 1970, or null while it is paused.
   * Once time has run out, `marked` is the hand that it marked as the last, or 0 for none.
   */
  clock?: { spent: number; since: number | null; marked?: number | null } | null;
  played_at?: string;
  place?: string;
  notes?: string;
  rematch_of?: string;
  carried_on?: boolean;
  /** The `first_hand_minimum` that carrying on took out of the rules. */
  waived_minimum?: number | null;
}

export type Field =
  | "rules"
  | "players"
  | "teams"
  | "start"
  | "ended"
  | "played_at"
  | "place"
  | "notes"
  | "carried_on"
  | "waived_minimum"
  | "clock";

/** Names a `hand` or a `field`. */
export interface Change {
  hand?: number;
  field?: Field;
  // biome-ignore lint/suspicious/noExplicitAny: its type follows from `hand` or `field`.
  was: any;
  // biome-ignore lint/suspicious/noExplicitAny: as above.
  now: any;
}

export interface SideBid {
  plain: number;
  blind: number | null;
  nils: number[];
  allNil: boolean;
  special: Special | undefined;
  /** What it adds to the table's total. */
  promised: number;
}

export interface SideTricks {
  took: number;
  byNils: number[];
  beforePenalties: number;
  counted: number;
  penalised: boolean;
}

export interface Line {
  points: number;
  text: string;
  kind:
    | "bid"
    | "special"
    | "nil"
    | "bags"
    | "bag_penalty"
    | "others_bags"
    | "typed"
    | "penalty"
    | "bonus"
    | "adjustment";
}

export interface Warning {
  kind: string;
  text: string;
}

export interface SideScore {
  points: number;
  total: number;
  bags: number;
  lines: Line[];
  set: boolean;
  warnings: Warning[];
  summary: string;
  bid: number | null;
  blind: boolean;
  took: number;
  counted: number;
  new_bags: number;
  nils: { seat: number; blind: boolean; made: boolean }[];
  special: { key: string; name: string; made: boolean } | null;
  bid_failed: boolean;
}

export interface Row {
  state: "scored" | "open" | "void" | "after_end";
  dealer?: number;
  sides?: SideScore[];
}

export interface Result {
  winner: number | null;
  reason: string;
  hand: number | null;
  payments: { from: number; to: number; cents: number }[];
  text: string;
}

export interface Sheet {
  hands: Row[];
  totals: number[];
  bags: number[];
  result: Result | null;
  out: number[];
  tiebreak: boolean;
}
