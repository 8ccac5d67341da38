"""How one set of rules differs from another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from scorekeeper.scoring.model import Json, Model
from scorekeeper.scoring.rulebook.card import offer_terms
from scorekeeper.scoring.rulebook.settings import GROUPS, Group
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import PRESETS, parse_rules
from scorekeeper.scoring.words import plural


@dataclass(frozen=True, slots=True)
class Difference:
    group: str
    label: str
    before: str
    after: str
    key: str = ""  # the setting's name, or the key of a special bid or penalty

    @property
    def place(self) -> str:
        return f"{self.group} {self.key}"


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
    """Every difference but the name, as the editor would put it under ``after``."""
    found: list[Difference] = []
    for group in GROUPS.values():
        old, new = getattr(before, group.name), getattr(after, group.name)
        if old != new and group.is_list:
            found += _between_lists(group, before, after)
        elif old != new:
            found += _between_settings(group, before, after, old, new)
    if before.notes != after.notes:
        found.append(Difference("notes", "Notes", before.notes or "None", after.notes or "None"))
    return found


def adopt(before: Rules, after: Rules, chosen: Iterable[Difference]) -> Rules:
    """``before`` with only these of its differences from ``after``."""
    written, theirs = before.to_json(), after.to_json()
    for each in chosen:
        name, key = each.group, each.key
        if name not in GROUPS:
            written[name] = theirs[name]
        elif GROUPS[name].is_list:
            offers = {offer["key"]: offer for offer in written[name]}
            offers[key] = next((offer for offer in theirs[name] if offer["key"] == key), None)
            written[name] = [offer for offer in offers.values() if offer]
        else:
            written[name][key] = theirs[name][key]
    return parse_rules(written)


def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda key: len(differences(PRESETS[key], rules)))


def lineage(origin: Rules, rules: Rules) -> str:
    count = len(differences(origin, rules))
    return f"{origin.name}, with {plural(count, 'change') if count else 'no changes'}"


def _between_settings(
    group: Group, before: Rules, after: Rules, old: Model, new: Model
) -> Iterator[Difference]:
    for declared in group.settings:
        was, now = getattr(old, declared.name), getattr(new, declared.name)
        if was != now:
            setting = declared.worded(after, new)
            said = setting.say(was, before.stakes.symbol), setting.say(now, after.stakes.symbol)
            yield Difference(group.name, setting.label, *said, key=setting.name)


def _between_lists(group: Group, before: Rules, after: Rules) -> Iterator[Difference]:
    olds, news = ({one.key: one for one in getattr(each, group.name)} for each in (before, after))
    for key, named in (olds | news).items():
        old, new = olds.get(key), news.get(key)
        if old == new:
            continue
        was, now = (offer_terms(each, after) if each else "Not played" for each in (old, new))
        if old and new and old.name != new.name:
            was = f"{old.name}: {was}"
        elif old and new and was == now:  # the terms leave out what has no effect
            parts = list(_between_settings(group, before, after, old, new))
            was = "; ".join(f"{each.label}: {each.before}" for each in parts)
            now = "; ".join(f"{each.label}: {each.after}" for each in parts)
        yield Difference(group.name, named.name, was, now, key)
