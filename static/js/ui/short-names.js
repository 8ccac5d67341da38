// A name that does not fit loses its end, which may be all that tells it from another.

/** @param {string} text */
const plain = (text) => text.toLowerCase();

/**
 * The name itself if what shows of it is nobody else's. Otherwise, the first of these that is:
 * one of its words ("Josephine"), its two ends ("Chri…ine"), or its place and name ("2 Chris").
 * @param {string} name @param {string[]} names everyone's @param {(text: string) => boolean} fits
 */
export function shortName(name, names, fits) {
  if (fits(name)) return name;
  const others = names.filter((other) => other !== name).map(plain);
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  /** @param {number} count */
  const first = (count) => letters.slice(0, count).join("").trimEnd();
  /** @param {string} start @param {string} end */
  const isOwn = (start, end = "") =>
    !others.some((other) => other.startsWith(plain(start)) && other.endsWith(plain(end)));

  let shown = 1;
  while (shown < letters.length && fits(`${first(shown + 1)}…`)) shown += 1;
  if (isOwn(first(shown))) return name;

  const taken = new Set(others.flatMap((other) => other.split(" ")));
  const word = name.split(" ").find((each) => each[1] && !taken.has(plain(each)) && fits(each));
  if (word) return word;

  for (let count = 2; count < Math.min(shown + 2, letters.length); count++) {
    const end = letters.slice(-count).join("").trimStart();
    let kept = shown;
    while (kept && !fits(`${first(kept)}…${end}`)) kept -= 1;
    if (kept && isOwn(first(kept), end)) return `${first(kept)}…${end}`;
  }
  return `${names.indexOf(name) + 1} ${name}`;
}
