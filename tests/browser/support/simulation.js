// Three phones run the real sync code against the real server, over a network that a seed controls.
import { score } from "/static/any/js/scoring/fold.js";
import { request } from "/static/any/js/sync/api.js";
import { Session } from "/static/any/js/sync/session.js";
import { Store } from "/static/any/js/sync/store.js";
import { Sync } from "/static/any/js/sync/sync.js";
import { answerBid, answerTricks, possibleCounts } from "/static/any/js/table/model/answers.js";
import {
  bidPlaces,
  dealAt,
  nextQuestion,
  numberInPlay,
  valueAt,
} from "/static/any/js/table/model/deal.js";
import { MemoryStorage } from "./memory-storage.js";
import { seeded } from "./seeded.js";

const NO_ANSWER = { status: 0, body: {} };
const STEPS = 80;

async function letPhonesRun() {
  for (let turn = 0; turn < 20; turn++) await null;
}

class Simulation {
  requests = [];
  replies = [];
  entries = new Map();
  disputed = new Set();
  faults = { dropped: 0, lost: 0, repeated: 0, delayed: 0, reloads: 0 };
  ways = [];
  notes = 0;

  /** `truth` is the hands as they were really played. Careless phones stray from it. */
  constructor(seed, view, truth, careless) {
    Object.assign(this, { random: seeded(seed), id: view.id, truth, careless });
    this.phones = [0, 1, 2].map(() => this.load({ storage: new MemoryStorage() }, view));
  }

  load(phone, view) {
    const send = (path, body) =>
      new Promise((answer) => {
        // A page that was reloaded never hears its answer.
        this.requests.push({ path, body, answer: (reply) => phone.sync === sync && answer(reply) });
      });
    const sync = new Sync(new Store(() => phone.storage), send);
    if (view) sync.adopt(view);
    return Object.assign(phone, { sync, session: new Session(sync, this.id) });
  }

  takeFrom(list) {
    return list.splice(list.indexOf(this.random.one(list)), 1)[0];
  }

  act({ session, sync }) {
    const { random } = this;
    session.refresh();
    if (session.dispute) this.settle(session);
    else if (this.careless && random.chance(0.1))
      session.step(random.one(["undo", "undo", "redo"]));
    else this.enter(session);
    session.refresh();
    for (const { id, change, about } of session.entries) this.entries.set(id, { ...change, about });
    sync.send();
  }

  enter(session) {
    const { random } = this;
    const sheet = score(session.match);
    const slips = this.careless && random.chance(0.3);
    const inPlay = numberInPlay(sheet);
    const number = slips && inPlay > 1 && random.chance(0.3) ? inPlay - 1 : inPlay;
    const [deal, truth] = [dealAt(session.match, sheet, number, false), this.truth[number - 1]];
    if (!truth) return;
    const unbid = bidPlaces(deal).filter((place) => valueAt(deal.hand, "bids", place) === null);
    const question = unbid.length
      ? { type: "bid", ...random.one(unbid) }
      : (nextQuestion(deal) ?? { type: "bid", ...random.one(bidPlaces(deal)) });
    let now;
    if (random.chance(0.2)) {
      const adjustment = { side: 0, points: 1, note: `note ${this.notes++}` };
      now = { ...deal.hand, adjustments: [...(deal.hand.adjustments ?? []), adjustment] };
    } else if (slips && random.chance(0.1)) {
      now = { ...deal.hand, void: true };
    } else if (question.type === "bid") {
      now = answerBid(
        deal,
        question,
        slips ? random.one([5, 6]) : valueAt(truth, "bids", question),
      ).hand;
    } else {
      const [least, most] = possibleCounts(deal, question);
      const count = slips ? random.one([4, 9]) : valueAt(truth, "tricks", question);
      now = answerTricks(deal, question, Math.min(most, Math.max(least, count ?? 6))).hand;
    }
    session.enter({ hand: number, was: deal.was, now }, "an entry");
  }

  settle(session) {
    const { dispute } = session;
    const way = this.random.one(
      ["keepTheirs", "useMine", "addMyOthers", "addAsNext"].filter((each) => dispute[each]),
    );
    for (const { id } of dispute.entries) this.disputed.add(id);
    this.ways.push(way);
    session.settle(dispute, dispute[way]);
  }

  async carryRequest(isRough) {
    const sent = this.takeFrom(this.requests);
    const fault =
      isRough && this.random.chance(0.3) && this.random.one(["dropped", "repeated", "delayed"]);
    if (fault) this.faults[fault] += 1;
    if (fault === "repeated" || fault === "delayed") this.requests.push({ ...sent, answer() {} });
    if (fault === "dropped" || fault === "delayed") sent.answer(NO_ANSWER);
    else this.replies.push({ ...sent, reply: await request(sent.path, sent.body) });
  }

  carryReply(isRough) {
    const { answer, reply } = this.takeFrom(this.replies);
    const isLost = isRough && this.random.chance(0.2);
    this.faults.lost += Number(isLost);
    answer(isLost ? NO_ANSWER : reply);
  }

  async run() {
    const { random, phones } = this;
    for (let step = 0; step < STEPS; step++) {
      const phone = random.one(phones);
      if (random.chance(0.03)) {
        this.faults.reloads += 1;
        this.load(phone);
      } else if (random.chance(0.2)) this.act(phone);
      else if (random.chance(0.06)) phone.sync.poll(this.id);
      else if (this.replies.length && random.chance(0.5)) this.carryReply(true);
      else if (this.requests.length) await this.carryRequest(true);
      else phone.sync.send();
      await letPhonesRun();
    }
    for (let round = 0; phones.some(({ sync }) => sync.outbox.entries().length); round++) {
      if (round > 50) throw new Error("An outbox never emptied.");
      for (const phone of phones) {
        phone.session.refresh();
        if (phone.session.dispute) this.act(phone);
        phone.sync.send();
      }
      await this.calmDown();
    }
    await this.calmDown();
    for (const { sync } of phones) sync.poll(this.id);
    await this.calmDown();
    for (const { session } of phones) session.refresh();
    return JSON.stringify({
      sheets: phones.map(({ session }) => score(session.match)),
      entries: Object.fromEntries(this.entries),
      disputed: [...this.disputed],
      faults: this.faults,
      ways: this.ways,
      notes: this.notes,
    });
  }

  async calmDown() {
    await letPhonesRun();
    while (this.requests.length || this.replies.length) {
      if (this.replies.length) this.carryReply(false);
      else await this.carryRequest(false);
      await letPhonesRun();
    }
  }
}

export const simulate = (...given) => new Simulation(...given).run();
