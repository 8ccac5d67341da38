//# allFunctionsCalledOnLoad
import"./main-4CMMVKTJ.js";
//# sourceMappingURL=main.js.map
