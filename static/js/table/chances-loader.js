// Fetches what shows the chances to win, on a phone that has asked for them.
/** @import { Store } from "../sync/store.js" */
/** @import { Table } from "./types.js" */
/** @import * as ChancesBundle from "./chances.js" */
import { importPatiently } from "./lazy.js";

/** @type {Promise<typeof ChancesBundle> | undefined} */
let loading;

/** @param {Store} store */
export const showsChances = (store) => Boolean(store.get("chances"));

/** @param {Table} table @param {boolean} wanted */
export function setShowsChances(table, wanted) {
  table.session.sync.store.set("chances", wanted);
  followChances(table);
}

/** Call at every drawing. @param {Table} table */
export function followChances(table) {
  const wanted = () => showsChances(table.session.sync.store);
  if (wanted()) loading ??= importPatiently("chances");
  loading?.then(({ lookSoon }) => lookSoon(table, wanted));
}
