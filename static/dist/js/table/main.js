//# allFunctionsCalledOnLoad
import"./main-GQ3XVODM.js";
//# sourceMappingURL=main.js.map
