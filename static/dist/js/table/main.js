//# allFunctionsCalledOnLoad
import"./main-NMTLJ5N4.js";
//# sourceMappingURL=main.js.map
