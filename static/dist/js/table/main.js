//# allFunctionsCalledOnLoad
import"./main-HT3HF53I.js";
//# sourceMappingURL=main.js.map
