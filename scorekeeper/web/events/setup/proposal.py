"""What the set-up form asks for: each way to play with its size, and the plan of the chosen one."""

from dataclasses import dataclass
from datetime import date
from random import Random

from wtforms import Field

from scorekeeper.insight.stats.ratings import START
from scorekeeper.pairing.facts import MOST_ENTRANTS, StagePlan
from scorekeeper.pairing.planning import plan_event, two_sided
from scorekeeper.pairing.setting_up import estimate
from scorekeeper.pairing.setting_up.lineup import Lineup, line_up, one_by_one, seeded
from scorekeeper.pairing.setting_up.pasted import Entry, read_list
from scorekeeper.pairing.setting_up.ways import WAYS, Way, stages_for
from scorekeeper.scoring import ScoringError
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import clean_name
from scorekeeper.scoring.words import number, plural
from scorekeeper.web.core.template_filters import day
from scorekeeper.web.events.setup.setup_form import DEFAULT_NAME, SetupForm, sound


@dataclass(frozen=True, slots=True)
class Size:
    words: str = ""
    is_refusal: bool = False


class Proposal:
    """Of a form that has been validated. Fields that are at fault count as empty."""

    def __init__(self, form: SetupForm) -> None:
        self._form, self._options = form, form.options()
        self.rules = form.chosen_rules
        try:
            two_sided(self.rules.to_json())
            self.rules = form.changed_rules()
        except ScoringError as error:
            form.rules.errors = [str(error)]
        self.entries = read_list(sound(form.entrants) or "")
        self._lineups = {is_mixer: self._line_up(is_mixer) for is_mixer in (False, True)}
        self.lineup = self._lineups[form.chosen_way == "mixer"]
        self.stages = self._stages(form.chosen_way, self.lineup)
        self.game_minutes = estimate.game_minutes(self.rules)

    @property
    def has_lone_names(self) -> bool:
        return self.lineup.size > 1 and any(not each.players for each in self.entries)

    @property
    def headings(self) -> list[str]:
        """The lines above the first entrant, which the page owns up to skipping."""
        above = self.entries[0].line - 1 if self.entries else 0
        lines = (sound(self._form.entrants) or "").splitlines()[:above]
        return [text for text in map(clean_name, lines) if text]

    def sizes(self) -> dict[Way, Size]:
        return {way: self._size(way) for way in WAYS}

    def plan(self, event_id: str, ratings: dict[str, int]) -> Json:
        form = self._form
        entrants = seeded(self.lineup, form.seeding.data, Random(event_id), ratings, START)
        if form.chosen_way == "winners_stay":
            entrants += self.lineup.odd
        return self._plan(entrants, self.stages) | {"id": event_id}

    def blame(self, error: ScoringError) -> None:
        """Put a refusal beside the field that caused it."""
        form = self._form
        field: Field = form.entrants
        match error.path:
            case ("rules", *_):
                field = form.rules
            case ("dates", *_):
                field = form.first_date
            case ("stages", _, "top"):
                field = form.play_off if form.chosen_way == "mixer" else form.through
            case ("stages", *_):
                field = form.way
        field.errors = [self._reword(error)]

    def _reword(self, error: ScoringError) -> str:
        if error.code == "too_many_games" and self._form.chosen_way == "all_play_all":
            return str(error).replace("Play fewer rounds", "Choose a few games each instead")
        return str(error)

    def _line_up(self, is_mixer: bool) -> Lineup:
        form = self._form
        picked = [name for name in form.known_players if name in (form.picked.data or ())]
        return line_up(
            one_by_one(self.entries) if is_mixer else self.entries,
            picked,
            1 if is_mixer else self.rules.table.side_size,
            lone_are_teams=form.lone.data == "team",
        )

    def _stages(self, way: Way, lineup: Lineup) -> list[StagePlan]:
        return stages_for(way, min(lineup.count, MOST_ENTRANTS), self._options)

    def _plan(self, entrants: list[Entry], stages: list[StagePlan]) -> Json:
        return {
            "name": sound(self._form.name) or DEFAULT_NAME,
            "rules": self.rules.to_json(),
            "tables": sound(self._form.tables),
            "entrants": [{"name": each.name, "players": list(each.players)} for each in entrants],
            "stages": [each.model_dump(exclude_defaults=True) for each in stages],
        }

    def _size(self, way: Way) -> Size:
        lineup = self._lineups[way == "mixer"]
        if self._form.rules.errors or self.lineup.count < 2:
            return Size()
        if lineup.count > MOST_ENTRANTS:
            return Size(f"An event takes at most {MOST_ENTRANTS} entrants.", is_refusal=True)
        stages, tables = self._stages(way, lineup), sound(self._form.tables)
        # Stand-ins, so that a slip in one line does not blank every estimate.
        seats = range(lineup.size)
        entrants = [Entry(0, "", tuple(f"{n}.{s}" for s in seats)) for n in range(lineup.count)]
        try:
            plan_event(self._plan(entrants, stages), "estimate")
        except ScoringError as error:
            return Size(str(error), is_refusal=True)
        if way == "winners_stay":
            return Size(f"Until you stop · about {estimate.about(self.game_minutes)} a game")
        found = estimate.estimate(stages, lineup.count, self.rules, tables)
        games = plural(found.games, "game")
        if found.may_replay_final:
            games = f"{number(found.games)} or {number(found.games + 1)} games"
        if dates := [each for stage in stages for each in stage.dates]:
            last = day(date.fromisoformat(dates[-1].partition("T")[0]))
            return Size(f"{games} · {plural(len(dates), 'date')}, ending {last}")
        at = plural(found.tables, "table")
        return Size(f"{games} · about {estimate.about(found.minutes)} at {at}")
