//# sourceMappingURL=desk.js.map
