//# allFunctionsCalledOnLoad
import"./main-Q6B2OT2Y.js";
//# sourceMappingURL=main.js.map
