// The club's players' colours and initials. Only the seats show them, so the table's page leaves them out.
/** @import { Session } from "../../sync/session.js" */
import { nameKey } from "../../scoring/names.js";
import { badge } from "../../ui/badge.js";

/** @type {{name: string, colour: number, initials: string}[]} */
let looks = [];

/** Nothing for someone who is new to the club. @param {string} name */
export const badgeOf = (name) => badge(looks.find((each) => nameKey(each.name) === nameKey(name)));

/** With no signal, the seats do without. @param {Session} session */
export async function fetchBadges({ id }) {
  try {
    looks = (await (await fetch(`/matches/${id}/badges`)).json()).players ?? looks;
  } catch {}
}
