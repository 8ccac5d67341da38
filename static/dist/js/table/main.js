//# allFunctionsCalledOnLoad
import"./main-5RZKFCZ3.js";
//# sourceMappingURL=main.js.map
