//# allFunctionsCalledOnLoad
import"./main-NSQDKIN2.js";
//# sourceMappingURL=main.js.map
