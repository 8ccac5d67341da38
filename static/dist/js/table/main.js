//# allFunctionsCalledOnLoad
import"./main-GKAUU5OT.js";
//# sourceMappingURL=main.js.map
