"""The organiser’s pages."""
