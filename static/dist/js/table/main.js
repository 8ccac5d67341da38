//# allFunctionsCalledOnLoad
import"./main-NL66SDVY.js";
//# sourceMappingURL=main.js.map
