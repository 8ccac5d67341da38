/**
 * Make `shown` look like `wanted` while keeping its nodes, and so its focus, caret and open folds.
 * @param {Element} shown
 * @param {Element} wanted is used up
 */
export function patch(shown, wanted) {
  copyAttributes(shown, wanted);
  if (shown instanceof HTMLTextAreaElement) return;
  if (shown instanceof HTMLInputElement && wanted instanceof HTMLInputElement) {
    shown.checked = wanted.checked;
    if (shown.value !== wanted.value) shown.value = wanted.value;
    return;
  }
  const wantedChildren = [...wanted.childNodes].filter(matters);
  const ids = new Set(wantedChildren.map(idOf));
  for (const child of [...shown.childNodes]) {
    if (!matters(child) || (idOf(child) && !ids.has(idOf(child)))) child.remove();
  }
  let next = shown.firstChild;
  for (const child of wantedChildren) {
    if (next?.nodeName !== child.nodeName || idOf(next) !== idOf(child)) {
      shown.insertBefore(child, next);
      continue;
    }
    if (next instanceof Element && child instanceof Element) patch(next, child);
    else if (next.nodeValue !== child.nodeValue) next.nodeValue = child.nodeValue;
    next = next.nextSibling;
  }
  while (next) {
    const surplus = next;
    next = next.nextSibling;
    surplus.remove();
  }
}

/**
 * Indentation would throw the two lists out of step; a space within a line does matter.
 * @param {Node} node
 */
function matters(node) {
  return !(node instanceof Text && /^\s*\n\s*$/.test(node.data));
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.getAttribute("id") : null;
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function copyAttributes(shown, wanted) {
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}
