// Asking who is waiting: to begin a night of rise and fly, or to join its queue.
/** @import { EventTable } from "./event-table.js" */
import { sideName, sideSize } from "../../scoring/match.js";
import { cleanName, nameKey } from "../../scoring/names.js";
import { LIMITS } from "../../ui/typed.js";
import { h, ui } from "./kit.js";

/** What was typed and not yet taken, so that closing the dialog with no signal loses nothing. @type {string[]} */
let draft = [];

/** @param {EventTable} event */
export function askWhoIsNext(event) {
  const { match, sheet, session } = event.table;
  const winner = sheet.result?.winner;
  if (typeof winner !== "number") return;
  const winners = match.players.filter((_, seat) => seat % 2 === winner);
  const hint = [
    h("bdi", {}, sideName(match, winner)),
    " won, and will keep the table. Anyone else can sit down, even from the side that lost.",
  ];
  askNames(
    event,
    { title: "Who’s got next?", hint, action: "Sit down", busy: winners },
    (waiting) => event.moveOn(`/matches/${session.id}/next-up`, { waiting }),
  );
}

/**
 * @param {EventTable} event
 * @param {{title: string, hint: import("../../ui/dom.js").Child[], action: string, busy: string[]}} page `busy` are not offered
 * @param {(waiting: {players: string[]}[]) => Promise<string>} send gives why it failed, if it did
 */
export function askNames(event, { title, hint, action, busy }, send) {
  const size = sideSize(event.table.match.rules);
  /** @type {string[]} */
  const known = event.sync.store.get("players") ?? [];
  /** @type {HTMLInputElement[]} */
  const inputs = [];
  const rows = ui.build(h("div", { class: "stack" }));
  const bench = ui.build(
    h("div", { class: "chips", role: "group", "aria-label": "Players in the club" }),
  );
  const addRow = () => {
    const caption = inputs.length ? "Then" : "First";
    const fresh = Array.from({ length: size }, (_, seat) =>
      ui.textInput({
        value: draft[inputs.length + seat],
        placeholder: seat ? "Partner" : "Name",
        "aria-label": `Name ${inputs.length + seat + 1}`,
        maxlength: LIMITS.name,
        autocapitalize: "words",
      }),
    );
    inputs.push(...fresh);
    rows.append(
      ui.build(h("div", { class: "waiting-row" }, h("span", { class: "caption" }, caption), fresh)),
    );
    return fresh[0];
  };
  do addRow();
  while (draft.slice(inputs.length).some(Boolean));

  let isSending = false;
  const submit = async () => {
    const typed = inputs.map(({ value }) => cleanName(value));
    const names = typed.map(
      (name) => known.find((each) => nameKey(each) === nameKey(name)) ?? name,
    );
    const waiting = names
      .flatMap((_, at) =>
        at % size ? [] : { players: names.slice(at, at + size).filter(Boolean) },
      )
      .filter(({ players }) => players.length);
    if (!waiting.length) return ui.complain("Type a name, or tap one.");
    if (isSending) return undefined;
    isSending = true;
    const problem = await send(waiting);
    isSending = false;
    if (problem) return ui.complain(problem);
    draft = [];
    const added = names.filter((name) => name && !known.includes(name));
    return void event.sync.store.set("players", [...known, ...added]);
  };
  const keepDraft = () => {
    draft = inputs.map(({ value }) => value);
    ui.byId("dialog").querySelector(".error")?.remove();
  };
  const more = h(
    "button",
    { class: "outlined", onclick: () => addRow().focus() },
    size > 1 ? "Add another pair" : "Add another player",
  );
  ui.showDialog(() =>
    ui.dialogPage(
      title,
      null,
      ui.form(action, submit, h("p", { class: "hint" }, hint), rows, bench, more),
    ),
  );
  rows.addEventListener("input", keepDraft);
  bench.addEventListener("click", keepDraft);
  const away = busy.map(nameKey);
  ui.offerPlayers(
    bench,
    known.filter((name) => !away.includes(nameKey(name))),
    () => inputs,
  );
}
