"""What the editor's search finds. Settings, groups and entries go by their ids in the page."""

from collections.abc import Iterator, Mapping

from scorekeeper.scoring import Rules
from scorekeeper.scoring.model import Model, clean_line
from scorekeeper.scoring.rulebook.card import offer_terms
from scorekeeper.scoring.rulebook.ready import Offer, ready_offers
from scorekeeper.scoring.rulebook.searching import Findable, best_matches
from scorekeeper.scoring.rulebook.settings import GROUPS, LOOSE, Group, Setting
from scorekeeper.scoring.rules import Penalty
from scorekeeper.web.rules.forms import RulesForm

LONGEST_QUERY = 200


def ready_id(key: str) -> str:
    return f"add-{key}"


class Search:
    """What was found stays found until the query changes, so no edit hides what is being edited."""

    def __init__(self, form: RulesForm, sent: Mapping[str, str]) -> None:
        self.typed = "" if "clear" in sent else sent.get("find", "")[:LONGEST_QUERY]
        self.query = clean_line(self.typed)
        self.found: set[str] = set()
        self.beside: set[str] = set()  # settings that follow from one that was found
        if not self.query:
            return
        findables = list(_findables(form.rules))
        self.found = best_matches(self.query, findables) | set(form.added)
        if sent.get("found_for") == self.query:
            earlier = {each.id for each in findables} & set(sent.get("found", "").split())
            self.found |= {each for each in earlier if each.split("-")[0] not in form.renumbered}
        links = list(_links(form))
        self.beside = {
            place
            for place, needed, _ in links
            if needed in self.found and _fold_of(place) == _fold_of(needed)
        }
        self.found |= {needed for place, needed, met in links if place in self.found and not met}

    def __bool__(self) -> bool:
        return bool(self.query)

    def shows_all_of(self, fold: str) -> bool:
        return not self or fold in self.found


def _links(form: RulesForm) -> Iterator[tuple[str, str, bool]]:
    """For each need, the setting that has it, the one that meets it, and whether it is met."""
    for field, holder in form.settings():
        for need in field.setting.editing.needs:
            group, _, name = need.met_by.partition(".")
            fold = _fold_of(field.id) if GROUPS[group].is_list else group
            yield field.id, f"{fold}-{name}", bool(need.is_met(form.rules, holder))


def _fold_of(place: str) -> str:
    return place.rpartition("-")[0]


def _findables(rules: Rules) -> Iterator[Findable]:
    for name, setting in LOOSE.items():
        yield _setting(name, setting)
    for name, group in GROUPS.items():
        yield Findable(name, f"{group.label} {group.editing.also}", group.help, is_group=True)
        if not group.is_list:
            yield from _settings(name, group, rules, getattr(rules, name), group.label)
            continue
        for place, offer in enumerate(offers := getattr(rules, name)):
            yield Findable(f"{name}-{place}", _names(offer))
            yield from _settings(f"{name}-{place}", group, rules, offer, offer.name)
        for offer in ready_offers(rules, name):
            yield Findable(ready_id(offer.key), _names(offer), offer_terms(offer, rules))
        if not offers:
            yield from (
                _setting(f"{name}-{each.name}", each, is_minor=True) for each in _options(group)
            )


def _names(offer: Offer) -> str:
    return f"{offer.name} bonus" if isinstance(offer, Penalty) and offer.bonus else offer.name


def _options(group: Group) -> list[Setting]:
    return [each for each in group.settings if not (group.is_list and each.name in ("key", "name"))]


def _settings(
    prefix: str, group: Group, rules: Rules, holder: Model, within: str
) -> Iterator[Findable]:
    for each in _options(group):
        is_minor = group.is_list or not each.applies(rules, holder)
        yield _setting(f"{prefix}-{each.name}", each.worded(rules, holder), within, is_minor)


def _setting(place: str, setting: Setting, within: str = "", is_minor: bool = False) -> Findable:
    editing = setting.editing
    names = [setting.label, editing.also, *setting.choices.values(), *map(str, editing.common)]
    return Findable(place, " ".join(names), setting.help, within, is_minor=is_minor)
