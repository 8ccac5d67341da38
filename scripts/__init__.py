"""Tools for working on Scorekeeper. Nothing here is installed with it."""
