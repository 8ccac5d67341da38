// Filters the rules page as someone types. The server does the finding, so there is one search.
import { byId } from "../ui/dom.js";
import { redraw } from "./redraw.js";

const field = /** @type {HTMLInputElement} */ (byId("search").querySelector("[name=q]"));

field.addEventListener("input", async () => {
  const address = new URL(location.href);
  if (field.value) address.searchParams.set("q", field.value);
  else address.searchParams.delete("q");
  if (await redraw(address, ["found", "count"])) return;
  byId("count").textContent = "Can’t search just now. Check your signal.";
});
