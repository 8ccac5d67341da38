//# allFunctionsCalledOnLoad
import"./main-YNBES572.js";
//# sourceMappingURL=main.js.map
