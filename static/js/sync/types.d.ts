import type { Change, Hand, Match } from "../scoring/types.js";

/** The server's match as this device last saw it. Revision 0 is one that it has yet to send. */
export interface View {
  id: string;
  revision: number;
  match: Match;
  rematch?: string | null;
  club?: string | null;
  seenAt?: number;
  /** The latest entry of its log. Missing from what release 0.1.0 stored. */
  last_change?: string | null;
  /** By the server's clock. Also missing from that release. */
  updated_at?: string;
}

/** What the server no longer has of a copy: its later changes, the match, or its whole club. */
export type Loss = "changes" | "match" | "club";

export type Charge = NonNullable<Hand["penalties" | "adjustments"]>[number];

/** For each kind of charge, the hands that have one, once for each time. */
export type KnownCharges = Record<string, number[]>;

/** A charge, and those on the sheet that may be the same one. */
export interface Repeat {
  charge: Charge;
  found: { place: number; charge: Charge }[];
}

/** One thing to send, stored under its own key. Later releases must still read this shape. */
export interface Queued {
  format: 1;
  id: string;
  matchId: string;
  order: number;
  label: string;
  change?: Change;
  /** Whether a request for it may have reached the server. Release 0.1.0 did not say. */
  tried?: boolean;
  /** It was made while this phone showed the match as still being played. */
  inPlay?: boolean;
  /** Shared by the changes of one step, which are given up together. */
  steps?: string[];
  /** It was not made on top of the earlier entries for its hand, so it never joins them. */
  isApart?: boolean;
  /** The stored charges, like those that it adds, that the person knows of. */
  known?: KnownCharges;
  /** It puts back what the server lost, which a person has agreed to already. */
  restores?: boolean;
  /** The clock made it, so it is news to this phone too. */
  byClock?: boolean;
  create?: Match;
  /** A copy that holds what the server has lost. It is always held, and never sent as it is. */
  recover?: View & { loss: Loss };
  club?: string | null;
  /** The server's refusal, or this phone's objection. Nothing more of the match is sent until a person settles it. */
  held?: Held;
}

export interface Held {
  status: number;
  error: string;
  /** Missing from what release 0.1.0 stored. */
  code?: string;
}

/** Status 0 means that no answer came from our server. */
export interface Reply {
  status: number;
  // biome-ignore lint/suspicious/noExplicitAny: the body depends on the call.
  body: any;
}

export type Request = (path: string, body?: unknown) => Promise<Reply>;
