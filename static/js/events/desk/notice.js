import { build, byId, h } from "../../ui/dom.js";

/** @param {Document} page */
export function showNotice(page) {
  const notice = byId("desk-notice");
  const hadFocus = notice.contains(document.activeElement);
  notice.replaceChildren(...(page.getElementById("desk-notice")?.children ?? []));
  if (hadFocus) focusNotice();
}

/** @param {string} sentence */
export function showFailure(sentence) {
  const dismiss = h("button", { class: "quiet", "data-dismiss": true }, "OK");
  const failure = h("div", { class: "felt is-problem" }, h("p", {}, sentence), dismiss);
  byId("desk-notice").replaceChildren(build(failure));
}

/** Its words, and not its Undo, which a second press of Enter would set off. */
export function focusNotice() {
  const words = byId("desk-notice").querySelector("p");
  words?.setAttribute("tabindex", "-1");
  words?.focus({ preventScroll: true });
}

addEventListener("click", (event) => {
  if (!(/** @type {Element} */ (event.target).closest("[data-dismiss]"))) return;
  event.preventDefault();
  byId("desk-notice").replaceChildren();
});
