// However far someone has read, one tap returns them to the page that they left for the guide.
// It goes back through the history, so that a half-filled form is as they left it.

/**
 * `steps` counts the history's entries since `from`. It is null in a tab opened for the guide.
 * @typedef {{ from: string, steps: number | null }} Trail
 */

const KEY = "help-trail";
const GUIDE = /^\/help(\/|$)/;
const TABLE = /^\/matches\/[^/]+$/;

const link = /** @type {HTMLAnchorElement} */ (document.getElementById("way-back"));
const label = /** @type {HTMLElement} */ (document.getElementById("way-back-label"));

/** @param {Trail | null} trail @returns {Trail | null} */
const oneStepOn = (trail) => trail && { ...trail, steps: trail.steps && trail.steps + 1 };

/** @returns {Trail | null} */
function trailOnArrival() {
  const before = new URL(document.referrer || "about:blank");
  if (before.origin !== location.origin) return null;
  if (!GUIDE.test(before.pathname)) {
    return { from: before.href, steps: history.length > 1 ? 1 : null };
  }
  try {
    const last = oneStepOn(JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
    return last && history.length === 1 ? { ...last, steps: null } : last;
  } catch {
    return null;
  }
}

/** @type {Trail | null} */
let trail = null;

/** Each entry keeps its own trail. @param {Trail | null} ifNew */
function follow(ifNew) {
  trail = history.state ? history.state.trail : ifNew;
  history.replaceState({ trail }, "");
  try {
    sessionStorage.setItem(KEY, JSON.stringify(trail));
  } catch {
    // With storage blocked, the guide's next page leads to the start instead.
  }
  if (!trail) return;
  link.href = trail.from;
  label.textContent = TABLE.test(link.pathname) ? "Back to the table" : "Back";
}

follow(trailOnArrival());
addEventListener("pageshow", () => follow(trail));
addEventListener("hashchange", () => follow(oneStepOn(trail)));
// A link to the heading that is already open wipes its entry's trail, and fires no hashchange.
addEventListener("click", () => follow(trail), true);
link.addEventListener("click", (event) => {
  if (!trail?.steps || trail.steps >= history.length || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  history.go(-trail.steps);
});
