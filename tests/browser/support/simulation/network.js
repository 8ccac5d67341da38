// Carries the phones' requests to the real server, one at a time, in an order that a seed controls.
import { request } from "/static/any/js/sync/api.js";

const NO_ANSWER = { status: 0, body: {} };

export async function letPhonesRun() {
  for (let turn = 0; turn < 30; turn++) await null;
}

export class Network {
  requests = [];
  replies = [];

  constructor(random, journal) {
    Object.assign(this, { random, journal });
  }

  /** One page's way to the server. A page that has closed never hears its answer. */
  connect(phone, isOpen) {
    return (path, body) =>
      new Promise((resolve) => {
        if (phone.isOffline) return resolve(NO_ANSWER);
        const answer = (reply) => {
          if (!isOpen()) return;
          const { match, revision } = reply.body;
          // A create names the match that the phone meant, which the server may know by another id.
          const meant = match && body?.rules ? body.id : undefined;
          if (match)
            this.journal.push({ is: "heard", phone: phone.name, id: match.id, revision, meant });
          resolve(reply);
        };
        this.requests.push({ phone, path, body, answer, askedAt: this.journal.length });
      });
  }

  /** What was on its way may still arrive, but its answer will not. */
  cutOff(phone) {
    phone.isOffline = true;
    for (const each of [...this.requests, ...this.replies]) {
      if (each.phone === phone) this.#giveUpOn(each);
    }
  }

  #giveUpOn(sent) {
    sent.answer(NO_ANSWER);
    Object.assign(sent, { answer() {}, isGivenUp: true });
  }

  #takeFrom(list, chosen = this.random.one(list)) {
    return list.splice(list.indexOf(chosen), 1)[0];
  }

  /** Every state that the server reaches is written down, with who brought it about. */
  async serve({ phone, path, body, askedAt }) {
    const reply = await request(path, body);
    if (reply.status >= 500 || !reply.status) throw new Error(`${path}: ${JSON.stringify(reply)}`);
    if (body && reply.status < 300) {
      const { match, revision } = reply.body;
      const by = { phone: phone?.name, askedAt, sent: body };
      this.journal.push({ is: "stored", id: match.id, revision, match, ...by });
    }
    return reply;
  }

  async carry(isRough) {
    const { random } = this;
    const fault = (odds, names) => {
      const name = isRough && random.chance(odds) && random.one(names);
      if (name) this.journal.push({ is: "fault", name });
      return name;
    };
    if (this.replies.length && (!this.requests.length || random.chance(0.7))) {
      const { answer, reply } = this.#takeFrom(this.replies);
      answer(fault(0.1, ["lost"]) ? NO_ANSWER : reply);
    } else if (this.requests.length) {
      const sent = this.#takeFrom(this.requests);
      const name = fault(0.15, ["dropped", "repeated", "delayed"]);
      if (name === "dropped" || name === "delayed") this.#giveUpOn(sent);
      else {
        const reply = await this.serve(sent);
        this.replies.push({ ...sent, reply });
      }
      if (name === "repeated" || name === "delayed")
        this.requests.push({ ...sent, answer() {}, isGivenUp: true });
    }
    await letPhonesRun();
  }

  /** A request may outlast a phone's patience, but not the time that a person takes over a question. */
  async landStragglers(phone) {
    for (const each of this.requests.filter((sent) => sent.phone === phone && sent.isGivenUp))
      await this.serve(this.#takeFrom(this.requests, each));
  }

  async calmDown() {
    await letPhonesRun();
    for (let count = 0; this.requests.length || this.replies.length; count++) {
      if (count > 1000) throw new Error("The phones never stopped asking.");
      await this.carry(false);
    }
  }
}
