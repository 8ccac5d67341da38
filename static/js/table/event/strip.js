// The line under the bar: the event, round and table, or in rise and fly who is up next.
/** @import { EventTable } from "./event-table.js" */
/** @import { AtTable } from "./types.js" */
import { isLinked } from "../../sync/table-link.js";
import { h, ui } from "./kit.js";
import { showNight } from "./night.js";

/** @param {EventTable} event */
export function drawStrip(event) {
  const { state, table } = event;
  const { classList } = document.body;
  classList.toggle("in-event", Boolean(state));
  classList.toggle("sheet-closed", Boolean(state?.closed));
  classList.toggle("by-link", isLinked(table.session));
  const strip = ui.byId("event") ?? ui.byId("bar").appendChild(ui.build(h("div", { id: "event" })));
  ui.morph(strip, [state && line(event, state)]);
}

/** @param {EventTable} event @param {AtTable} state */
function line(event, state) {
  const { name, round, table, up_next: queue, ended, night } = state;
  const isAtHome = night && table === 1;
  const place = [round, table && !isAtHome && `Table ${table}`].filter(Boolean).join(" · ");
  const where = h(
    "span",
    { class: "where" },
    h("bdi", {}, name),
    place && h("b", {}, ` · ${place}`),
  );
  const more = queue && queue.length > 1 && h("b", {}, ` +${queue.length - 1}`);
  const upNext = queue?.length
    ? h(
        "span",
        { class: "up-next" },
        h("small", {}, state.next ? "Then " : "Up next "),
        h("bdi", {}, queue[0]),
        more,
      )
    : night && h("span", { class: "up-next" }, ended ? "Standings" : "Join the queue");
  if (night) return h("button", { onclick: () => showNight(event) }, where, upNext);
  return h("p", {}, where, upNext);
}
