// A hand that names no dealer follows the one before, so changing one hand could move every later deal.
/** @import { Change, Match } from "./types.js" */

/** Each hand's dealer. A struck hand has one too, but does not pass the deal on. @param {Match} match */
function dealersOf({ rules, hands }) {
  let next = rules.table.players - 1;
  return hands.map((hand) => {
    const dealer = hand.dealer ?? next;
    if (!hand.void) next = (dealer + 1) % rules.table.players;
    return dealer;
  });
}

/**
 * The fewest further changes that leave every hand with the dealer it had. The next deal follows
 * the last hand, so it stays too.
 * @param {Match} before @param {Match} after
 * @param {number} [subject] the hand that was changed, which may have been given another dealer
 * @returns {Change[]}
 */
export function keepDealers(before, after, subject) {
  const dealt = dealersOf(before);
  const hands = [...after.hands];
  const changes = [];
  let dealers = dealersOf(after);
  for (const [index, was] of after.hands.slice(0, dealt.length).entries()) {
    const isMeant = index + 1 === subject && was.dealer !== before.hands[index].dealer;
    if (isMeant || dealers[index] === dealt[index]) continue;
    hands[index] = { ...was, dealer: dealt[index] };
    changes.push({ hand: index + 1, was, now: hands[index] });
    dealers = dealersOf({ ...after, hands });
  }
  return changes;
}
