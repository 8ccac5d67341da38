// The switches for theme and larger text. They take effect at once, in any dialog or menu.
import { APPEARANCE_KEY, showAppearance } from "./appearance.js";
import { h } from "./dom.js";

const THEMES = { auto: "Auto", light: "Light", dark: "Dark" };

/** @param {import("./appearance.js").Appearance} change */
function choose(change) {
  const { theme, text } = document.documentElement.dataset;
  const chosen = { theme, text, ...change };
  showAppearance(chosen);
  try {
    localStorage.setItem(APPEARANCE_KEY, JSON.stringify(chosen));
  } catch {
    // Storage is full or blocked, so the choice lasts as long as this page.
  }
}

export function appearanceControls() {
  const { theme = "auto", text } = document.documentElement.dataset;
  const themes = Object.entries(THEMES).map(([value, label]) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "theme",
        checked: value === theme,
        onchange: () => choose({ theme: value }),
      }),
      h("span", {}, label),
    ),
  );
  const larger = h("input", {
    type: "checkbox",
    role: "switch",
    checked: text === "large",
    onchange: ({ target }) => choose({ text: target.checked ? "large" : "usual" }),
  });
  return [
    h("fieldset", {}, h("legend", {}, "Theme"), h("div", { class: "segments" }, themes)),
    h("label", { class: "switch" }, h("span", {}, "Larger text"), larger),
  ];
}
