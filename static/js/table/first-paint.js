// Written into the page after the server's totals, to add what only this phone knows. Whatever it
// imports is sent twice.
import { PREFIX } from "../sync/store.js";
import { byId, nextPaint, pageData } from "../ui/dom.js";
import { fit } from "./keypads/name-room.js";

const { id, revision, match } = pageData().view;
// An invite's link answers with the table, and its secret must leave the address bar.
if (location.pathname.startsWith("/join/")) history.replaceState(null, "", `/matches/${id}`);

try {
  const isBehind =
    Object.keys(localStorage).some((key) => key.startsWith(`${PREFIX}outbox:`)) ||
    JSON.parse(localStorage[`${PREFIX}view:${id}`] ?? "{}").revision > revision;
  byId("table").classList.toggle("behind", isBehind);
} catch {
  // Blocked storage holds nothing newer.
}

// How names fit depends on the screen and its typeface.
for (const names of byId("totals").querySelectorAll(".names")) {
  const parts = [...names.querySelectorAll("bdi")];
  const { isLong, shortForms } = fit(
    match,
    parts.map((part) => part.textContent),
  );
  names.classList.toggle("long", isLong);
  parts.forEach((part, at) => {
    for (const [spot, short] of Object.entries(shortForms[at])) part.setAttribute(spot, short);
  });
}

// The first use of each size of type is slow, and the phone is idle until the table's script comes.
nextPaint().then(() => {
  const panel = document.querySelector(".opening #panel");
  panel?.append(/** @type {HTMLTemplateElement} */ (byId("type-sample")).content);
  panel?.getBoundingClientRect();
  panel?.replaceChildren();
});
