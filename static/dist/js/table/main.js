//# allFunctionsCalledOnLoad
import"./main-2NRLNK4X.js";
//# sourceMappingURL=main.js.map
