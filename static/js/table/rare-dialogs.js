// The dialogs and panels that are left out of the first load, and reached through dialog-loader.js.

// Importing the rest of the table puts it all in one chunk, which zips smaller than two.
import "./main.js";

export { showDialog } from "./dialogs/dialog.js";
export { showHand } from "./dialogs/hand.js";
export { showMenu } from "./dialogs/menu.js";
export { showPairings } from "./dialogs/pairings.js";
export { showPenalties } from "./dialogs/penalty.js";
export { showSeats } from "./dialogs/seats.js";
export { showShare } from "./dialogs/share.js";
export { showStart } from "./dialogs/starting-scores.js";
export { disputePanel } from "./panels/dispute.js";
export { recoveryPanel } from "./panels/recovery.js";
