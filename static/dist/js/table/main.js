//# allFunctionsCalledOnLoad
import"./main-ZAU72MC7.js";
//# sourceMappingURL=main.js.map
