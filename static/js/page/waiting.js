// Sends what waits in the outbox, and says so at the top of the page until it has gone.
import { sideName, sidesOf } from "../scoring/match.js";
import { entryCount } from "../scoring/words.js";
import { request } from "../sync/api.js";
import { Store } from "../sync/store.js";
import { Sync } from "../sync/sync.js";
import { handOver } from "../sync/table-link.js";
import { build, h, morph } from "../ui/dom.js";

const RETRY_MS = 2000;

const sync = new Sync(new Store(), request);
const notices = build(h("div", { class: "stack", role: "status" }));
/** Each keeps its notice once it is sent, to say so. @type {Set<string>} */
const matchIds = new Set();
/** Those whose table had moved on. @type {Set<string>} */
const handedOver = new Set();
const unsentMatch = sync.outbox
  .entries()
  .find(({ create, matchId }) => create && location.pathname === `/matches/${matchId}`);

/** @param {string} id */
function notice(id) {
  const waiting = sync.outbox.entries(id);
  const match = sync.view(id)?.match;
  const sides = match
    ? sidesOf(match.rules)
        .map((side) => sideName(match, side))
        .join(" v ")
    : "A match";
  const held = waiting.find((entry) => entry.held)?.held;
  let state = "everything that waited on this phone is now saved.";
  if (waiting[0]?.recover) state = "this phone has scores that the server has lost.";
  else if (held?.code === "link_replaced")
    state = `${entryCount(waiting.length)} will be sent once you scan the table’s new card.`;
  else if (held) state = `${entryCount(waiting.length)} could not be saved.`;
  else if (waiting.length) state = `${entryCount(waiting.length)} to send, kept on this phone.`;
  else if (handedOver.has(id)) state = "the table had moved on, so the organiser has your entries.";
  // While anything waits, the server may not show the match, but this device's copy does.
  const href = waiting.length ? `/offline?match=${id}` : sync.path(id);
  return h(
    "a",
    { class: `notice waiting${held ? " problem" : ""}`, href },
    h("span", {}, h("bdi", {}, sides), `: ${state}`),
    h("b", {}, "Open"),
  );
}

sync.onChange = () => {
  for (const { matchId } of sync.outbox.entries()) matchIds.add(matchId);
  if (matchIds.size && !notices.isConnected) document.querySelector("main")?.prepend(notices);
  morph(notices, [...new Set([...matchIds].map((id) => sync.realId(id)))].map(notice));
  if (unsentMatch && sync.view(sync.realId(unsentMatch.matchId))?.revision) {
    location.replace(`/matches/${sync.realId(unsentMatch.matchId)}`);
  }
};
// This page may be the first since joining the club again.
sync.outbox.release(({ held }) => held?.status === 404);
sync.onChange();
sync.send();
sync.recovery.check();
setInterval(async () => {
  await sync.send();
  for (const id of await handOver(sync)) handedOver.add(id);
  if (handedOver.size) sync.onChange();
}, RETRY_MS);
