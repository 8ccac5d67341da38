// How much of a name shows in each tight spot. It is worked out from the sizes in totals.css and
// keypad.css, because measuring the page during a tap would force an early layout.
/** @import { Match } from "../../scoring/types.js" */
import { memo } from "../../scoring/memo.js";
import { shortName } from "../../ui/short-names.js";

/** @typedef {{isLong: boolean, shortForms: Record<string, string>[]}} Fitting */

const { fontSize, fontFamily } = getComputedStyle(document.body);
const ZOOM = Number.parseFloat(fontSize) / 16;
const PANEL = innerWidth > innerHeight ? innerWidth / 2 : innerWidth;
/** A tablet's or a laptop's type is larger, which comes to a phone's type in less room. */
const WIDTH =
  innerWidth >= 640 && innerHeight >= 592 ? Math.min(PANEL * 0.56, 400) : Math.min(PANEL, 448) - 20;
/** What a prompt's verb, hint and gaps take. */
const BESIDE_PROMPT = 160 * ZOOM;
const AMPERSAND = 17 * ZOOM;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** The display face may not have come yet, so its stand-in is measured, with some to spare. */
const [DISPLAY, TEXT] = ['700 104px "Fraunces stand-in", serif', `700 100px ${fontFamily}`];

/** @type {(room: number, size: number, font?: string) => (text: string) => boolean} */
const fitsIn =
  (room, size, font = DISPLAY) =>
  (text) => {
    ruler.font = font;
    return (ruler.measureText(text).width / 100) * size * ZOOM <= room;
  };
/** The inside of one of a row of boxes. @param {number} count */
const box = (count) => (WIDTH + 4) / count - 11;

/** @type {ReturnType<typeof memo<Map<string, Fitting>>>} */
const fittings = /* @__PURE__ */ memo();

/**
 * Whether names that stand together need small type, and each one's attributes for the styles,
 * which show a shorter name wherever a cut would make it another's.
 * @param {Match} match @param {string[]} parts
 */
export function fitting(match, parts) {
  const known = fittings(match.players, [match.rules, match.teams], () => new Map());
  const found = known.get(parts.join("\n")) ?? fit(match, parts);
  known.set(parts.join("\n"), found);
  return found;
}

/** @param {Match} match @param {string[]} parts @returns {Fitting} */
export function fit({ rules: { table }, players, teams }, parts) {
  const total = WIDTH / table.sides - (table.sides > 2 ? 6 : 16);
  const isLong = !fitsIn(
    total,
    Math.min(18, (WIDTH / table.sides / ZOOM) * 0.18),
  )(parts.join(" & "));
  const ampersands = (parts.length - 1) * AMPERSAND;
  const chip = box(parts.length > 1 ? table.sides : table.players);
  const spots = Object.entries({
    "data-total": fitsIn(total - (ampersands && AMPERSAND), [14, 14, 11, 11, 11][table.sides - 2]),
    "data-chip": fitsIn((chip - ampersands) / parts.length, table.players > 4 ? 11 : 13, TEXT),
    "data-prompt": fitsIn(
      (WIDTH - BESIDE_PROMPT - ampersands) / parts.length,
      ampersands ? 14 : 19,
    ),
  });
  const shortForms = parts.map((name) => {
    const rivals = teams?.includes(name) ? teams.filter(Boolean) : players;
    const forms = spots.map(([spot, fits]) => [spot, shortName(name, rivals, fits)]);
    return Object.fromEntries(forms.filter(([, short]) => short !== name));
  });
  return { isLong, shortForms };
}
