import { byId } from "../ui/dom.js";

const PAUSE_MS = 120;
let latest = 0;

/**
 * Move to another address of this page, redrawing only these parts. The latest call wins.
 * @param {URL} address
 * @param {string[]} ids
 * @returns {Promise<boolean>} false if the server did not draw them
 */
export async function redraw(address, ids) {
  const turn = ++latest;
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  if (turn !== latest) return true;
  history.replaceState(null, "", address);
  const html = await fetch(address)
    .then((response) => response.text())
    .catch(() => "");
  if (turn !== latest) return true;
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const id of ids) {
    const drawn = page.getElementById(id);
    if (!drawn) return false;
    byId(id).replaceChildren(...drawn.childNodes);
  }
  return true;
}
