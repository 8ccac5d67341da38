/**
 * An icon, as a real element. One that is made once, outside the drawing, is never drawn again.
 * @param {string} shapes imported from "lucide-static/icons/NAME.svg"
 */
export function icon(shapes) {
  const holder = document.createElement("span");
  holder.innerHTML = `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
  return /** @type {ChildNode} */ (holder.firstChild);
}
