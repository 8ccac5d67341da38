// Written into the head of every page, for what cannot wait: the first paint needs the theme,
// and a double tap's second half can land on it.
import { showKeptAppearance } from "../ui/appearance.js";
import { guardDoubleTaps } from "../ui/double-tap.js";
import { bringFace } from "./face.js";

guardDoubleTaps();
showKeptAppearance();
// The choice may have changed on a later page, or in another tab.
addEventListener("pageshow", showKeptAppearance);
addEventListener("storage", showKeptAppearance);
bringFace();
