const HANDLERS = /** @type {const} */ (["onclick", "onchange", "onsubmit"]);

/**
 * Makes `parent` hold `wanted`, reusing what is there, so that focus and scrolling survive a redraw.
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
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const handler of HANDLERS) Object.assign(old, { [handler]: fresh[handler] });
  morph(old, [...fresh.childNodes]);
}
