// Written into the page after the server's totals, to add what only this phone knows.
import { Store } from "../sync/store.js";
import { build, byId, pageData } from "../ui/dom.js";
import { named } from "./keypads/keys.js";

const { view } = pageData();
// An invite's link answers with the table, and its secret must leave the address bar.
if (location.pathname.startsWith("/join/")) history.replaceState(null, "", `/matches/${view.id}`);

const store = new Store();
const isBehind =
  store.all("outbox:").length || store.get(`view:${view.id}`)?.revision > view.revision;
if (isBehind) byId("table").classList.add("behind");

// How names fit depends on the screen and its typeface.
for (const [side, name] of [...byId("totals").querySelectorAll(".names")].entries()) {
  name.replaceWith(build(named(view.match, { side, partner: null })));
}
