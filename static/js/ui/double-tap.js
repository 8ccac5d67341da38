// A double tap does what one tap does, whatever the first has put under the finger.

/** From one lift to the next press, by the events' own clock, so that a slow frame does not matter. */
const DOUBLE_MS = 320;
/** Quicker than anyone counts. */
const BOUNCE_MS = 120;
const WOBBLE_PX = 40;
const CONTROLS = "a, button, label, summary, select, textarea, input:not(label *)";
const TYPING = ":is(textarea, input:not([type=checkbox], [type=radio], [type=file])):focus";
const STORED = "scorekeeper:tap";
/** An event, because the guard is a script of its own. */
const REPEATED = "repeatedtap";

/** `box` is the control's left, top, width and height. @typedef {{at: number, x: number, y: number, box: number[]}} Tap */

/** A dialog itself is hit only on its backdrop. @param {Element | null} target */
const controlOf = (target) => (target?.matches("dialog") ? target : target?.closest(CONTROLS));

/** @param {Element} control */
function boxOf(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x, y, width, height];
}

/** The next page has another `timeStamp` clock. @param {Event} event */
const timeOf = (event) => Date.now() - performance.now() + event.timeStamp;

/** Null if it hit no control. @param {MouseEvent & {target: any}} event @returns {Tap | null} */
function tapOf(event) {
  const control = controlOf(event.target);
  if (!control) return null;
  return { at: timeOf(event), x: event.clientX, y: event.clientY, box: boxOf(control) };
}

/** @param {Tap} tap @param {MouseEvent & {target: any}} press */
function isSamePlace({ x, y, box }, press) {
  const control = controlOf(press.target);
  const there = controlOf(document.elementFromPoint(box[0] + box[2] / 2, box[1] + box[3] / 2));
  // Where nothing has moved, a neighbour is another control, however near.
  if (control && there && `${boxOf(there)}` === `${box}`) return control === there;
  return Math.hypot(press.clientX - x, press.clientY - y) < WOBBLE_PX;
}

/**
 * Hears of each repeat, which no listener for clicks does.
 * @param {(target: Element, count: number) => boolean} isMeant may let the `count`th in a row
 *   through. A bounce has a count of 0.
 */
export function onRepeatedTap(isMeant) {
  addEventListener(REPEATED, (event) => {
    const { target, detail } = /** @type {CustomEvent & {target: Element}} */ (event);
    if (isMeant(target, detail)) event.preventDefault();
  });
}

/** Drops each tap that follows close on another in the same place. */
export function guardDoubleTaps() {
  /** @type {Tap | null} */
  let last = null;
  let count = 1;
  let isRepeat = false;
  let isBounce = false;

  // The second tap may land on the next page. A browser that blocks storage throws.
  const recall = () => {
    try {
      last = JSON.parse(sessionStorage[STORED]);
    } catch {}
  };
  recall();
  /** @param {Event} lift */
  const remember = (lift) => {
    if (last) last.at = timeOf(lift);
    try {
      sessionStorage[STORED] = JSON.stringify(last);
    } catch {}
  };

  /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type] & {target: any}) => void) => void} */
  const on = (type, listener) => addEventListener(type, listener, true);
  on("pageshow", ({ persisted }) => persisted && recall());
  on("pointerdown", (press) => {
    const gap = Math.abs(timeOf(press) - (last?.at ?? 0));
    // A double tap in a text field selects a word, and a screen reader's press has no size.
    const isExempt = press.target.matches(TYPING) || !press.width;
    isRepeat = !!last && gap < DOUBLE_MS && !isExempt && isSamePlace(last, press);
    isBounce = gap < BOUNCE_MS;
    count = isRepeat ? count + Number(!isBounce) : 1;
    if (!isRepeat) last = tapOf(press);
  });
  on("pointerup", remember);
  on("pointercancel", () => {
    last = null;
    isRepeat = false;
  });
  // Or the repeat would move the focus, open a menu or select text.
  on("mousedown", (event) => isRepeat && event.preventDefault());
  on("click", (event) => {
    // A click from the keyboard has no detail.
    if (!event.detail) return;
    // A press that missed can still click: the browser picks a control that is near, or new.
    if (!last) {
      last = tapOf(event);
      remember(event);
    }
    if (!isRepeat) return;
    isRepeat = false;
    const asking = { bubbles: true, cancelable: true, detail: isBounce ? 0 : count };
    if (!event.target.dispatchEvent(new CustomEvent(REPEATED, asking))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}
