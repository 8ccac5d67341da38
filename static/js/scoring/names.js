// Who a seat's name stands for. Twin of names.py, and of `clean_line` in model.py.

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are what is looked for.
/** Python's spaces, which are not quite those of `\s`. */
const SPACES = /[\p{White_Space}\x1c-\x1f]+/gu;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above.
/** Control codes and direction overrides would let a name rewrite the text around it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
// Unicode's default-ignorable characters, in two kinds, and a few more that are drawn as nothing.
const BLANK =
  "\xad\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164" +
  "\ufeff\uffa0\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}";
/** Joiners, variation selectors and tags, which shape the character before them. */
const SHAPER = "\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\u{e0000}-\u{e0fff}";
const BLANKS = new RegExp(`[${BLANK}]`, "gu");
/** They do nothing after ASCII, except in a keycap emoji. */
const IDLE_SHAPERS = new RegExp(`(^|[ -~])[${SHAPER}]+(?!\u20e3)`, "gu");
/** A flag's tags are all that tells Scotland's from England's. */
const INVISIBLE = new RegExp(`(\u{1f3f4}[\u{e0020}-\u{e007f}]+)|[${BLANK}${SHAPER}]`, "gu");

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

/** A name without what is invisible, unless an emoji or a script needs it. @param {string} text */
export const cleanName = (text) =>
  cleanLine(cleanLine(text).replace(BLANKS, "").replace(IDLE_SHAPERS, "$1"));

/** Unicode's case folding, which JavaScript lacks: ß and ẞ both become ss. @param {string} letter */
function foldCase(letter) {
  if (letter === "ı") return letter;
  if (/\p{Script=Cherokee}/u.test(letter)) return letter.toUpperCase();
  return letter.toLowerCase().toUpperCase().toLowerCase();
}

/** Names that differ only in case, spacing or invisibles are one player. @param {string} name */
export const nameKey = (name) =>
  [...name.replace(INVISIBLE, "$1").normalize("NFKC")].map(foldCase).join("").replace(SPACES, "");
