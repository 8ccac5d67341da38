//# allFunctionsCalledOnLoad
import"./main-L3CHZ6KE.js";
//# sourceMappingURL=main.js.map
