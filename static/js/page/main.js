// On every ordinary page: entries left by a closed tab go at the next visit.
import { Store } from "../sync/store.js";
import { installWorker } from "../ui/install.js";
import { offerAppearance } from "./appearance-dialog.js";
import { followHeavyWork } from "./work.js";

const store = new Store();
if (store.all("outbox:").length) import("./waiting.js");
else if (store.all("view:").length) import("./copies.js");
installWorker();
followHeavyWork();
offerAppearance();
