//# allFunctionsCalledOnLoad
import"./main-JTUS7IJO.js";
//# sourceMappingURL=main.js.map
