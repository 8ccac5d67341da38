// The one sheet that slides up over the table.
/** @import { Child, VirtualNode } from "../../ui/dom.js" */
import { build, byId, h, morph } from "../../ui/dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** What a page takes for granted, and what replaces it once that is no longer so. @typedef {{holds: () => boolean, otherwise: () => void}} Watch */
/** @type {{draw: () => VirtualNode, live?: boolean, watch?: Watch} | undefined} */
let shown;
let isOwnEntry = false;

/**
 * Shows a page. A live one follows the match; any other stays as it is, half-made entry and all.
 * @param {() => VirtualNode} draw @param {{live?: boolean, watch?: Watch}} [options]
 */
export function showDialog(draw, options = {}) {
  shown = { ...options, draw };
  morph(dialog, []);
  morph(dialog, [draw()]);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.querySelector("h2")?.focus();
}

/** @param {boolean} hasMatchChanged then a refusal may no longer be true */
export function refreshDialog(hasMatchChanged) {
  if (!dialog.open || !shown) return;
  const { draw, live, watch } = shown;
  if (hasMatchChanged && watch?.holds() === false) {
    if (!isOwnEntry) watch.otherwise();
    return;
  }
  if (!live) return;
  if (hasMatchChanged) dialog.querySelector(".error")?.remove();
  const focused = document.activeElement;
  const name = focused?.textContent;
  morph(dialog, [draw()]);
  if (focused?.isConnected && focused.textContent === name) return;
  // Parts that come and go shift the rest, so the focused button may now be another.
  const same = [...dialog.querySelectorAll("button")].find((each) => each.textContent === name);
  (same ?? dialog.querySelector("h2"))?.focus({ preventScroll: true });
}

/** Makes the open page's own entry, which its watch must not take for another phone's. @template T @param {() => T} enter */
export function unwatched(enter) {
  isOwnEntry = true;
  try {
    return enter();
  } finally {
    isOwnEntry = false;
  }
}

/** Gives a way back to what is showing now, which may be no page at all. */
export function keepPage() {
  const page = dialog.open ? shown : undefined;
  return { watch: page?.watch, restore: page ? () => showDialog(page.draw, page) : closeDialog };
}

export const closeDialog = () => dialog.close();
export const isDialogOpen = () => dialog.open;
/** @param {() => VirtualNode} draw */
export const isShowing = (draw) => dialog.open && shown?.draw === draw;

/** @param {string} title @param {Child} aside @param {...(Child | Child[])} content */
export const dialogPage = (title, aside, ...content) =>
  h(
    "div",
    { class: "stack" },
    h("div", { class: "prompt" }, h("h2", { id: "dialog-title", tabindex: -1 }, title), aside),
    ...content,
  );

/** @param {string} [label] @param {() => void} [onclick] */
export const cancel = (label = "Cancel", onclick = closeDialog) => h("button", { onclick }, label);

/** @param {string} what @param {string} warning @param {string} keep the other button's label @param {() => void} discard */
export const confirmDiscard = (what, warning, keep, discard) =>
  showDialog(() =>
    dialogPage(
      `Discard ${what}?`,
      null,
      h("p", {}, warning),
      h(
        "div",
        { class: "buttons" },
        cancel(keep),
        h("button", { class: "danger", onclick: discard }, "Discard"),
      ),
    ),
  );

/** Puts a refusal in the open page, above its last row of buttons. @param {string} sentence */
export function complain(sentence) {
  dialog.querySelector(".error")?.remove();
  const page = dialog.querySelector("form") ?? dialog.firstElementChild;
  page?.lastElementChild?.before(build(h("p", { class: "error", role: "alert" }, sentence)));
}

/** Closes the dialog, or shows why not. @param {{error: string} | undefined} refusal @param {() => void} [then] */
export function finish(refusal, then = closeDialog) {
  if (refusal) complain(refusal.error);
  else then();
}

// Only a press that starts on the backdrop closes it, not a drag that ends there.
let pressedBackdrop = false;
dialog.addEventListener("pointerdown", ({ target }) => {
  pressedBackdrop = target === dialog;
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog && pressedBackdrop && !dialog.querySelector("form")) closeDialog();
});
