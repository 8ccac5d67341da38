//# allFunctionsCalledOnLoad
import"./main-ML2ABEMO.js";
//# sourceMappingURL=main.js.map
