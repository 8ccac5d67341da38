//# allFunctionsCalledOnLoad
import"./main-AJCQX7AX.js";
//# sourceMappingURL=main.js.map
