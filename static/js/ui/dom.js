// Describing elements, and making the page match. Two descriptions compare far quicker than two
// trees of real elements, so a redraw touches only what changed.
/** @typedef {VirtualNode | ChildNode | string} Part */
/** @typedef {Part | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Props */
/** A part as it stands in the page. @typedef {{part: Part, node: any, inside: Drawn[]}} Drawn */

/** @template {keyof HTMLElementTagNameMap} [Tag=keyof HTMLElementTagNameMap] */
export class VirtualNode {
  /** @param {Tag} tag @param {Props} props @param {Part[]} parts */
  constructor(tag, props, parts) {
    this.tag = tag;
    this.props = props;
    this.parts = parts;
  }
}

/**
 * Describes an element. Text goes in as text, never as markup; a prop such as `onclick` is a handler.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props
 * @param {...(Child | Child[])} children
 */
export const h = (tag, props, ...children) => new VirtualNode(tag, props, partsOf(children));

/** @param {(Child | Child[])[]} children @param {Part[]} parts */
function partsOf(children, parts = []) {
  for (const child of children) {
    if (Array.isArray(child)) partsOf(child, parts);
    else if (typeof child === "number") parts.push(String(child));
    else if (child) parts.push(child);
  }
  return parts;
}

/**
 * A real element, for code that reads it or changes it later.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {VirtualNode<Tag>} virtual
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const build = (virtual) => create(virtual).node;

/** @type {WeakMap<Element, Drawn[]>} */
const drawnIn = new WeakMap();

/**
 * Makes `parent` hold `wanted`, reusing what it drew before, so that focus and scrolling survive.
 * Changes that other code made to those elements stay.
 * @param {Element} parent @param {Child[]} wanted
 */
export function morph(parent, wanted) {
  const drawn = drawnIn.get(parent) ?? [];
  drawnIn.set(parent, drawn);
  fill(parent, drawn, partsOf(wanted));
}

/** @param {Element} parent @param {Drawn[]} drawn @param {Part[]} parts */
function fill(parent, drawn, parts) {
  parts.forEach((part, place) => {
    const old = drawn[place];
    if (old && reuse(old, part)) return;
    drawn[place] = create(part);
    if (old) old.node.replaceWith(drawn[place].node);
    else parent.append(drawn[place].node);
  });
  while (drawn.length > parts.length) drawn.pop()?.node.remove();
}

/** False if it is another kind of thing. @param {Drawn} drawn @param {Part} part */
function reuse(drawn, part) {
  const { part: old, node } = drawn;
  if (part === old) return true;
  if (typeof part === "string" && typeof old === "string") node.data = part;
  else if (part instanceof VirtualNode && old instanceof VirtualNode && part.tag === old.tag) {
    setProps(node, old.props, part.props);
    fill(node, drawn.inside, part.parts);
  } else return false;
  drawn.part = part;
  return true;
}

/** @param {Part} part @returns {Drawn} */
function create(part) {
  if (typeof part === "string") return { part, node: new Text(part), inside: [] };
  if (!(part instanceof VirtualNode)) return { part, node: part, inside: [] };
  const node = document.createElement(part.tag);
  if (part.tag === "button") node.setAttribute("type", "button");
  const drawn = { part: new VirtualNode(part.tag, {}, []), node, inside: [] };
  reuse(drawn, part);
  return drawn;
}

/** @param {any} element @param {Props} old @param {Props} props */
function setProps(element, old, props) {
  for (const name in old) if (!(name in props)) setProp(element, name, null);
  for (const name in props) if (props[name] !== old[name]) setProp(element, name, props[name]);
}

/** @param {any} element @param {string} name @param {Props[string]} value */
function setProp(element, name, value) {
  if (name.startsWith("on")) element[name] = value || null;
  else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/**
 * @param {string} id of an element that the page always has
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {any} what the server put in the page for its script */
export function pageData() {
  return JSON.parse(byId("page-data").textContent ?? "");
}

export const nextFrame = () => new Promise(requestAnimationFrame);

export const nextPaint = () =>
  new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
