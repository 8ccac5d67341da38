"""A club's house rules."""

from scorekeeper.services.rules.deleting import bring_back, erase_expired_rule_sets
from scorekeeper.services.rules.offered import FIRST_RULES, rule_sets_on_offer
from scorekeeper.services.rules.rule_sets import find_rule_set, free_name, names_in_use
