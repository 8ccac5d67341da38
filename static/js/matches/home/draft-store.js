// Where the start form's draft is kept. Other pages may import this.
import { Store } from "../../sync/store.js";

export const KEY = "start-form";
export const store = new Store(() => sessionStorage);

/** Takes out fields that a later choice has overruled. @param {string[]} names */
export function dropFromDraft(names) {
  const draft = store.get(KEY);
  if (!draft) return;
  for (const name of names) delete draft.values[name];
  store.set(KEY, draft);
}
