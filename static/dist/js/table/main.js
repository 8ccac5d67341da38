//# allFunctionsCalledOnLoad
import"./main-IJARMSUJ.js";
//# sourceMappingURL=main.js.map
