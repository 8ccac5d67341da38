/** A small seeded generator, since Math.random takes no seed. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return { chance: (odds) => next() < odds, one: (list) => list[Math.floor(next() * list.length)] };
}
