// What has been typed into the start form, kept while this tab visits other pages.
import { KEY, store } from "./draft-store.js";
import { control, usual } from "./form.js";

/** @typedef {Record<string, string | boolean>} Values by the name of each field */

/** A phone keeps a tab for weeks, and another evening has other players. */
const LASTS_MS = 3 * 60 * 60 * 1000;

/** @param {Set<string>} names of the fields to keep */
export function keepDraft(names) {
  const values = [...names].map((name) => {
    const { type, checked, value } = control(name);
    return [name, type === "checkbox" ? checked : value];
  });
  if (!values.length) return;
  const club = control("club").value;
  store.set(KEY, { club, usual, at: Date.now(), values: Object.fromEntries(values) });
}

/** @returns {Values} */
export function keptDraft() {
  const draft = store.get(KEY);
  if (!draft || Date.now() - draft.at > LASTS_MS) return {};
  // A draft from before there was a club follows its device into one: saving rules makes it.
  if (draft.club && draft.club !== control("club").value) return {};
  // Rules that were saved, or made the default, on the way are the later choice.
  return draft.usual === usual ? draft.values : { ...draft.values, rules: "" };
}

export const dropDraft = () => store.remove(KEY);
