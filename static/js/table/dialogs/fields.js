// Form pieces for the table's dialogs.
/** @import { Child, Props } from "../../ui/dom.js" */
import { build, h } from "../../ui/dom.js";
import { cancel } from "./dialog.js";

/** @param {Props} [props] */
export const textInput = (props) =>
  build(h("input", { type: "text", autocomplete: "off", dir: "auto", ...props }));

/** @param {Child} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** @param {Child} legend @param {string} name @param {string[]} labels each one's value is its index */
export const segments = (legend, name, labels, chosen = 0) =>
  h(
    "fieldset",
    {},
    h("legend", {}, legend),
    h(
      "div",
      { class: "segments" },
      labels.map((label, value) =>
        h(
          "label",
          {},
          h("input", { type: "radio", name, value, checked: value === chosen }),
          h("span", {}, label),
        ),
      ),
    ),
  );

/** @param {string} action @param {(data: FormData) => void} submit @param {...(Child | Child[])} content */
export function form(action, submit, ...content) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(/** @type {HTMLFormElement} */ (event.target)));
  };
  const buttons = h(
    "div",
    { class: "buttons" },
    cancel(),
    h("button", { type: "submit", class: "primary" }, action),
  );
  return h("form", { class: "stack", novalidate: true, onsubmit }, ...content, buttons);
}
