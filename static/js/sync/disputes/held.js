// The little that sending must know of a dispute. The ways out of one load later.
/** @import { Change } from "../../scoring/types.js" */
/** @import { Held, Queued, View } from "../types.js" */
import { verdictOn } from "../backlog.js";

/** @param {Held | undefined} held */
export const isAboutContent = (held) => held?.status === 409 || held?.status === 422;

/** Whether the two versions of what is held have come to be the same, or the other charge has gone. @param {View | null} view @param {Queued[]} entries */
export function isMoot(view, entries) {
  const [first] = entries;
  if (!view || !first?.change || !isAboutContent(first.held)) return false;
  const { isIdle, held } = verdictOn(view.match, entries);
  return isIdle || (first.held?.code === "charged_meanwhile" && held?.code !== first.held.code);
}

/** @param {Change} change */
export const labelOf = ({ hand, field }) => (hand ? `hand ${hand}` : `the ${field}`);
