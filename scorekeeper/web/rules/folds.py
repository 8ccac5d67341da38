"""The editor's folds and rows: what is shown, what is folded away and what is marked."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from scorekeeper.scoring import Rules, limits
from scorekeeper.scoring.model import Model
from scorekeeper.scoring.rulebook.card import offer_terms
from scorekeeper.scoring.rulebook.deal import deal, deck
from scorekeeper.scoring.rulebook.differences import differences
from scorekeeper.scoring.rulebook.examples import Example, group_examples, offer_examples
from scorekeeper.scoring.rulebook.headlines import headline
from scorekeeper.scoring.rulebook.problems import has_ending, needed_on_first_hand
from scorekeeper.scoring.rulebook.ready import Offer
from scorekeeper.scoring.rulebook.settings import Group, Setting
from scorekeeper.scoring.rulebook.variants import additions, variants
from scorekeeper.scoring.words import reword
from scorekeeper.web.rules.editor_search import Search, ready_id
from scorekeeper.web.rules.forms import WITHOUT, RulesForm
from scorekeeper.web.rules.setting_fields import SettingField

_FIXED_IN_A_MATCH = ("table-players", "table-sides")


@dataclass(frozen=True, slots=True)
class Row:
    field: Any
    setting: Setting  # in the table's words
    options: dict[str, str]  # what is one tap
    was: str | None  # set where it differs from the origin
    why_not: str  # why it does not apply, if it does not
    is_shown: bool


@dataclass(frozen=True, slots=True)
class Remark:
    """A difference or a fault, told on the outside of the fold that holds it."""

    text: str
    has_row: bool = True  # otherwise the open fold must tell it too
    is_fault: bool = False


@dataclass(frozen=True, slots=True)
class Fold:
    """A group, one special bid or penalty, or the rare settings of either."""

    id: str
    title: str
    headline: str
    remarks: tuple[Remark, ...]
    is_open: bool
    is_shown: bool = True
    mark: str = ""
    rows: tuple[Row, ...] = ()
    more: "Fold | None" = None
    note: str = ""
    examples: tuple[Example, ...] = ()
    entries: tuple["Fold", ...] = ()
    key: Any = None  # an entry's hidden field
    edits: Mapping[str, str] = field(default_factory=dict)  # one-tap edits, and their labels
    made: str = ""  # the one of those that is in force
    ready: tuple[Offer, ...] | None = None  # None where nothing can be added

    @property
    def has_faults(self) -> bool:
        return any(remark.is_fault for remark in self.remarks)


class Folds:
    """Differences from ``origin`` are marked. Groups that differ from ``closed_as`` are open."""

    def __init__(
        self, form: RulesForm, origin: Rules, search: Search, closed_as: Rules, is_match: bool
    ) -> None:
        self.form, self.rules, self.origin, self.search = form, form.rules, origin, search
        self.closed_as, self.fixed = closed_as, _FIXED_IN_A_MATCH if is_match else ()
        self.can_seat = self.rules.table.players % self.rules.table.sides == 0
        self.differences = differences(origin, self.rules)

    def group(self, group: Group) -> Fold:
        name = group.name
        is_changed = any(each.group == name for each in self.differences)
        fold = Fold(
            name,
            reword(group.label, self.rules),
            headline(self.rules, name),
            remarks=(),
            is_open=getattr(self.rules, name) != getattr(self.closed_as, name),
            mark="changed" if is_changed else "",
        )
        return self._list(group, fold) if group.is_list else self._settings(fold)

    def _settings(self, fold: Fold) -> Fold:
        name, rules = fold.id, self.rules
        holder = getattr(rules, name)
        fold = self._filled(fold, self.form[name], holder, getattr(self.origin, name))
        is_played = any(getattr(holder, each) != off for each, off in WITHOUT.get(name, {}).items())
        if is_played and self.search.shows_all_of(name):
            fold = replace(fold, edits={f"without {name}": f"Play without {fold.title.lower()}"})
        if not self.can_seat or fold.has_faults:
            return fold
        # They would push the other results off the screen.
        examples = () if self.search else tuple(group_examples(rules, name))
        return replace(fold, note=self._note(name), examples=examples)

    def _list(self, group: Group, fold: Fold) -> Fold:
        name, found, offers = group.name, self.search.found, getattr(self.rules, group.name)
        entries = tuple(map(self._entry, [name] * len(offers), self.form[name], offers))
        remarks = [
            replace(remark, text=f"{entry.title} · {remark.text}", has_row=True)
            for entry in entries
            for remark in entry.remarks
        ]
        remarks += [Remark(f"{each.title} · added") for each in entries if each.mark == "added"]
        remarks += [
            Remark(f"{each.name} · removed", has_row=False)
            for each in getattr(self.origin, name)
            if each.key not in {offer.key for offer in offers}
        ]
        options = [each.label for each in group.settings if f"{name}-{each.name}" in found]
        note = f"Add one first, and it will have “{'” and “'.join(options)}”." if options else ""
        shows_all = self.search.shows_all_of(name) or bool(options)
        ready = [
            each for each in additions(self.rules, name) if shows_all or ready_id(each.key) in found
        ]
        is_shown = shows_all or bool(ready) or any(each.is_shown for each in entries)
        is_open = fold.is_open or any(each.is_open for each in entries)
        return replace(
            fold,
            remarks=tuple(remarks),
            is_open=is_shown if self.search else is_open,
            is_shown=is_shown,
            note=reword(note, self.rules),
            entries=entries,
            ready=tuple(ready) if len(entries) < limits.OFFERS else None,
        )

    def _entry(self, group: str, fields: Any, offer: Offer) -> Fold:
        origin = next((each for each in getattr(self.origin, group) if each.key == offer.key), None)
        mark = "added" if origin is None else "changed" if offer != origin else ""
        is_open = fields.id in self.form.added or offer not in getattr(self.closed_as, group)
        fold = Fold(fields.id, offer.name, offer_terms(offer, self.rules), (), is_open, mark=mark)
        fold = self._filled(fold, fields, offer, origin, group)
        ways = variants(self.rules, group, offer)
        if any(ready_id(key) in self.search.found for key in ways):
            fold = replace(fold, is_shown=True, is_open=True)
        elif not self.search.shows_all_of(fields.id):
            ways = {}
        shows = self.can_seat and not fold.has_faults and not self.search
        return replace(
            fold,
            key=fields["key"],
            examples=tuple(offer_examples(self.rules, offer)) if shows else (),
            edits={f"vary {group} {key}": label for key, (label, _) in ways.items()},
            made=next((f"vary {group} {key}" for key in ways if ways[key][1] == offer), ""),
        )

    def _filled(
        self, fold: Fold, fields: Any, holder: Model, origin: Model | None, group: str = ""
    ) -> Fold:
        """The fold with its rows. ``group`` is the list that holds it, if it is an entry."""
        is_whole = self.search.shows_all_of(fold.id)
        is_listed = is_whole or group in self.search.found
        settings = (each for each in fields if isinstance(each, SettingField))
        rows = [self._row(each, holder, origin, is_whole) for each in settings]
        is_wanted = any(row.is_shown for row in rows)
        if is_listed and not is_wanted:  # shut, but there to be opened
            rows = [self._row(row.field, holder, origin, is_whole=True) for row in rows]
        remarks = self._remarks(rows)
        has_faults = any(each.is_fault for each in remarks)
        return replace(
            fold,
            remarks=remarks,
            is_open=is_wanted if self.search else fold.is_open or has_faults,
            is_shown=is_wanted or is_listed,
            rows=tuple(row for row in rows if not row.setting.editing.rare),
            more=self._more(fold.id, [row for row in rows if row.setting.editing.rare]),
        )

    def _more(self, place: str, rows: list[Row]) -> Fold | None:
        if not rows:
            return None
        shown = [row for row in rows if row.is_shown]
        remarks = self._remarks(shown)
        is_used = any(row.field.data != row.setting.default for row in shown)
        labels = " · ".join(row.setting.label for row in shown)
        is_open = bool(self.search or remarks) or is_used
        return Fold(f"{place}-more", "More", labels, remarks, is_open, bool(shown), rows=(*rows,))

    def _row(self, field: Any, holder: Model, origin: Model | None, is_whole: bool) -> Row:
        setting = field.setting.worded(self.rules, holder)
        old = getattr(origin or holder, setting.name)
        differs = not field.errors and old != field.data
        was = setting.say(old, self.origin.stakes.symbol) if differs else None
        why_not = "" if field.errors else self._why_not(field, holder)
        is_shown = (
            bool(field.errors)
            or field.id in self.search.found
            or (not why_not and (is_whole or field.id in self.search.beside))
        )
        return Row(field, setting, self._options(field, setting), was, why_not, is_shown)

    def _why_not(self, field: Any, holder: Model) -> str:
        if field.name in self.fixed:
            return "A match keeps the players and sides that it started with."
        needs = ", and ".join(need.what for need in field.setting.unmet(self.rules, holder))
        return needs and reword(f"Does not apply yet. It needs {needs}.", self.rules)

    def _remarks(self, rows: list[Row]) -> tuple[Remark, ...]:
        remarks = []
        for row in rows:
            label, field = row.setting.label, row.field
            if field.errors:
                remarks.append(Remark(f"{label}: {field.errors[0]}", is_fault=True))
            elif row.was is not None:
                now = row.setting.say(field.data, self.rules.stakes.symbol)
                text = f"{label}: {row.was} → {now}{' (does not apply now)' if row.why_not else ''}"
                remarks.append(Remark(text, has_row=not row.why_not))
        return tuple(remarks)

    def _options(self, field: Any, setting: Setting) -> dict[str, str]:
        if setting.kind == "choice":
            choices = dict(setting.choices)
            is_alone = self.rules.table.side_size == 1
            if field.name == "nil-tricks" and is_alone and field.data != "help":
                del choices["help"]
            return choices
        if field.name != "table-sides":
            return field.options() if setting.kind == "number" else {}
        players = self.rules.table.players
        words = {1: "No partners", 2: "{} pairs", 3: "{} sides of 3"}
        return {
            str(sides): words[players // sides].format(sides)
            for sides in range(2, players + 1)
            if players % sides == 0
        }

    def _note(self, group: str) -> str:
        rules, end = self.rules, self.rules.end
        if group == "table" and not self.search:
            return f"{deck(rules.table)} {deal(rules.table)}"
        if group == "bidding" and rules.bidding.first_hand_minimum:
            idle = "The first hand is bid, so a short one counts only under “Loses, bid or not”."
            return "" if needed_on_first_hand(rules) else idle
        if group == "end" and not has_ending(rules):
            return "These rules have no ending, so the table must call the match when it stops."
        if group == "end" and end.floor is not None and end.floor >= 0:
            return "Sides start on 0, so a floor is usually below that, such as −200."
        if group == "end" and not (end.target or end.hands or end.minutes):
            return "With no target, hand limit or clock, the table may have to call the match."
        if group == "blind" and rules.nil.blind_points is None and not rules.blind.numbers:
            return "To play blind nil, switch it on under Nil."
        return ""
