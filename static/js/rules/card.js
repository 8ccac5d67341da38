// Buttons that need script stay hidden without it.

import { byId } from "../ui/dom.js";

for (const button of document.querySelectorAll("button")) {
  const { print: prints, copy } = button.dataset;
  if (prints !== undefined) {
    button.hidden = false;
    button.onclick = () => print();
  }
  if (copy) {
    button.hidden = false;
    button.onclick = () => {
      /** @type {HTMLInputElement} */ (byId(copy)).select();
      // The clipboard API needs https; this older way also works on a home network.
      if (document.execCommand("copy")) button.textContent = "Copied";
    };
  }
}
