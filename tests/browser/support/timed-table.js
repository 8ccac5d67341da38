// Phones at a timed table, without their screens: the real sync and timekeeping, and the real server.
import { score } from "/static/any/js/scoring/fold.js";
import { request } from "/static/any/js/sync/api.js";
import { disputeIn, settle } from "/static/any/js/sync/disputes/disputes.js";
import { Session } from "/static/any/js/sync/session.js";
import { Store } from "/static/any/js/sync/store.js";
import { Sync } from "/static/any/js/sync/sync.js";
import { dealAt, numberInPlay } from "/static/any/js/table/model/deal.js";
import { unmarking } from "/static/any/js/table/model/last-hand.js";
import { pausingOrResuming, Timekeeper } from "/static/any/js/table/model/timekeeping.js";
import { Notices } from "/static/any/js/table/notices/notices.js";
import { MemoryStorage } from "./memory-storage.js";

let now = 0;
let phones = {};

class Phone {
  isOffline = false;
  keeper = new Timekeeper();

  constructor(view) {
    const storage = new MemoryStorage();
    const reach = async (path, body) =>
      this.isOffline ? { status: 0, body: {} } : request(path, body);
    this.sync = new Sync(new Store(() => storage), reach);
    this.sync.adopt(view);
    this.session = new Session(this.sync, view.id);
    this.notices = new Notices(this.session);
    this.draw();
  }

  get deal() {
    const { match } = this.session;
    return dealAt(match, score(match), numberInPlay(score(match)), false);
  }

  draw() {
    const { session } = this;
    session.refresh();
    const due = this.keeper.changesDue(this.deal, session.entries.length > 0, now);
    session.enterAside(due, "the clock", true);
    session.refresh();
    this.notices.look();
  }

  async talk() {
    await this.sync.send();
    await this.sync.poll(this.session.id);
    this.draw();
    await this.sync.send();
    this.draw();
  }

  enter(cells) {
    const { number, was, hand } = this.deal;
    this.session.enter({ hand: number, was, now: { ...hand, ...cells } }, "an entry");
  }

  undo() {
    if (!this.session.step("undo")) throw new Error("It could not be undone.");
  }

  pause() {
    this.session.enterAside([pausingOrResuming(this.session.match, now)], "the clock");
  }

  unmark() {
    this.session.enter(unmarking(this.session.match), "taking it back");
  }

  choose(way) {
    const dispute = disputeIn(this.session);
    settle(this.session, dispute, dispute[way]);
  }

  offline() {
    this.isOffline = true;
  }

  online() {
    this.isOffline = false;
  }
}

export function seat(view, time) {
  now = time;
  phones = { A: new Phone(view), B: new Phone(view) };
}

export function setTime(time) {
  now = time;
}

/** A phone that is asked nothing is asleep. */
export async function act(name, deed, given) {
  const phone = phones[name];
  phone.draw();
  phone[deed](given);
  phone.draw();
  await phone.talk();
  const { isHeld, entries, steps } = phone.session;
  return {
    isHeld,
    waiting: entries.length,
    undo: steps.next("undo")?.label,
    told: phone.notices.sentences,
  };
}
