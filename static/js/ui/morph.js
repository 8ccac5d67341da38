/**
 * Makes `parent` hold `wanted`, reusing what is there, so that focus and scrolling survive a redraw.
 * Buttons are the only controls that it keeps alive.
 * @param {Element} parent @param {(Node | false | null | undefined)[]} wanted
 */
export function morph(parent, wanted) {
  const nodes = wanted.filter((node) => node instanceof Node);
  for (const [place, node] of nodes.entries()) {
    const old = parent.childNodes[place];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof HTMLElement && node instanceof HTMLElement) update(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
export function update(old, fresh) {
  if (old.hasAttributes() || fresh.hasAttributes()) {
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (value === null) old.removeAttribute(name);
      else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
  }
  if (old instanceof HTMLButtonElement) old.onclick = fresh.onclick;
  // The common case, and far quicker: the same inside, with no handlers to pass on.
  if (!fresh.querySelector("button") && old.isEqualNode(fresh)) return;
  morph(old, [...fresh.childNodes]);
}
