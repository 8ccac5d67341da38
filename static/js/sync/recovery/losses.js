/** @import { Store } from "../store.js" */
/** @import { Loss, Request, View } from "../types.js" */

const MOST_COPIES = 50;

/**
 * Asks which of this device's copies hold something that the server has lost, as after a restore.
 * @param {Store} store @param {Request} request
 * @returns {Promise<{copy: View, loss?: Loss}[] | null>} null if the server did not say
 */
export async function askForLosses(store, request) {
  /** @type {View[]} */
  const copies = store
    .all("view:")
    .map((view) => store.get(`replaced:${view.id}`) ?? view)
    // What release 0.1.0 kept may be of a match that was erased without a trace.
    .filter(({ club, last_change }) => club && last_change !== undefined)
    .slice(0, MOST_COPIES);
  if (!copies.length) return [];
  const query = new URLSearchParams(
    copies.map(({ club, id, last_change }) => ["held", `${club}/${id}/${last_change ?? ""}`]),
  );
  const { losses } = (await request(`/losses?${query}`)).body;
  const found = losses && new Map(Object.entries(losses));
  return found ? copies.map((copy) => ({ copy, loss: found.get(copy.id) })) : null;
}
