//# allFunctionsCalledOnLoad
import"./main-OMYT3QCO.js";
//# sourceMappingURL=main.js.map
