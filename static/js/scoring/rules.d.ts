// Written by scripts/generate from scorekeeper/scoring/rules. Do not edit.

export interface Table {
  /** How many people play. */
  players: number;
  /** How many sides keep a score. Sides are equal in size, and partners sit apart. */
  sides: number;
  /** The number of cards that each player is dealt. */
  tricks: number;
  /** How the jokers play. This changes the rule card, never the score. */
  jokers: "none" | "top" | "forcing" | "deuce" | "deuces";
}

export interface Bidding {
  /** Whether the keypad asks each player or each side. */
  by: "player" | "side";
  /** The least that a side may bid. */
  minimum: number;
  /** A player may bid 0 without it being nil. */
  zero: boolean;
  /** A hand that bids itself has no bids: each side scores the tricks that it takes. */
  first_hand: "bid" | "bids_itself";
  /** A side that counts fewer tricks on the first hand is short. */
  first_hand_minimum: number | null;
  /** What happens to a side that is short on the first hand. */
  first_hand_short: "loses" | "always_loses" | "set";
  /** The most that a side may bid as a number. */
  maximum: number | null;
  /** A number that no side may bid. */
  barred: number | null;
  /** When all the bids add up to less, the hand may be thrown in. */
  table_minimum: number | null;
  /** All the bids together may not add up to more. */
  table_maximum: number | null;
  /** All the bids together may equal the tricks in a hand. */
  table_even: boolean;
  /** Suicide: one partner bids nil. Whiz: bid your spades, or nil. Mirrors: bid your spades. */
  forced: "none" | "suicide" | "whiz" | "mirrors";
}

export interface Contract {
  /** What each trick of a made bid earns. */
  per_trick: number;
  /** What a side loses when it misses its bid. */
  set: "bid" | "shortfall" | "flat" | "none";
  /** What a set on a number costs, whatever the bid. */
  flat: number;
  /** Taking this many tricks over a number, or more, is a set. */
  over: number | null;
  /** Taking twice a number, or more, is a set. */
  double: boolean;
}

export interface Bags {
  /** What each trick over the bid earns. It may be zero or negative. */
  points: number;
  /** The number of bags that brings the penalty. */
  limit: number | null;
  /** The points lost each time the limit is reached. */
  penalty: number;
  /** After a penalty, bags beyond the limit stay on the count. */
  carry: boolean;
  /** Each other side gains the bag penalty, and this side does not lose it. */
  to_others: boolean;
}

export interface Nil {
  /** Nil is a bid to take no tricks. */
  points: number | null;
  /** Blind nil is bid before looking at the cards. */
  blind_points: number | null;
  /** What becomes of the tricks that a nil bidder takes. */
  tricks: "bags" | "unpaid_bags" | "help" | "ignored";
  /** Whether their nils are scored one by one, all or nothing, or may not be bid. */
  partners: "separate" | "together" | "forbidden";
  /** What partners’ nils win between them, when all are made. */
  both_win: number | null;
  /** What partners’ nils lose between them, when any fails. */
  both_lose: number | null;
  /** Whether a failed nil is a set, and whether it fails the side’s bid too. */
  failed: "alone" | "counts" | "sets_side";
  /** When the side’s bid fails, so do its nils. */
  needs_bid: boolean;
}

export interface Blind {
  /** How far a side must trail to bid blind. */
  behind: number;
  /** A side may bid a number before looking at its cards. */
  numbers: boolean;
  /** The least that a side may bid blind. */
  minimum: number;
  /** A flat amount won or lost on top of a blind number. */
  bonus: number;
  /** What each trick of a made blind number earns. */
  made_per_trick: number;
  /** What each trick of a missed blind number costs. */
  set_per_trick: number;
  /** Tricks over a blind number count as bags. */
  overtricks: boolean;
}

export interface Special {
  /** What hands call this bid in a match file. */
  key: string;
  /** What the table calls this bid. */
  name: string;
  /** How many tricks the side must take. */
  tricks: number;
  /** Points gained when it is made. */
  win: number;
  /** Points lost when it fails. */
  lose: number;
  /** They must be the hand’s first tricks, so the keypad asks. */
  first: boolean;
  /** Made, the side wins the match. Failed, it is out. */
  decides: boolean;
  /** Made, it wins the match. Failed, it only loses its points. */
  only_wins: boolean;
  /** Taking more fails too. */
  exact: boolean;
  /** Otherwise it is a side bet on top of an ordinary bid. */
  replaces_bid: boolean;
  /** Tricks beyond it count as bags. */
  overtricks: boolean;
  /** A plain bid of exactly that many tricks is this special. */
  automatic: boolean;
}

export interface Penalty {
  /** What hands call this penalty in a match file. */
  key: string;
  /** What the table calls it. */
  name: string;
  /** Taken off the side’s total at once, or added if it is a bonus. */
  points: number;
  /** Its points are gained, as for taking the last trick with an ace. */
  bonus: boolean;
  /** Taken off the side’s count for the hand. */
  tricks: number;
  /** The lost tricks change hands. Needs two sides. */
  transfer: boolean;
  /** The side counts no tricks at all in that hand. */
  sets: boolean;
  /** Each other side counts at least what it bid. */
  concedes: boolean;
  /** A side that is charged it this many times in a match is out. */
  forfeits: number | null;
  /** The dealer is charged without asking whose it is. */
  dealer: boolean;
}

export interface End {
  /** The match ends when a total reaches this. */
  target: number | null;
  /** The match ends when one side leads every other by this much. */
  lead: number | null;
  /** When time is up, the hand in play is the last. */
  minutes: number | null;
  /** A side at or below this total is out. */
  floor: number | null;
  /** The match ends after this many hands. */
  hands: number | null;
  /** A side that is set this often is out. */
  sets: number | null;
  /** A side that is set this many hands running is out. */
  sets_in_a_row: number | null;
  /** Taking every trick in a hand wins the match, bid or not. */
  all_tricks: boolean;
}

export interface Stakes {
  /** An amount such as 1 or 0.50. */
  cents: number;
  /** Each losing side pays the winner one stake for every so many points behind. */
  per_points: number;
  /** The sign that is written with amounts. */
  symbol: string;
}

export interface Words {
  /** The word for what a side bids and takes. */
  trick: "trick" | "book";
  /** The word for each one that is taken over the bid. */
  bag: "bag" | "sandbag";
  /** The word for the least that a side may bid. */
  minimum: "minimum" | "board";
}

export interface Play {
  /** Spades are broken once one has been played on another suit. */
  spades: "broken" | "any_time";
  /** Who leads to a hand’s first trick. */
  first_lead: "left" | "low_club";
  /** Whoever draws the highest card, or is first to be dealt a diamond face up. */
  first_deal: "high_card" | "first_diamond";
}

export interface Rules {
  /** What the table calls these rules. */
  name: string;
  /** Anything else that the table has agreed, shown on the rule card. */
  notes: string;
  /** Who plays, and with which cards. */
  table: Table;
  /** Who bids, and how low. */
  bidding: Bidding;
  /** What a bid wins or loses. */
  contract: Contract;
  /** Tricks taken over the bid. */
  bags: Bags;
  /** A bid to take no tricks. */
  nil: Nil;
  /** Bids made before looking at the cards. */
  blind: Blind;
  /** Named bids with stakes of their own. */
  specials: Special[];
  /** What mistakes cost, and what feats earn. */
  penalties: Penalty[];
  /** When the match is over. */
  end: End;
  /** What the losers pay. */
  stakes: Stakes;
  /** What the table calls things. */
  words: Words;
  /** How the cards are dealt and led. */
  play: Play;
}
