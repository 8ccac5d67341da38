"""Starting, scoring and watching a match."""

from scorekeeper.web.matches.match_json import member_json
from scorekeeper.web.matches.quick_polls import answer_polls_quickly
