// The table screen without its DOM. It writes down what it shows and what its person does.
import { score } from "/static/any/js/scoring/fold.js";
import { disputeIn, settle } from "/static/any/js/sync/disputes/disputes.js";
import { Session } from "/static/any/js/sync/session.js";
import { startMatch } from "/static/any/js/sync/start.js";
import { Store } from "/static/any/js/sync/store.js";
import { Sync } from "/static/any/js/sync/sync.js";
import { Notices } from "/static/any/js/table/notices/notices.js";
import { MemoryStorage } from "../memory-storage.js";

export class Phone {
  isOffline = false;
  storage = new MemoryStorage();

  constructor(name, network, view) {
    Object.assign(this, { name, network });
    this.sync = this.#newPage();
    this.sync.adopt(view);
    this.note("heard", { id: view.id, revision: view.revision });
    /** Any other page of the app, which sends what waits in the same outbox. */
    this.otherTab = this.#newPage();
    this.show(view.id);
  }

  #newPage() {
    const isOpen = () => sync === this.sync || sync === this.otherTab;
    const sync = new Sync(new Store(() => this.storage), this.network.connect(this, isOpen));
    return sync;
  }

  note(is, facts) {
    this.network.journal.push({ is, phone: this.name, id: this.session?.id, ...facts });
  }

  reload() {
    this.note("fault", { name: "reload" });
    this.sync = this.#newPage();
    this.show(this.session.id);
  }

  show(id) {
    this.session = new Session(this.sync, this.sync.realId(id));
    this.notices = new Notices(this.session);
    this.look();
  }

  look() {
    const { session, notices } = this;
    session.refresh();
    notices.look();
    const { match, entries } = session;
    const told = { sentences: notices.sentences, rules: notices.rules?.effect };
    this.note("saw", { match, sheet: score(match), isSaved: !entries.length, ...told });
    this.sync.store.flush();
  }

  read() {
    this.notices.dismiss();
    this.sync.store.flush();
    this.note("read");
  }

  /** `meant` is what the person expects to see. Of an undo, they learn it from the screen. */
  #did(meant) {
    this.session.refresh();
    this.note("did", { meant: meant ?? this.session.match, isOffline: this.isOffline });
    this.look();
    this.sync.send();
  }

  enter(change) {
    const { hand, field, now } = change;
    const { match } = this.session;
    const meant = field
      ? { [field]: now }
      : { hands: Object.assign([...match.hands], { [hand - 1]: now }) };
    if (!this.session.enter(change, "an entry")) this.#did({ ...match, ...meant });
  }

  step(direction) {
    if (this.session.steps.next(direction) && this.session.step(direction)) this.#did();
  }

  choose(way) {
    const { session } = this;
    const dispute = disputeIn(session);
    const { disputed, theirs, mine, held } = dispute;
    settle(session, dispute, dispute[way].left ?? dispute[way]);
    this.notices.expectChoice();
    session.refresh();
    const { hand, field } = disputed;
    const { rematch } = session.view;
    const moved =
      way === "toRematch" ? { rematch, there: new Session(this.sync, rematch).match } : {};
    this.note("chose", {
      way,
      hand,
      field,
      theirs,
      mine,
      code: held.code,
      goesBefore: way === "addAsNext" && dispute.addAsNext[0].hand === hand,
      areTwoDeals: dispute.areTwoDeals,
      meant: session.match,
      ...moved,
    });
    this.look();
    if (moved.rematch) this.show(rematch);
    this.sync.send();
  }

  /** Goes to the rematch, starting one if this phone knows of none. */
  rematch() {
    const { id, view, match } = this.session;
    const unsent = this.sync.outbox.entries().find(({ create }) => create?.rematch_of === id);
    const start = match.start.map(() => ({ score: 0, bags: 0 }));
    const next = { rules: match.rules, players: match.players, start, hands: [], rematch_of: id };
    const rematch = view.rematch ?? unsent?.matchId ?? startMatch(this.sync.outbox, next);
    if (this.sync.view(rematch)) this.show(rematch);
    else this.sync.poll(rematch);
    this.sync.send();
  }

  /** What the screen does by itself each second. */
  tick() {
    this.look();
    const { view, mayMoveOn } = this.session;
    if (view.rematch && mayMoveOn && !this.notices.areUnread) {
      this.note("left");
      this.rematch();
    }
    this.sync.send();
    this.sync.poll(this.session.id);
  }
}
