"""A club's house rules."""

from scorekeeper.services.rules.deleting import bring_back, erase_expired_rule_sets
from scorekeeper.services.rules.offered import FIRST_RULES, rule_sets_on_offer
from scorekeeper.services.rules.rule_sets import (
    RuleSetInfo,
    find_rule_set,
    free_name,
    list_rule_sets,
    names_in_use,
)
