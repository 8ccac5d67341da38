// The masthead's way to the switches for theme and larger text.
import { appearanceControls } from "../ui/appearance-controls.js";
import { build, byId, h } from "../ui/dom.js";

function open() {
  /** @type {HTMLDialogElement} */
  const dialog = build(
    h(
      "dialog",
      {
        class: "card appearance",
        "aria-labelledby": "appearance-title",
        onclose: () => dialog.remove(),
        // The form fills it, so only the backdrop is the dialog itself.
        onclick: ({ target }) => {
          if (target === dialog) dialog.close();
        },
      },
      h(
        "form",
        { class: "stack", onsubmit: (event) => event.preventDefault() },
        h("h2", { id: "appearance-title" }, "On this device"),
        appearanceControls(),
        h("button", { class: "primary", onclick: () => dialog.close() }, "Done"),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  addEventListener("pagehide", () => dialog.close(), { once: true });
}

export function offerAppearance() {
  byId("appearance").onclick = open;
}
