// Takes the keypad's place while this phone holds what the server has lost.
/** @import { Change, Match } from "../../scoring/types.js" */
/** @import { Queued } from "../../sync/types.js" */
/** @import { Table } from "../types.js" */
import { isUntouched, missingFrom } from "../../sync/recovery/missing.js";
import { h } from "../../ui/dom.js";
import { closeDialog, confirmDiscard } from "../dialogs/dialog.js";
import { describeField, describeHand, FIELD_NAMES } from "../model/describe.js";

/** @param {Table} table @param {Queued} offered @param {NonNullable<Queued["recover"]>} recover */
export function recoveryPanel(table, offered, recover) {
  // The session's match also has the entries that were made on the copy.
  const { view, sync, match } = table.session;
  const changes = recover.loss === "changes" ? missingFrom(view, { ...recover, match }) : null;
  const others = sync.recovery.othersThan(offered).length;
  const lost = changes ? subjects(changes) : "this whole match";
  const replaced = (changes ?? []).flatMap((change) => replacedBy(view.match, match, change));
  const send = () => {
    sync.recovery.send(offered);
    table.update();
  };
  const discard = () => {
    closeDialog();
    sync.recovery.discard(offered);
    if (!changes) return location.assign("/");
    table.notices.expectChoice();
    return table.update();
  };
  const confirm = () =>
    confirmDiscard(
      lost,
      "Unless another phone has a copy, this cannot be undone.",
      "Keep it",
      discard,
    );
  return [
    h(
      "div",
      { role: "alert" },
      h("h2", { tabindex: -1 }, "The server has gone back to a backup"),
      !changes || isUntouched(view, recover)
        ? h("p", {}, "It is missing ", h("b", {}, lost), ". This phone may have the only copy.")
        : h(
            "p",
            {},
            "Scores were entered since, and it differs from this phone in ",
            h("b", {}, lost),
            ".",
          ),
    ),
    others > 0 &&
      h(
        "p",
        { class: "hint" },
        `What it lacks of ${others} other ${others > 1 ? "matches" : "match"} is sent too.`,
      ),
    replaced.length > 0 && h("p", { class: "hint" }, `Sending replaces ${replaced.join("; ")}.`),
    h("button", { class: "primary large", onclick: send }, "Send what is missing"),
    h("div", { class: "buttons" }, h("button", { onclick: confirm }, "Discard it")),
  ];
}

/** As "hands 2 to 9 and the ending". @param {Change[]} changes */
function subjects(changes) {
  const hands = changes.flatMap(({ hand }) => hand ?? []).sort((one, other) => one - other);
  const [first, last] = [hands[0], hands[hands.length - 1]];
  const isRun = hands.length > 2 && last - first === hands.length - 1;
  const numbers = isRun ? [`${first} to ${last}`] : hands.map(String);
  const parts = [
    ...numbers.map((each, place) => (place ? each : `hand${hands.length > 1 ? "s" : ""} ${each}`)),
    ...new Set(changes.flatMap(({ field }) => (field ? FIELD_NAMES[field] : []))),
  ];
  const listed = [parts.slice(0, -1).join(", "), ...parts.slice(-1)].filter(Boolean).join(" and ");
  return listed || "this phone’s last changes";
}

/** What the server has now that a change would take away. @param {Match} server @param {Match} copy @param {Change} change */
function replacedBy(server, copy, { hand, field, was, now }) {
  if (!was) return [];
  const [theirs, mine] = field
    ? [describeField(server, field, was), describeField(copy, field, now)]
    : [describeHand(copy, was), describeHand(copy, now)];
  const gone = theirs.filter((line) => !mine.includes(line));
  return gone.length
    ? `“${gone.join(", ")}” in ${field ? FIELD_NAMES[field] : `hand ${hand}`}`
    : [];
}
