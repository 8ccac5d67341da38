//# sourceMappingURL=room.js.map
