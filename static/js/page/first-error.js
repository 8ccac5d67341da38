// A refused form comes back as a new page, at its top and with its folds shut.

// What must be put right comes before a notice that only says that something must.
const errors = ['[aria-invalid="true"], .error', '[role="alert"]:not([hidden])'].flatMap(
  (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]),
);

for (const fold of document.querySelectorAll("details")) {
  if (errors.some((error) => fold.contains(error))) fold.open = true;
}

const first = errors.find((error) => error.offsetParent);
if (first) {
  if (first.tabIndex < 0) first.tabIndex = -1;
  first.focus({ preventScroll: true });
  // The middle of the screen is clear of the tabs and of any pinned button.
  first.scrollIntoView({ block: "center" });
}
