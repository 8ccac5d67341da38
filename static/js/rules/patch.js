import { Idiomorph } from "idiomorph";

/**
 * Makes `shown` look like `wanted` while keeping its nodes, and so its focus, caret and open folds.
 * @param {Element} shown
 * @param {Element} wanted is used up
 */
export function patch(shown, wanted) {
  const edited = [...shown.querySelectorAll("input")].filter(
    (input) => input.value !== input.defaultValue || input.checked !== input.defaultChecked,
  );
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
}
