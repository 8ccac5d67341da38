"""How one set of rules differs from another."""

from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rulebook.card import offer_terms
from scorekeeper.scoring.rulebook.settings import GROUPS, Group
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import PRESETS
from scorekeeper.scoring.words import plural


@dataclass(frozen=True, slots=True)
class Difference:
    group: str
    label: str
    before: str
    after: str


def amendment(before: Rules, after: Rules) -> Json:
    """The least that ``amend`` needs to turn one into the other."""
    old, found = before.to_json(), {}
    for name, value in after.to_json().items():
        if value != old[name] and isinstance(value, dict):
            found[name] = {key: each for key, each in value.items() if each != old[name][key]}
        elif value != old[name]:
            found[name] = value
    return found


def differences(before: Rules, after: Rules) -> list[Difference]:
    """Every difference but the name, in the editor's words."""
    found: list[Difference] = []
    for group in GROUPS.values():
        compare = _between_lists if group.is_list else _between_groups
        found += compare(group, before, after)
    if before.notes != after.notes:
        found.append(Difference("notes", "Notes", before.notes or "None", after.notes or "None"))
    return found


def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda key: len(differences(PRESETS[key], rules)))


def lineage(origin: Rules, rules: Rules) -> str:
    count = len(differences(origin, rules))
    return f"{origin.name}, with {plural(count, 'change') if count else 'no changes'}"


def _between_groups(group: Group, before: Rules, after: Rules) -> Iterator[Difference]:
    for setting in group.settings:
        old, new = (getattr(getattr(each, group.name), setting.name) for each in (before, after))
        if old != new:
            said = setting.say(old, before.stakes.symbol), setting.say(new, after.stakes.symbol)
            yield Difference(group.name, setting.label, *said)


def _between_lists(group: Group, before: Rules, after: Rules) -> Iterator[Difference]:
    olds, news = ({one.key: one for one in getattr(each, group.name)} for each in (before, after))
    for key, named in (olds | news).items():
        old, new = olds.get(key), news.get(key)
        if old == new:
            continue
        said = [offer_terms(each) if each else "Not played" for each in (old, new)]
        if old and new and old.name != new.name:
            said[0] = f"{old.name}: {said[0]}"
        yield Difference(group.name, named.name, *said)
