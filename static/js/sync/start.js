/** @import { Match } from "../scoring/types.js" */
/** @import { Outbox } from "./outbox.js" */
import { newId } from "./outbox.js";

/**
 * Starts a match on this device, to be sent like any other entry. Gives its id.
 * @param {Outbox} outbox @param {Match} match @param {string | null | undefined} club
 */
export function startMatch(outbox, match, club) {
  const id = newId();
  const create = { ...match, id, played_at: new Date().toISOString() };
  outbox.add({ matchId: id, create, club, label: "the new match" });
  return id;
}
