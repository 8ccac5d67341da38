"""Starting, scoring and watching a match."""
