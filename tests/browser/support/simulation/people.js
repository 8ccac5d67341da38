// What people do with their phones. `truth` is the hands as they were really played.
import { score } from "/static/any/js/scoring/fold.js";
import { disputeIn } from "/static/any/js/sync/disputes/disputes.js";
import { answerBid, answerTricks, possibleCounts } from "/static/any/js/table/model/answers.js";
import {
  bidPlaces,
  dealAt,
  nextQuestion,
  numberInPlay,
  valueAt,
} from "/static/any/js/table/model/deal.js";

const WAYS = ["keepTheirs", "useMine", "addMyOthers", "addAsNext", "toRematch", "toRematch"];

export class People {
  /** Makes each name, note and starting score one of a kind, so that it can be traced. */
  count = 0;

  constructor(random, truth) {
    Object.assign(this, { random, truth });
  }

  #deal({ session: { match } }, back = 0) {
    const sheet = score(match);
    const latest = sheet.result ? Math.max(1, match.hands.length) : numberInPlay(sheet);
    return dealAt(match, sheet, Math.max(1, latest - back), false);
  }

  #change(phone, deal, now) {
    phone.enter({ hand: deal.number, was: deal.was, now });
  }

  #isOver({ session }) {
    return Boolean(score(session.match).result);
  }

  /** Answers the keypad's next few questions. */
  play(phone, slips = 0) {
    const { random } = this;
    if (this.#isOver(phone)) return phone.rematch();
    for (let taps = random.one([1, 2, 4, 6]); taps && !this.#isOver(phone); taps--) {
      const deal = this.#deal(phone);
      const question = nextQuestion(deal);
      const truth = this.truth[(deal.number - 1) % this.truth.length];
      if (question.type === "bid") {
        const bid = random.chance(slips) ? random.one([5, 6]) : valueAt(truth, "bids", question);
        this.#change(phone, deal, answerBid(deal, question, bid).hand);
      } else {
        const [least, most] = possibleCounts(deal, question);
        const count = random.chance(slips)
          ? random.one([4, 9])
          : valueAt(truth, "tricks", question);
        const possible = Math.min(most, Math.max(least, count ?? 6));
        this.#change(phone, deal, answerTricks(deal, question, possible).hand);
      }
    }
  }

  mistapAndUndo(phone) {
    const deal = this.#deal(phone);
    const question = !this.#isOver(phone) && nextQuestion(deal);
    if (question?.type !== "bid") return;
    this.#change(phone, deal, answerBid(deal, question, 9).hand);
    phone.step("undo");
  }

  correct(phone) {
    const deal = this.#deal(phone, this.random.one([0, 0, 1]));
    const made = bidPlaces(deal).filter((place) => valueAt(deal.hand, "bids", place) !== null);
    if (made.length)
      this.#change(
        phone,
        deal,
        answerBid(deal, this.random.one(made), this.random.one([1, 2, 7])).hand,
      );
  }

  adjust(phone) {
    const deal = this.#deal(phone, this.random.one([0, 0, 1]));
    const before = deal.hand.adjustments ?? [];
    const another = { side: 1, points: this.random.one([1, 30]), note: `note ${++this.count}` };
    const adjustments =
      before.length && this.random.chance(0.4) ? before.slice(1) : [...before, another];
    this.#change(phone, deal, { ...deal.hand, adjustments });
  }

  strike(phone) {
    const deal = this.#deal(phone, this.random.one([0, 1]));
    if (deal.was) this.#change(phone, deal, { ...deal.hand, void: !deal.hand.void });
  }

  changeField(phone) {
    const { match } = phone.session;
    const field = this.random.one(["players", "start", "ended", "ended"]);
    const now = {
      players: match.players.with(this.random.one([0, 1]), `Guest ${++this.count}`),
      start: match.start.with(0, { score: this.count, bags: 0 }),
      ended: match.ended ? null : "called",
    }[field];
    phone.enter({ field, was: match[field] ?? null, now });
  }

  /** Types a score, marks or unmarks the last hand, or forfeits. */
  actRarely(phone) {
    const deal = this.#deal(phone);
    const { ended = null } = deal.match;
    const points = [++this.count, 20];
    this.random.one([
      () => this.#change(phone, deal, { ...deal.hand, bids: undefined, tricks: undefined, points }),
      () => this.#change(phone, deal, { ...deal.hand, last: !deal.hand.last || undefined }),
      () => phone.enter({ field: "ended", was: ended, now: ended ? null : "forfeit 1" }),
    ])();
  }

  /** Enters only what happened, but for a slip that is put right before the phone can send it. */
  actCarefully(phone) {
    if (phone.isOffline && phone.sync.outage && this.random.chance(0.4)) this.mistapAndUndo(phone);
    else this.play(phone);
  }

  actCarelessly(phone) {
    const play = () => this.play(phone, 0.1);
    const correct = () => this.correct(phone);
    const undo = () => phone.step("undo");
    this.random.one([
      ...[play, play, play, play, play, play, play, correct, correct, correct, undo, undo],
      () => phone.step("redo"),
      () => this.mistapAndUndo(phone),
      () => this.adjust(phone),
      () => this.adjust(phone),
      () => this.strike(phone),
      () => this.changeField(phone),
      () => this.changeField(phone),
    ])();
  }

  answer(phone) {
    const dispute = disputeIn(phone.session);
    if (!dispute.disputed) throw new Error(`Nothing to choose: ${dispute.held.error}`);
    phone.choose(this.random.one(WAYS.filter((way) => dispute[way])));
  }

  /** As the rule pages do, which need the server. */
  changeOfRules({ session: { view } }) {
    const was = view.match.rules;
    const other = this.random.one([
      { nil: { ...was.nil, points: was.nil.points ? null : 100 } },
      { bags: { ...was.bags, points: 1 - was.bags.points } },
      { end: { ...was.end, target: was.end.target === 100 ? 200 : 100 } },
    ]);
    const body = { id: `rules-${++this.count}`, field: "rules", was, now: { ...was, ...other } };
    return { path: `/matches/${view.id}/changes`, body };
  }
}
