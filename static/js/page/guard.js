// Written into the head of every page, since a double tap's second half can land on its first paint.
import { guardDoubleTaps } from "../ui/double-tap.js";

guardDoubleTaps();
