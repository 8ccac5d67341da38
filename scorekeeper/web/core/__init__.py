"""What every page and call relies on: access, errors, forms and assets."""
