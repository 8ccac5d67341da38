"""The sentences of the rule card, a module for each part of it."""
