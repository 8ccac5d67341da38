// What events add to the table screen, and the page of a table with no game. See event-loader.js.
/** @import { kit } from "../event-loader.js" */
/** @import { Table } from "../types.js" */
import styles from "../../../css/table/event.css";
import { addStyles } from "../../ui/styles.js";
import { EventTable } from "./event-table.js";
import { waitForGame } from "./idle.js";
import { ui } from "./kit.js";

/** @param {Table} table @param {typeof kit} lent */
export function joinTable(table, lent) {
  Object.assign(ui, lent);
  addStyles(styles);
  return new EventTable(table);
}

const idle = document.getElementById("idle-table");
if (idle) waitForGame(idle);
