// When the server goes back to a backup, this device may hold the only copy of what came after.
// That copy waits at the head of the outbox, held, until a person sends it or lets it go.
/** @import { Change, Field, Hand, Match } from "../scoring/types.js" */
/** @import { Sync } from "./sync.js" */
/** @import { Loss, Queued, View } from "./types.js" */
import { fieldOf } from "../scoring/changes.js";
import { bidsItself, isFinished } from "../scoring/check.js";
import { mergeHand, same, sameHand } from "../scoring/merge.js";
import { labelOf } from "./disputes.js";
import { askForLosses } from "./losses.js";
import { Steps } from "./steps.js";

const HELD = { status: 410, code: "server_went_back", error: "The server has lost this." };
/** Rules come before the hands that need them, and the ending after the hands that led to it. */
const [BEFORE_HANDS, AFTER_HANDS] = /** @type {Field[][]} */ ([
  ["rules", "carried_on", "players", "teams", "start"],
  ["ended", "played_at", "place", "notes"],
]);

/** The changes that would give the server all that a copy has. @param {Match} server @param {Match} copy @returns {Change[]} */
export function missingFrom(server, copy) {
  /** @param {Field} field */
  const ofField = (field) => {
    const [was, now] = [fieldOf(server, field), fieldOf(copy, field)];
    return was === now || same(was, now) ? [] : { field, was, now };
  };
  const hands = copy.hands.flatMap((_, index) => missingHand(server.hands[index], copy, index));
  return [...BEFORE_HANDS.flatMap(ofField), ...hands, ...AFTER_HANDS.flatMap(ofField)];
}

/**
 * Sent as if entered on a blank hand, so that another deal in its place is a conflict.
 * @param {Hand | undefined} theirs @param {Match} copy @param {number} index @returns {Change[]}
 */
function missingHand(theirs = {}, copy, index) {
  const [{ rules }, mine, hand] = [copy, copy.hands[index], index + 1];
  if (theirs === mine || sameHand(rules, theirs, mine)) return [];
  let clashes = false;
  const merged = mergeHand(rules, {}, theirs, mine, (kept) => {
    clashes = true;
    return kept;
  });
  if (clashes || !sameHand(rules, merged, theirs)) return [{ hand, was: null, now: mine }];
  // The server has more. In an open hand that is play going on; in a finished one, it was removed.
  return isFinished(rules, mine, bidsItself(copy, index)) ? [{ hand, was: theirs, now: mine }] : [];
}

export class Recovery {
  /** @param {Sync} sync */
  constructor(sync) {
    this.sync = sync;
    /** Something has happened that a restore would explain, and the server has yet to say. */
    this.isInDoubt = sync.store.all("replaced:").length > 0;
  }

  /** Call when the server's `view` has taken the place of `known`. @param {View | null} known @param {View} view */
  compare(known, view) {
    const { store, outbox } = this.sync;
    const offered = this.#offered(view.id);
    if (offered?.recover) {
      if (!missingFrom(view.match, offered.recover.match).length) this.#withdraw(offered);
      else if (offered.recover.loss !== "changes") {
        outbox.put({ ...offered, recover: { ...offered.recover, loss: "changes" } });
      }
    } else if (known?.revision && known.revision > view.revision) {
      this.#offer(store.get(`replaced:${view.id}`) ?? known, "changes");
      this.isInDoubt = true;
    } else if (known?.last_change && missingFrom(view.match, known.match).length) {
      // Most likely a correction, but others may have played on from a backup.
      if (!store.get(`replaced:${view.id}`)) store.set(`replaced:${view.id}`, known);
      this.isInDoubt = true;
    }
  }

  /** Asks the server about every copy, since a restore takes them all back together. */
  async check() {
    const { sync } = this;
    this.isInDoubt = false;
    const answers = await askForLosses(sync.store, sync.request);
    this.isInDoubt ||= !answers;
    for (const { copy, loss } of answers ?? []) {
      if (loss === "changes") {
        const { body } = await sync.request(`/matches/${copy.id}?club=${copy.club}`);
        this.isInDoubt ||= !body.match;
        if (!body.match) continue;
        sync.adopt(body, true);
      }
      if (loss) this.#offer(copy, loss);
      if (sync.store.get(`replaced:${copy.id}`) === copy) sync.store.remove(`replaced:${copy.id}`);
    }
    if (answers?.some(({ loss }) => loss)) sync.onChange();
  }

  /** Queues what the server lacks, ahead of anything else that waits. @param {Queued} offered */
  send(offered) {
    const { sync } = this;
    const { matchId, recover } = offered;
    const view = sync.view(matchId);
    if (!recover || !view || !sync.outbox.has(offered)) return;
    // Hands go one by one, so that they merge if another phone sends the match back first.
    const create = recover.loss !== "changes" && { ...recover.match, hands: [] };
    const club = recover.loss === "club" ? undefined : view.club;
    sync.outbox.addFirst([
      ...(create ? [{ matchId, create, club, label: "the match" }] : []),
      ...missingFrom(create || view.match, recover.match).map((change) => ({
        matchId,
        change,
        restores: true,
        label: labelOf(change),
      })),
    ]);
    if (create) sync.store.remove(`view:${matchId}`);
    this.#withdraw(offered);
  }

  /** Lets the copy go, with the entries that were made on it. @param {Queued} offered */
  discard({ matchId, recover }) {
    const { store, outbox } = this.sync;
    if (!this.#offered(matchId)) return;
    if (recover?.loss !== "changes") this.sync.forget(matchId);
    new Steps(store, matchId).clear();
    for (const entry of outbox.entries(matchId).reverse()) outbox.remove(entry);
  }

  /** @param {string} matchId */
  #offered(matchId) {
    return this.sync.outbox.entries(matchId).find(({ recover }) => recover);
  }

  /** @param {View} copy @param {Loss} loss */
  #offer({ id, match }, loss) {
    const view = this.sync.store.get(`view:${id}`);
    this.sync.store.remove(`replaced:${id}`);
    if (!view || this.#offered(id)) return;
    if (loss === "changes" && !missingFrom(view.match, match).length) return;
    const recover = { match, loss };
    this.sync.outbox.addFirst([{ matchId: id, recover, held: HELD, label: "the match" }]);
  }

  /** What the older sheet refused may fit now. @param {Queued} offered */
  #withdraw(offered) {
    this.sync.outbox.remove(offered);
    this.sync.outbox.release(({ matchId }) => matchId === offered.matchId);
  }
}
