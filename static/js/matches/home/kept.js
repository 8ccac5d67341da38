// The service worker's copy of the home page.
import { request } from "../../sync/api.js";
import { byId } from "../../ui/dom.js";

const RETRY_MS = 2000;

/** Takes the "No signal" notice away once the server answers. */
export async function awaitSignal() {
  while (document.hidden || (await request("/csrf")).status !== 200) {
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  byId("kept").remove();
}
