"""Keeping a match's rules for next time, in the rule set that it came from or in a new one."""

from dataclasses import dataclass

from scorekeeper.scoring import Match, Rules
from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.rulebook.carrying_on import rules_from_the_start, suited_to
from scorekeeper.scoring.rulebook.differences import Difference, differences, nearest_preset
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.rule_changes import list_rule_changes
from scorekeeper.services.matches.setup import RulesChoice, next_setup
from scorekeeper.services.rules import RuleSetInfo, list_rule_sets

_ON_THE_START_FORM = {"end target", "end hands", "end minutes", "nil blind_points", "bidding by"}


@dataclass(frozen=True, slots=True)
class Keepable:
    rules: Rules  # the match's, without what came of carrying on from paper
    source: RuleSetInfo  # what it came from, or failing that the nearest preset
    changes: list[Difference]  # from the source
    # The places of the changes that this table made. Any others were made to the source meanwhile.
    ours: set[str]
    default: RuleSetInfo | None
    is_next: bool  # the start form offers the source, with no quick changes

    @property
    def is_kept(self) -> bool:
        return self.is_next and not self.changes


def keepable(ref: MatchRef, match: Match) -> Keepable:
    offered = list_rule_sets(ref.club_id)
    versions = [match.rules, *(change.before for change in list_rule_changes(ref))]
    source = _source(match, versions, offered)
    is_swapped = source is not None and versions[-1].name != match.rules.name
    rules = rules_from_the_start(match, source.rules if source and is_swapped else None)
    source = source or next(each for each in offered if each.key == nearest_preset(rules))
    changes = differences(source.rules, rules)
    ours = {change.place for change in changes}
    if source.is_own:
        first = [each for each in versions if each.name == match.rules.name][-1]
        made = {each.place for each in differences(first, match.rules)} | _ON_THE_START_FORM
        ours = {each.place for each in changes if each.place in made or each.group == "stakes"}
    default = next((each for each in offered if each.is_default), None)
    is_next = next_setup(ref.club_id).choice == RulesChoice(source.key)
    return Keepable(rules, source, changes, ours, default, is_next)


def _source(match: Match, versions: list[Rules], offered: list[RuleSetInfo]) -> RuleSetInfo | None:
    """A match holds only its rules' name, so a rule set is known by that or by its settings."""
    name = name_key(match.rules.name)
    named = next((each for each in offered if name_key(each.rules.name) == name), None)
    if named and named.is_own:
        return named
    # It may have been renamed since, or have been made by keeping this match's rules before.
    own = {each.key: suited_to(match, each.rules) for each in offered if each.is_own}
    for version in (suited_to(match, each) for each in versions if each.name == match.rules.name):
        if named and not differences(suited_to(match, named.rules), version):
            break
        for each in offered:
            if each.key in own and not differences(own[each.key], version):
                return each
    return named
