// Who a seat's name stands for. Twin of names.py, and of `clean_line` in model.py.

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are what is looked for.
/** Python's spaces, which are not quite those of `\s`. */
const SPACES = /[\p{White_Space}\x1c-\x1f]+/gu;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above.
/** Control codes and direction overrides would let a name rewrite the text around it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** @param {number} seat */
export const placeholder = (seat) => `Player ${seat + 1}`;

/** @param {string} name */
export const isPlaceholder = (name) => /^player [1-6]$/i.test(name);

/** What a seat is called once `name` is typed for it. @param {string} name @param {number} seat */
export const seatName = (name, seat) => (name && !isPlaceholder(name) ? name : placeholder(seat));

/** @param {string} text */
export const cleanLine = (text) =>
  text
    .replace(SPACES, " ")
    .replace(UNPRINTABLE, "")
    .normalize("NFC")
    .split(" ")
    .filter(Boolean)
    .join(" ");

/** Unicode's case folding, which JavaScript lacks: ß and ẞ both become ss. @param {string} letter */
function foldCase(letter) {
  if (letter === "ı") return letter;
  if (/\p{Script=Cherokee}/u.test(letter)) return letter.toUpperCase();
  return letter.toLowerCase().toUpperCase().toLowerCase();
}

/** Names that differ only in case or spacing are one player. @param {string} name */
export const nameKey = (name) =>
  [...name.normalize("NFKC")].map(foldCase).join("").replace(SPACES, "");
