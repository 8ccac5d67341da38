// The display face. A first visit asks for it only once the page and its scripts have come.

const KEY = "scorekeeper-face";

export function bringFace() {
  // In quotes it is both a CSS string and JSON.
  const address = `"${document.documentElement.dataset.face}"`;
  const face = new FontFace("Fraunces", `url(${address})`, { weight: "700", display: "swap" });
  const use = () => {
    document.fonts.add(face);
    face.loaded.then(() => localStorage.setItem(KEY, address)).catch(() => {});
  };
  addEventListener("load", use);
  try {
    if (localStorage[KEY] === address) use();
  } catch {
    // With storage blocked, every visit is a first one.
  }
}
