// Filters the rules page as someone types. The server does the finding, so there is one search.
const PAUSE_MS = 120;

const form = /** @type {HTMLFormElement} */ (document.getElementById("search"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
let latest = 0;

/** @param {number} turn */
async function show(turn) {
  if (turn !== latest) return;
  const address = new URL(location.href);
  if (field.value) address.searchParams.set("q", field.value);
  else address.searchParams.delete("q");
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (turn !== latest) return;
  if (!response.ok || !page.getElementById("found")) throw new Error("Not the rules page");
  for (const id of ["found", "count"]) {
    document.getElementById(id)?.replaceChildren(...(page.getElementById(id)?.childNodes ?? []));
  }
  history.replaceState(null, "", address);
}

function sayUnreachable() {
  document.getElementById("count")?.replaceChildren("Can’t search just now. Check your signal.");
}

field.addEventListener("input", () => {
  const turn = ++latest;
  setTimeout(() => show(turn).catch(sayUnreachable), PAUSE_MS);
});
