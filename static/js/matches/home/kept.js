// The service worker's copy of the home page, which the server drew without seeing its address.
import { request } from "../../sync/api.js";
import { byId } from "../../ui/dom.js";
import { control, offers } from "./form.js";

const RETRY_MS = 2000;

export function chooseLinkedRules() {
  const wanted = new URLSearchParams(location.search).get("rules") ?? "";
  if (!Object.keys(offers).includes(wanted)) return;
  control("rules").value = wanted;
  control("rules").dispatchEvent(new Event("input", { bubbles: true }));
}

/** Takes the "No signal" notice away once the server answers. */
export async function awaitSignal() {
  while (document.hidden || (await request("/csrf")).status !== 200) {
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  byId("kept").remove();
}
