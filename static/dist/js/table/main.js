//# allFunctionsCalledOnLoad
import"./main-VCLWTQGC.js";
//# sourceMappingURL=main.js.map
