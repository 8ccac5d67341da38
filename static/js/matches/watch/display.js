// What a tablet or a television needs to serve as a scoreboard. A phone hides these controls.
import { Store } from "../../sync/store.js";
import { keepAwake, setStaysAwake, staysAwake } from "../../ui/awake.js";
import { byId } from "../../ui/dom.js";

const store = new Store();
const awakeSwitch = /** @type {HTMLInputElement} */ (byId("stay-awake"));

/** Keeps the screen on while a match is in play, but only where the switch to stop that shows. */
export function holdScreen() {
  const inPlay = document.querySelector("[data-in-play]") !== null;
  keepAwake(store, inPlay && awakeSwitch.offsetParent !== null);
}

export function offerControls() {
  awakeSwitch.checked = staysAwake(store);
  awakeSwitch.onchange = () => setStaysAwake(store, awakeSwitch.checked);

  const button = byId("full-screen");
  const update = () => {
    button.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement);
  };
  button.onclick = () => document.documentElement.requestFullscreen().catch(update);
  document.addEventListener("fullscreenchange", update);
  update();
}
