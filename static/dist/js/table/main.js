//# allFunctionsCalledOnLoad
import"./main-FSY2ASDS.js";
//# sourceMappingURL=main.js.map
