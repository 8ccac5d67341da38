"""Which games get a score slip, and what each slip says."""

from dataclasses import dataclass

from scorekeeper.pairing.facts import Event, Game
from scorekeeper.pairing.running.rounds import rules_of
from scorekeeper.pairing.words import Wording
from scorekeeper.scoring import Rules, parse_rules
from scorekeeper.web.events.listing.fixtures import when_of

NOW, BLANK = "now", "blank"
TO_A_SHEET = 4
_MOST_HANDS = 13  # that fit


@dataclass(frozen=True, slots=True)
class Slip:
    rules: Rules
    game: Game | None = None
    when: str = ""

    @property
    def hands(self) -> int:
        return min(self.rules.end.hands or _MOST_HANDS, _MOST_HANDS)


def slip_choices(words: Wording) -> dict[str, str]:
    """By the value of ``round`` in the address."""
    event = words.event
    names: dict[str, dict[str, None]] = {}
    if event.stages[event.current].format != "rise_and_fly":
        for game in _unplayed(event):
            if words.game_number(game):
                names.setdefault(str(game.round), {})[words.round_name(game)] = None
    rounds = {number: " and ".join(each) for number, each in names.items()}
    return ({NOW: "Games now drawn"} if _due(event) else {}) | rounds | {BLANK: "Blank slips"}


def slips_for(words: Wording, choice: str) -> list[Slip]:
    """Blank ones fill the last sheet."""
    event = words.event
    in_round = [game for game in _unplayed(event) if str(game.round) == choice]
    games = _due(event) if choice == NOW else list(filter(words.game_number, in_round))
    slips = [
        Slip(parse_rules(rules_of(event, each)), each, when_of(event, each.stage, each.round))
        for each in games
    ]
    blank = Slip(parse_rules(event.stages[event.current].rules or event.rules))
    return slips + [blank] * (-len(slips) % TO_A_SHEET if slips else TO_A_SHEET)


def _unplayed(event: Event) -> list[Game]:
    return [game for game in event.games_of(event.current) if not game.is_over]


def _due(event: Event) -> list[Game]:
    """Where every round is drawn at the start, only as far as play has come."""
    drawn = [game for game in _unplayed(event) if all(game.sides)]
    reached = max((game.round for game in drawn if game.table), default=0)
    return [game for game in drawn if game.bracket or game.round <= reached]
