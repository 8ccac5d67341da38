// The display face. A first visit asks for it only once the page and its scripts have come.
import { nextPaint } from "../ui/dom.js";

const KEY = "scorekeeper-face";

export function bringFace() {
  // In quotes it is both a CSS string and JSON.
  const address = `"${document.documentElement.dataset.face}"`;
  const face = new FontFace("Fraunces", `url(${address})`, { weight: "700", display: "swap" });
  const use = () => document.fonts.add(face);
  // Adding a face lays out every text again, and so does its coming, unless it has come already.
  const bring = async () => {
    await nextPaint();
    await face.load();
    use();
    localStorage.setItem(KEY, address);
  };
  addEventListener("load", () => bring().catch(() => {}));
  try {
    if (localStorage[KEY] === address) use();
  } catch {
    // With storage blocked, every visit is a first one.
  }
}
