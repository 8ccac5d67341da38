// On every ordinary page: entries left by a closed tab go at the next visit.
import { Store } from "../sync/store.js";
import { installWorker } from "../ui/install.js";

if (new Store().all("outbox:").length) import("./waiting.js");
installWorker();
