// The theme and the size of text that this device has chosen. core/tokens.css reads them from <html>.
/** @typedef {{theme?: string, text?: string}} Appearance */

export const APPEARANCE_KEY = "scorekeeper-appearance";

/** @param {Appearance} chosen */
export function showAppearance({ theme = "auto", text = "usual" }) {
  Object.assign(document.documentElement.dataset, { theme, text });
  for (const meta of document.querySelectorAll("meta[data-for]")) {
    const own = meta.getAttribute("data-for");
    const forced = own === theme ? "all" : "not all";
    meta.setAttribute("media", theme === "auto" ? `(prefers-color-scheme: ${own})` : forced);
  }
}

export function showKeptAppearance() {
  try {
    showAppearance(JSON.parse(localStorage[APPEARANCE_KEY] ?? "{}"));
  } catch {
    // Storage is blocked, so a choice lasts as long as its page.
  }
}
