// A changed answer is read at once, and the new preview opens where the old one was.

const KEPT = "import-answered";

addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (!field.closest("[data-recheck]")) return;
  const place = { name: field.name, top: field.getBoundingClientRect().top };
  try {
    sessionStorage.setItem(KEPT, JSON.stringify(place));
  } catch {
    // Without storage, it opens at its top.
  }
  document.getElementById("recheck")?.click();
});

addEventListener("load", () => {
  const { name, top } = JSON.parse(sessionStorage.getItem(KEPT) ?? "{}");
  sessionStorage.removeItem(KEPT);
  const fields = [...document.getElementsByName(name ?? "")];
  const field = fields.find((each) => each.matches(":checked")) ?? fields[0];
  field?.focus({ preventScroll: true });
  if (field) scrollBy(0, field.getBoundingClientRect().top - top);
});
