//# allFunctionsCalledOnLoad
import"./main-7L3TYJKG.js";
//# sourceMappingURL=main.js.map
