"""Starting, changing and deleting matches."""
