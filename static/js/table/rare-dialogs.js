// The dialogs, and all else that scoring can do without at first. They are reached through dialog-loader.js.

// Importing the rest of the table puts it all in one chunk, which zips smaller than two.
import "./main.js";
import styles from "../../css/table/rare.css";
import { addStyles } from "../ui/styles.js";
import { followChances } from "./chances-loader.js";
import { followEvent } from "./event-loader.js";

export { showDialog } from "./dialogs/dialog.js";
export { correctFromReview } from "./dialogs/hands/from-review.js";
export { showHand } from "./dialogs/hands/hand.js";
export { showPenalties } from "./dialogs/hands/penalty.js";
export { showMenu } from "./dialogs/menu.js";
export { showPairings } from "./dialogs/pairings.js";
export { showSeats } from "./dialogs/seats.js";
export { showShare } from "./dialogs/share.js";
export { showStart } from "./dialogs/starting-scores.js";
export { whoIsNextButton } from "./event-loader.js";
export { fan, story } from "./moments/flourish.js";
export { markMoment } from "./moments/moments.js";
export { dismissIfRead, drawNotices } from "./notices/draw.js";
export { Notices } from "./notices/notices.js";
export { nowBox } from "./now/now.js";
export { disputePanel } from "./panels/dispute.js";
export { recoveryPanel } from "./panels/recovery.js";
export { whyShutOut } from "./sheet/shut-out.js";

addStyles(styles);

/** Call at every drawing. @param {import("./types.js").Table} table */
export function follow(table) {
  followEvent(table);
  followChances(table);
}
