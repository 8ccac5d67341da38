// Keeps what this phone showed, and what others changed of it. It is stored, so that it waits for a
// phone that slept or was reloaded, and for notices.js, which comes later and puts it into words.
/** @import { Match } from "../../scoring/types.js" */
/** @import { Session } from "../../sync/session.js" */
/** @import { Difference } from "./differences.js" */
/** @import { RulesNotice } from "./notices.js" */
import { same } from "../../scoring/merge.js";
import { replay } from "../../sync/replay.js";

/**
 * @typedef {object} Seen
 * @property {Match} [match] was on the screen
 * @property {number[]} waiting its unsent entries, known by their order because joining changes ids
 * @property {{before: Match, now: Match}[]} [untold] others' changes that have no words yet
 * @property {Difference[]} changes
 * @property {RulesNotice} [rules]
 */

/** @type {Seen} */
const NOTHING = { waiting: [], changes: [] };

export class Witness {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @protected @returns {Seen} */
  get seen() {
    return this.session.sync.store.get(`seen:${this.session.id}`) ?? NOTHING;
  }

  /** @protected @param {Partial<Seen>} parts */
  keep(parts) {
    this.session.sync.store.setLater(`seen:${this.session.id}`, { ...this.seen, ...parts });
  }

  /** Any of it may turn out to be news. */
  get areUnread() {
    const { untold, changes, rules } = this.seen;
    return Boolean(untold || changes.length || rules);
  }

  /** Call whenever the session's match goes on the screen. */
  look() {
    const { match, entries, sync, id } = this.session;
    if (!sync.view(id)) return; // discarded, and the page is on its way out
    const { seen } = this;
    const waiting = entries.map(({ order }) => order);
    if (seen.match === match || (seen.match && same(seen, { ...seen, match, waiting }))) return;
    // What was entered on this phone since, in any tab, is no news.
    const own = entries.filter(({ order, byClock }) => !byClock && !seen.waiting.includes(order));
    const before = seen.match ? replay(seen.match, own) : match;
    this.keep({ match, waiting });
    if (same(before, match)) return;
    const untold = [...(seen.untold ?? [])];
    // Changes in a row are kept as one, as if the phone had slept through them.
    const earlier = same(untold.at(-1)?.now, before) ? untold.pop() : undefined;
    this.keep({ untold: [...untold, { before: earlier?.before ?? before, now: match }] });
  }

  /** What the screen shows next is what the person has just chosen. */
  expectChoice() {
    this.keep({ match: undefined });
  }
}
