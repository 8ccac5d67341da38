//# allFunctionsCalledOnLoad
import"./main-DHLGBUS4.js";
//# sourceMappingURL=main.js.map
