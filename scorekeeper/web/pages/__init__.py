"""One module for each page group. Each has a ``blueprint``, which is registered for it."""
