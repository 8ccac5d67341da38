//# allFunctionsCalledOnLoad
import"./main-DJDNC5M5.js";
//# sourceMappingURL=main.js.map
