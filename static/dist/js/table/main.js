//# allFunctionsCalledOnLoad
import"./main-SFKFLPH2.js";
//# sourceMappingURL=main.js.map
