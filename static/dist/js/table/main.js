//# allFunctionsCalledOnLoad
import"./main-ENBX3JRE.js";
//# sourceMappingURL=main.js.map
