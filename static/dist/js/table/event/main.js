//# allFunctionsCalledOnLoad

//# sourceMappingURL=main.js.map
