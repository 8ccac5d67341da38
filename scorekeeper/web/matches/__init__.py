"""Starting, scoring and watching a match."""

from scorekeeper.web.matches.answers import View
from scorekeeper.web.matches.table_page import show as show_table
