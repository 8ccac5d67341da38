// When the server goes back to a backup, this device may hold the only copy of what came after.
// That copy waits at the head of the outbox, held, until a person sends it or lets it go.
/** @import { Sync } from "../sync.js" */
/** @import { Loss, Queued, View } from "../types.js" */
import { labelOf } from "../disputes/held.js";
import { Steps } from "../steps.js";
import { askForLosses } from "./losses.js";
import { isUntouched, missingFrom } from "./missing.js";

const HELD = { status: 410, code: "server_went_back", error: "The server has lost this." };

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
      if (!missingFrom(view, offered.recover).length) this.#withdraw(offered);
      else if (offered.recover.loss !== "changes") {
        outbox.put({ ...offered, recover: { ...offered.recover, loss: "changes" } });
      }
    } else if (known?.revision && known.revision > view.revision) {
      this.#offer(store.get(`replaced:${view.id}`) ?? known, "changes");
      this.isInDoubt = true;
    } else if (known?.last_change && missingFrom(view, known).length) {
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

  /** The other matches that can go back with this one, since they would replace nobody's entry. @param {Queued} offered */
  othersThan(offered) {
    return this.sync.outbox.entries().filter(({ id, matchId, recover }) => {
      const view = recover && id !== offered.id && this.sync.view(matchId);
      return view && (recover.loss !== "changes" || isUntouched(view, recover));
    });
  }

  /** A match goes back before its rematch, which then finds it. @param {Queued} offered */
  send(offered) {
    /** @param {Queued} entry */
    const began = ({ recover }) => Date.parse(recover?.match.played_at ?? "");
    const all = [offered, ...this.othersThan(offered)];
    for (const each of all.sort((one, other) => began(other) - began(one))) this.#queue(each);
  }

  /** Queues what the server lacks, ahead of anything else that waits. @param {Queued} offered */
  #queue(offered) {
    const { sync } = this;
    const { matchId, recover } = offered;
    const view = sync.view(matchId);
    if (!recover || !view || !sync.outbox.has(offered)) return;
    // Hands go one by one, so that they merge if another phone sends the match back first.
    const create = recover.loss !== "changes" && { ...recover.match, hands: [] };
    const club = recover.loss === "club" ? undefined : view.club;
    sync.outbox.addFirst([
      ...(create ? [{ matchId, create, club, label: "the match" }] : []),
      ...missingFrom(create ? { ...recover, match: create } : view, recover).map((change) => ({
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
  #offer(copy, loss) {
    const { id } = copy;
    const view = this.sync.store.get(`view:${id}`);
    this.sync.store.remove(`replaced:${id}`);
    if (!view || this.#offered(id)) return;
    if (loss === "changes" && !missingFrom(view, copy).length) return;
    const recover = { ...copy, loss };
    this.sync.outbox.addFirst([{ matchId: id, recover, held: HELD, label: "the match" }]);
  }

  /** What the older sheet refused may fit now. @param {Queued} offered */
  #withdraw(offered) {
    this.sync.outbox.remove(offered);
    this.sync.outbox.release(({ matchId }) => matchId === offered.matchId);
  }
}
