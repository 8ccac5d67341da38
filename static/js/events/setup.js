// Shows how the set-up form reads as it is typed. The server does the reading, so there is one reader.
import { byId } from "../ui/dom.js";

const PAUSE_MS = 200;
const form = /** @type {HTMLFormElement} */ (byId("setup"));
const asText = () => JSON.stringify([...new FormData(form)]);

let timer = 0;
let asking = new AbortController();
let isStarting = false;
let shown = "";

async function refresh() {
  const sent = asText();
  if (sent === shown) return;
  asking.abort();
  asking = new AbortController();
  const body = new URLSearchParams([...JSON.parse(sent), ["check", "1"]]);
  try {
    const answer = await fetch(form.action, { method: "POST", body, signal: asking.signal });
    if (!answer.ok) return;
    show(new DOMParser().parseFromString(await answer.text(), "text/html"));
    shown = sent;
  } catch {
    // No signal, or a later keystroke. Starting checks everything again.
  }
}

/** @param {Document} fresh */
function show(fresh) {
  for (const part of fresh.querySelectorAll("[data-live]")) {
    const old = byId(part.id);
    old.className = part.className;
    if (old.textContent !== part.textContent || part.children.length) {
      old.replaceChildren(...part.childNodes);
    }
  }
  for (const input of fresh.querySelectorAll("input[placeholder]")) {
    byId(input.id).setAttribute("placeholder", input.getAttribute("placeholder") ?? "");
  }
  offerLone(fresh);
}

/** The question is put only once there is a name on its own. @param {Document} page */
function offerLone(page) {
  byId("lone").hidden = page.getElementById("count")?.dataset.hasLone !== "1";
}

/** A refusal is about what was sent, so it goes once that is edited. @param {Element} control */
function clearError(control) {
  control.removeAttribute("aria-invalid");
  control.removeAttribute("aria-describedby");
  document.getElementById(`${control.getAttribute("name")}-error`)?.remove();
}

form.addEventListener("input", ({ target }) => {
  clearError(/** @type {Element} */ (target));
  clearTimeout(timer);
  timer = window.setTimeout(refresh, PAUSE_MS);
});

// Enter closes a phone's keyboard instead of drawing a half-described event.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (event.target.type === "text") event.target.blur();
});

form.addEventListener("submit", (event) => {
  if (isStarting) event.preventDefault();
  isStarting = true;
  setTimeout(() => {
    isStarting = false;
  }, 3000);
});

// After Back, the browser has refilled the fields under a reading of the empty form.
addEventListener("pageshow", () => {
  isStarting = false;
  if (!form.querySelector(".error")) refresh();
});

byId("check").remove();
offerLone(document);
shown =
  form.querySelector("textarea")?.value || form.querySelector(".picks :checked") ? "" : asText();
