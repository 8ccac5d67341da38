"""A club's house rules."""

from scorekeeper.services.rules.offered import FIRST_RULES, rule_sets_on_offer
from scorekeeper.services.rules.rule_sets import free_name, names_in_use
