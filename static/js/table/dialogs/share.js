// The two QR codes. The server draws them, since it knows the address that other phones can reach.
/** @import { Table } from "../types.js" */
import { request } from "../../sync/api.js";
import { build, h } from "../../ui/dom.js";
import { cancel, complain, dialogPage, showDialog } from "./dialog.js";

/** @param {Table} table @param {string} [notice] */
export function showShare(table, notice) {
  const content = build(
    h("div", { class: "share" }, h("p", { class: "hint" }, "Fetching the codes…")),
  );
  const replace = h(
    "button",
    { class: "quiet", onclick: () => offerNewLink(table) },
    "Replace the watch link",
  );
  const buttons = h("div", { class: "buttons foot" }, replace, cancel("Done"));
  showDialog(() =>
    dialogPage("Share", null, notice && h("p", { class: "notice" }, notice), content, buttons),
  );
  fill(content, table.session.id);
}

/** @param {Table} table */
function offerNewLink(table) {
  const replace = async () => {
    const { status, body } = await request(`/matches/${table.session.id}/watch-link`, {});
    if (status === 200) showShare(table, "The old watch link no longer works.");
    else complain(body.error ?? "That needs the server, which is out of reach.");
  };
  showDialog(() =>
    dialogPage(
      "Replace the watch link?",
      null,
      h("p", {}, "Everyone who is watching stops seeing this match, until they have the new link."),
      h(
        "div",
        { class: "buttons" },
        cancel("Keep it", () => showShare(table)),
        h("button", { class: "danger", onclick: replace }, "Replace it"),
      ),
    ),
  );
}

/** @param {HTMLElement} content @param {string} id */
async function fill(content, id) {
  try {
    const response = await fetch(`/matches/${id}/share`);
    if (!response.ok) throw new Error(String(response.status));
    content.innerHTML = await response.text();
  } catch {
    const why =
      "Sharing needs the server, which cannot show this match just now. You can keep scoring.";
    content.replaceChildren(build(h("p", { class: "notice problem" }, why)));
  }
}
