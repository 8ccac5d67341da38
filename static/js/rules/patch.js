import { Idiomorph } from "idiomorph";

/**
 * Makes `shown` look like `wanted` while keeping its nodes, and so its focus, caret and open folds.
 * @param {Element} shown
 * @param {Element} wanted is used up
 * @param {boolean} refolds whether folds open and shut as in `wanted`
 */
export function patch(shown, wanted, refolds = false) {
  const edited = [...shown.querySelectorAll("input")].filter(
    (input) => input.value !== input.defaultValue || input.checked !== input.defaultChecked,
  );
  const opened = new Set([...wanted.querySelectorAll("details[open]")].map((fold) => fold.id));
  Idiomorph.morph(shown, wanted, {
    callbacks: {
      // Most of the form is as it was, and going through it would double the time.
      beforeNodeMorphed: (old, fresh) =>
        !old.isEqualNode(fresh) || edited.some((input) => old.contains(input)),
      // The server knows nothing of folds, and notes stay as they are being typed.
      beforeAttributeUpdated: (name, { tagName }) =>
        name !== "open" && !(name === "value" && tagName === "TEXTAREA"),
    },
  });
  for (const fold of shown.querySelectorAll("details")) {
    // A fold with no summary to tap could never be opened.
    if (refolds || fold.querySelector(":scope > summary[hidden]")) fold.open = opened.has(fold.id);
  }
}
