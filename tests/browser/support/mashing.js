// Presses random keys on the real keypads, to enter hands and then to correct them.
import { applyChange } from "/static/any/js/scoring/changes.js";
import { score } from "/static/any/js/scoring/fold.js";
import { correctionKeypad as keypad } from "/static/any/js/table/keypads/correcting.js";
import {
  bidPlaces,
  dealAt,
  nextQuestion,
  numberInPlay,
  trickPlaces,
} from "/static/any/js/table/model/deal.js";
import { build } from "/static/any/js/ui/dom.js";
import { seeded } from "./seeded.js";

/** Presses keys until one answers the question. */
function press(random, deal, question) {
  let answer;
  const asker = {
    page: "",
    turnTo(page) {
      asker.page = page;
    },
    switchByPlayer() {},
    answer(given) {
      answer = given;
    },
  };
  while (!answer) {
    const keys = [...build(keypad(deal, question, asker)).querySelectorAll("button:enabled")];
    const rare = keys.filter((key) => Number.isNaN(Number(key.dataset.key)));
    random.one(rare.length && random.chance(0.3) ? rare : keys).click();
  }
  return answer;
}

function save(match, deal, hand) {
  const outcome = applyChange(match, { hand: deal.number, was: deal.was, now: hand });
  if (outcome.error) throw new Error(`${outcome.error} ${JSON.stringify([deal.was, hand])}`);
  return outcome.match;
}

export function mash(start, seed) {
  const random = seeded(seed);
  let match = start;
  const dealOf = (number) => dealAt(match, score(match), number, random.chance(0.3));
  for (let taps = 0; taps < 30 && !score(match).result; taps++) {
    const deal = dealOf(numberInPlay(score(match)));
    match = save(match, deal, press(random, deal, nextQuestion(deal)).hand);
  }
  const finished = score(match).hands.flatMap(({ state }, index) =>
    state === "scored" ? index + 1 : [],
  );
  for (let corrections = 0; corrections < 6; corrections++) {
    let deal = dealOf(random.one(finished));
    let question = random.one([
      ...bidPlaces(deal).map((place) => ({ type: "bid", ...place })),
      ...trickPlaces(deal).map((place) => ({ type: "tricks", ...place })),
    ]);
    while (question) {
      const { hand, followUp } = press(random, deal, question);
      deal = { ...deal, hand };
      question = followUp ?? nextQuestion(deal);
    }
    match = save(match, deal, deal.hand);
  }
  return JSON.stringify({ match, sheet: score(match) });
}
