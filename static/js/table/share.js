// The two QR codes. The server draws them, since it knows the address that other phones can reach.
/** @import { Table } from "./types.js" */
import { request } from "../sync/api.js";
import { h } from "../ui/dom.js";
import { cancel, complain, dialogPage, showDialog } from "./dialog.js";

/** @param {Table} table */
export async function showShare(table) {
  const { id } = table.session;
  const content = h("div", { class: "share" }, h("p", { class: "hint" }, "Fetching the codes…"));
  const replace = async () => {
    const { status, body } = await request(`/matches/${id}/watch-link`, {});
    if (status !== 200)
      return complain(body.error ?? "That needs the server, which is out of reach.");
    await fill(content, id);
    return content.append(
      h("p", { class: "notice", role: "status" }, "The old watch link no longer works."),
    );
  };
  showDialog(() =>
    dialogPage(
      "Share",
      null,
      content,
      h(
        "div",
        { class: "buttons foot" },
        h("button", { onclick: replace }, "New watch link"),
        cancel("Done"),
      ),
    ),
  );
  await fill(content, id);
}

/** @param {HTMLElement} content @param {string} id */
async function fill(content, id) {
  try {
    const response = await fetch(`/matches/${id}/share`);
    if (!response.ok) throw new Error(String(response.status));
    content.innerHTML = await response.text();
  } catch {
    content.replaceChildren(
      h(
        "p",
        { class: "notice problem" },
        "Sharing needs the server, which cannot show this match just now. You can keep scoring.",
      ),
    );
  }
}
