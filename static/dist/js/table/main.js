//# allFunctionsCalledOnLoad
import"./main-FWJOKT46.js";
//# sourceMappingURL=main.js.map
