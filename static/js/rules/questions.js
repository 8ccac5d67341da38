// The questions work without this. It keeps the card current, and makes Back lose nothing.
import { dropFromDraft } from "../matches/home/draft-store.js";
import { byId } from "../ui/dom.js";
import { redraw } from "./redraw.js";

const KEPT = "rule-answers";
const DOUBLE_TAP_MS = 1000;
/** The start form's field for each question that it also asks. */
const START_FIELDS = {
  game: "target",
  bids: "bids_by",
  nil: "blind_nil",
  minutes: "minutes",
  hands: "hands",
};
const ending = document.getElementById("ending");

/** @param {string} search */
function answersIn(search) {
  const answers = new URLSearchParams(search);
  for (const name of ["step", "then", "number"]) answers.delete(name);
  return answers;
}

/**
 * The tab's latest answers.
 * @param {string} [search] replaces them
 */
function kept(search) {
  try {
    if (search !== undefined) sessionStorage.setItem(KEPT, `${answersIn(search)}`);
    return sessionStorage.getItem(KEPT);
  } catch {
    return null; // Storage is blocked, so only the page's own Back keeps later answers.
  }
}

// An earlier page's address holds only the answers that had been given by then.
addEventListener("pageshow", ({ persisted }) => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const latest = kept(persisted || visit?.type === "back_forward" ? undefined : location.search);
  if (latest === null || latest === `${answersIn(location.search)}`) return;
  const then = new URLSearchParams(location.search).has("then") ? "&then=end" : "";
  location.replace(`?step=${byId("asking").dataset.step}${then}&${latest}`);
});

/** An answer is a later choice than what was typed on the start form. @param {FormData} answers */
function overruleStartForm(answers) {
  // The last page sends "no" for an extra that nobody opened.
  const answered = Object.entries(START_FIELDS).filter(
    ([key]) => (answers.get(key) ?? "no") !== "no",
  );
  dropFromDraft(answered.map(([, field]) => field));
}

if (ending instanceof HTMLFormElement) {
  byId("update").hidden = true;
  // Until the first answer brings its cookie, a second save would make a second club.
  let sentAt = -Infinity;
  ending.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < DOUBLE_TAP_MS) event.preventDefault();
    else sentAt = event.timeStamp;
    if (event.submitter?.getAttribute("name") === "save") overruleStartForm(new FormData(ending));
  });
  ending.addEventListener("input", async () => {
    const fields = new FormData(ending);
    if (fields.get("name") === fields.get("suggested")) fields.delete("name");
    for (const name of ["csrf_token", "shown_club", "suggested"]) fields.delete(name);
    const address = new URL(ending.action);
    address.searchParams.set("step", "end");
    for (const [name, value] of fields) address.searchParams.set(name, `${value}`);
    kept(address.search);
    byId("update").hidden = await redraw(address, ["summary", "card"]);
  });
}
