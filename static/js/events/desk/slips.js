// Typing a pile of slips: Enter moves on, and nothing waits for the server.

const SCORES = 'input[name^="score"]';
let cameByFinder = false;

/** @param {Element | null | undefined} form */
const scoresIn = (form) =>
  /** @type {HTMLInputElement[]} */ ([...(form?.querySelectorAll(SCORES) ?? [])]);

/** Those that are not on their way to the server. */
const openSlips = () => [...document.querySelectorAll(".desk-slip:not([aria-busy])")];

/** @param {HTMLInputElement | undefined} field */
function goTo(field) {
  field?.focus();
  field?.select();
}

/** Whether the server will have nothing to ask about it. @param {HTMLFormElement} form */
function isPlain(form) {
  const fields = new FormData(form);
  const [first, second] = scoresIn(form).map(({ value }, side) => {
    const score = /^\s*-?\d{1,6}\s*$/.test(value) ? Number(value) : Number.NaN;
    return fields.has(`minus${side}`) ? -Math.abs(score) : score;
  });
  return Math.abs(first - second) > 0 && !("refused" in form.dataset);
}

/** @param {HTMLFormElement} finder */
function find(finder) {
  const field = /** @type {HTMLInputElement} */ (finder.querySelector("input"));
  const wanted = field.value.trim().toLowerCase();
  if (!wanted) return;
  const fits = (/** @type {Element} */ slip) =>
    /^\d+$/.test(wanted)
      ? slip.querySelector(`[data-table="${Number(wanted)}"]`)
      : [...slip.querySelectorAll("bdi")].some((name) =>
          name.textContent?.toLowerCase().includes(wanted),
        );
  const slip = openSlips().find(fits);
  const missing = /** @type {Element} */ (finder.querySelector(".error"));
  missing.textContent = slip ? "" : "No game there is waiting for a result.";
  if (!slip) return field.select();
  field.value = "";
  goTo(scoresIn(slip)[0]);
  cameByFinder = true;
}

/** @param {HTMLFormElement} slip */
function moveOn(slip) {
  const slips = openSlips();
  const next = slips[slips.indexOf(slip) + 1];
  const finder = /** @type {HTMLInputElement} */ (document.getElementById("slip-find"));
  goTo(cameByFinder || !next ? finder : scoresIn(next)[0]);
  cameByFinder = false;
}

export function speedSlips() {
  document.documentElement.classList.add("has-script");
  addEventListener("keydown", (event) => {
    const field = event.target;
    if (event.key !== "Enter" || !(field instanceof HTMLInputElement)) return;
    const [first, second] = scoresIn(field.form);
    if (field !== first) return;
    event.preventDefault();
    goTo(second);
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.id === "slip-finder") {
      event.preventDefault();
      find(form);
    } else if (form.matches(".desk-slip")) {
      const empty = scoresIn(form).find(({ value }) => !value.trim());
      if (empty) {
        event.preventDefault();
        goTo(empty);
      } else if (isPlain(form)) moveOn(form);
      else if (!form.contains(document.activeElement)) goTo(scoresIn(form)[1]);
    }
  });
}
