// The notices lie over the sheet until they are read, so that the keypad never moves.
/** @import { Notices, RulesNotice } from "./notices.js" */
import { sameRules } from "../../sync/same-rules.js";
import { isLinked } from "../../sync/table-link.js";
import { byId, h, morph } from "../../ui/dom.js";

/** Long enough to have read them, for someone who then goes on scoring. */
const READ_MS = 5000;
const MOST_RULES_TOLD = 3;
let shown = { text: "", since: 0 };
/** @type {RulesNotice | undefined} */
let askedAbout;

/** @param {Notices} notices @param {() => void} redraw */
export function drawNotices(notices, redraw) {
  const { rules, sentences, session } = notices;
  const dismiss = () => {
    notices.dismiss();
    redraw();
  };
  const lines = [...sentences].reverse().map((text) => h("li", {}, text));
  if (rules) lines.unshift(rulesLine(rules));
  const ways = h(
    "div",
    {},
    rules &&
      h("a", { class: "button quiet", href: `${session.sync.path(session.id)}/rules` }, "Rules"),
    h("button", { class: "quiet", onclick: dismiss }, "OK"),
  );
  morph(byId("notices"), lines.length ? [h("ul", { tabindex: 0 }, lines), ways] : []);
  const text = sentences.join();
  if (text !== shown.text) shown = { text, since: performance.now() };
  if (rules && !rules.lines && rules !== askedAbout) explain(notices, rules).then(redraw);
}

/** Only OK puts away a change of rules. @param {Notices} notices */
export function dismissIfRead(notices) {
  if (performance.now() - shown.since > READ_MS) notices.dismiss({ keepRules: true });
}

/** @param {RulesNotice} rules */
function rulesLine({ lines = [], effect }) {
  const more = lines.length - MOST_RULES_TOLD;
  const told = [...lines.slice(0, MOST_RULES_TOLD), ...(more > 0 ? [`And ${more} more`] : [])];
  return h(
    "li",
    {},
    h("b", {}, "The rules changed. "),
    told.map((line) => `${line.replace(/^Rules · /, "")}. `),
    effect,
  );
}

/** The settings' names are the server's, so the words come from the match's log. @param {Notices} notices @param {RulesNotice} rules */
async function explain(notices, rules) {
  askedAbout = rules;
  const { sync, id } = notices.session;
  if (isLinked(notices.session)) return;
  /** @type {{field: string, was: unknown, lines: string[]}[]} */
  const log = (await sync.request(`/matches/${id}/log`)).body.entries ?? [];
  const changes = log.filter(({ field }) => field === "rules");
  const first = changes.map(({ was }) => sameRules(was, rules.was)).lastIndexOf(true);
  if (first < 0) return;
  notices.explain(
    rules,
    changes.slice(first).flatMap(({ lines }) => lines),
  );
}
