"""Two people's changes to the same rules, put together setting by setting and entry by entry."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rulebook.card import offer_terms
from scorekeeper.scoring.rulebook.ready import Offer, new_key
from scorekeeper.scoring.rulebook.settings import GROUPS, LOOSE, Group, Setting
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import parse_rules

THEIRS, MINE = "theirs", "mine"


@dataclass(frozen=True, slots=True)
class Clash:
    id: str  # of the place and both values, so an answer lapses if either changes again
    label: str
    theirs: str
    mine: str
    answer: str | None


class Merge:
    """``base`` became ``theirs`` for one person and ``mine`` for the other.

    ``answers`` gives THEIRS or MINE for a clash's id. If ``base`` is in doubt, what looks untouched
    in ``mine`` may have been changed back, so it clashes too.
    """

    def __init__(
        self,
        base: Rules,
        theirs: Rules,
        mine: Rules,
        answers: Mapping[str, str] | None = None,
        *,
        doubts_base: bool = False,
    ) -> None:
        self.clashes: list[Clash] = []
        self._answers, self._doubts_base = answers or {}, doubts_base
        self._symbols = theirs.stakes.symbol, mine.stakes.symbol
        self._mine = mine
        versions = base, theirs, mine
        self._written = {name: self._setting(each, versions) for name, each in LOOSE.items()}
        for name, group in GROUPS.items():
            merge = self._list if group.is_list else self._group
            self._written[name] = merge(group, [getattr(each, name) for each in versions])

    @property
    def is_settled(self) -> bool:
        return all(clash.answer for clash in self.clashes)

    def rules(self) -> Rules:
        """Theirs stands where a clash has no answer. Refuses changes that cannot go together."""
        return parse_rules(self._written)

    def _group(self, group: Group, versions: Any, entry: Offer | None = None) -> Json:
        place, title = (entry.key, f"{entry.name}: ") if entry else ("", "")
        return {
            setting.name: self._setting(setting, versions, f"{group.name} {place}", title)
            for setting in group.settings
        }

    def _list(self, group: Group, versions: Any) -> list[Json]:
        base, theirs, mine = ({offer.key: offer for offer in each} for each in versions)
        merged: list[Json] = []
        keys = mine | theirs if versions[0] == versions[1] else theirs | mine
        for key, named in keys.items():
            old, their, my = base.get(key), theirs.get(key), mine.get(key)
            if their and my and (old or their == my or self._doubts_base):
                merged.append(self._group(group, (old, their, my), my))
            elif their and my:  # two new entries, which only happen to share a key
                taken = [*base, *keys, *(each["key"] for each in merged)]
                merged += [their.model_dump(), my.model_dump() | {"key": new_key(key, taken)}]
            else:
                written = [each and each.model_dump() for each in (old, their, my)]
                said = [
                    offer_terms(each, self._mine) if each else "Not played" for each in (their, my)
                ]
                if kept := self._pick(f"{group.name} {key}", named.name, written, said):
                    merged.append(kept)
        return merged

    def _setting(self, setting: Setting, holders: Any, place: str = "", title: str = "") -> Any:
        setting = setting.worded(self._mine, holders[-1])
        values = [getattr(holder, setting.name) if holder else ... for holder in holders]
        said = [setting.say(*each) for each in zip(values[1:], self._symbols, strict=True)]
        return self._pick(f"{place} {setting.name}", title + setting.label, values, said)

    def _pick(self, place: str, label: str, values: list[Any], said: list[str]) -> Any:
        base, theirs, mine = values
        if theirs in (base, mine):
            return mine
        if mine == base and not self._doubts_base:
            return theirs
        clash_id = sha256(json.dumps([place, theirs, mine]).encode()).hexdigest()[:16]
        given = self._answers.get(clash_id)
        answer = given if given in (THEIRS, MINE) else None
        self.clashes.append(Clash(clash_id, label, said[0], said[1], answer))
        return mine if answer == MINE else theirs


def touched(before: Rules, after: Rules) -> set[tuple[str, str]]:
    """The settings, and the entries of lists, that a change altered."""

    def places(rules: Rules) -> dict[tuple[str, str], object]:
        found: dict[tuple[str, str], object] = {("", name): getattr(rules, name) for name in LOOSE}
        for name, group in GROUPS.items():
            holder = getattr(rules, name)
            parts = ((offer.key, offer) for offer in holder) if group.is_list else holder
            found |= {(name, key): value for key, value in parts}
        return found

    old, new = places(before), places(after)
    return {place for place in old | new if old.get(place) != new.get(place)}
