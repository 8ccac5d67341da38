//# allFunctionsCalledOnLoad
import"./main-JWYXZJLX.js";
//# sourceMappingURL=main.js.map
