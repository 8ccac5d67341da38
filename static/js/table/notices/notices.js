// What others have changed of what this phone showed, in words. It touches no DOM.
/** @import { Match, Rules } from "../../scoring/types.js" */
/** @import { Difference } from "./differences.js" */
import { firstFault } from "../../scoring/check.js";
import { score } from "../../scoring/fold.js";
import { sideName } from "../../scoring/match.js";
import { same } from "../../scoring/merge.js";
import { capitalised, number } from "../../scoring/words.js";
import { sameRules } from "../../sync/same-rules.js";
import { rulesFromTheStart, rulesWhen } from "../model/carrying-on.js";
import { lastHand } from "../model/last-hand.js";
import { differences } from "./differences.js";
import { Witness } from "./witness.js";

/** `lines` are the server's words for it, once fetched. @typedef {{was: Rules, wasCarriedOn?: boolean, wasWaived?: number | null, effect: string, lines?: string[]}} RulesNotice */

export class Notices extends Witness {
  get rules() {
    const { rules } = this.seen;
    return rules && !sameRules(rules.was, this.session.match.rules) ? rules : undefined;
  }

  /** Word of the clock or the last hand is stale once the match is over, or the mark has moved. */
  get #changes() {
    const { match } = this.session;
    const isOver = score(match).result;
    return this.seen.changes.filter(({ key, to }) => {
      if (key === "last") return !isOver && Number(to) === lastHand(match);
      return key !== "clock" || (to && !isOver);
    });
  }

  get sentences() {
    const changes = this.#changes;
    const start = changes.filter(({ key }) => key === "carried_on" || key.startsWith("start "));
    return changes.flatMap((each) => {
      if (!start.includes(each)) return sentence(this.session.match, each);
      return each === start.at(-1) ? startSentence(this.session.match, start) : [];
    });
  }

  get areUnread() {
    return Boolean(this.rules) || this.#changes.length > 0;
  }

  look() {
    super.look();
    const { untold } = this.seen;
    if (!untold) return;
    for (const { before, now } of untold) this.#tell(before, now);
    this.keep({ untold: undefined });
  }

  /** @param {Match} before @param {Match} match */
  #tell(before, match) {
    const { seen } = this;
    const changes = differences(before, match).reduce(withDifference, seen.changes);
    const isAsBefore =
      sameRules(before.rules, match.rules) &&
      !before.carried_on === !match.carried_on &&
      same(before.waived_minimum, match.waived_minimum);
    const since = seen.rules ?? {
      was: before.rules,
      wasCarriedOn: before.carried_on,
      wasWaived: before.waived_minimum,
    };
    const rules = isAsBefore ? seen.rules : rulesNotice(since, before, match);
    this.keep({ changes, rules });
  }

  /** @param {RulesNotice} notice @param {string[]} lines */
  explain(notice, lines) {
    if (same(notice, this.rules)) this.keep({ rules: { ...notice, lines } });
  }

  /** @param {{keepRules?: boolean}} [options] */
  dismiss({ keepRules } = {}) {
    if (this.areUnread) this.keep({ changes: [], rules: keepRules ? this.rules : undefined });
  }
}

/** A cell that changes twice has one notice, and none once it is back as it was. @param {Difference[]} told @param {Difference} fresh */
function withDifference(told, fresh) {
  const earlier = told.find(({ key }) => key === fresh.key);
  if (!earlier) return fresh.isOrdinary ? told : [...told, fresh];
  const others = told.filter((each) => each !== earlier);
  return earlier.from === fresh.to ? others : [...others, { ...fresh, from: earlier.from }];
}

/** The rules less what carrying on did to them, which is told with the starting scores. @param {Rules} rules @param {boolean} [carriedOn] @param {number | null} [waived] */
const asChosen = (rules, carriedOn, waived) =>
  rulesFromTheStart({
    rules: carriedOn ? rulesWhen(rules, rules.bidding.first_hand !== "bid") : rules,
    waived_minimum: waived ?? undefined,
  });

/** @param {Omit<RulesNotice, "effect">} since @param {Match} before @param {Match} now @returns {RulesNotice | undefined} */
function rulesNotice({ was, wasCarriedOn, wasWaived }, before, now) {
  if (
    sameRules(
      asChosen(was, wasCarriedOn, wasWaived),
      asChosen(now.rules, now.carried_on, now.waived_minimum),
    )
  )
    return undefined;
  // Hands played since may use a bid that the old rules lack.
  const underOld = { ...now, rules: was };
  const old = score(firstFault(underOld) ? before : underOld).totals;
  const moved = score(now).totals.flatMap((total, side) =>
    total === old[side]
      ? []
      : `${sideName(now, side)} from ${number(old[side])} to ${number(total)}`,
  );
  return {
    was,
    wasCarriedOn,
    wasWaived,
    effect: moved.length ? `Totals: ${moved.join(", ")}.` : "That changes no total.",
  };
}

/** Starting scores are entered together, and may carry the match on. @param {Match} match @param {Difference[]} start */
function startSentence(match, start) {
  const carried = start.find(({ key }) => key === "carried_on");
  if (!carried && start.length === 1) return sentence(match, start[0]);
  const scores = start.flatMap(({ side, from, to }) =>
    side === undefined ? [] : `${sideName(match, side)} from ${from} to ${to}`,
  );
  const news = scores.length
    ? `The starting scores changed (${scores.join(", ")})`
    : `The match now counts as ${carried?.to}`;
  const bidding = match.rules.bidding.first_hand === "bid" ? "is bid" : "bids itself";
  return carried ? `${news}, and the first hand ${bidding}.` : `${news}.`;
}

/** @param {Match} match @param {Difference} difference */
function sentence({ clock }, { key, hand, what, from, to }) {
  if (key === "clock") return `The clock was ${to}.`;
  if (key === "last" && !to) return `Hand ${from} is no longer the last hand.`;
  if (key === "last") return `${clock?.marked ? "Time is up. " : ""}Hand ${to} is the last hand.`;
  if (key === "ended") return `The match was ${to ?? `reopened, after being ${from}`}.`;
  const subject = capitalised([hand && `hand ${hand}`, what].filter(Boolean).join(": "));
  if (from === null) return `${subject} (${to}) was added.`;
  if (to === null) return `${subject} (${from}) was removed.`;
  return `${subject} changed from ${from} to ${to}.`;
}
