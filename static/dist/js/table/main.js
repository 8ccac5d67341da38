//# allFunctionsCalledOnLoad
import"./main-QTZOPLZF.js";
//# sourceMappingURL=main.js.map
