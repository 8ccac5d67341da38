//# allFunctionsCalledOnLoad
import"./main-L2UPXFKM.js";
//# sourceMappingURL=main.js.map
