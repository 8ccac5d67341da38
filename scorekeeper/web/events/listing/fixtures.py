"""A stage's games, round by round, each round with its date."""

from dataclasses import dataclass, field
from datetime import datetime

from scorekeeper.pairing.facts import Event, Game
from scorekeeper.pairing.words import Wording
from scorekeeper.web.core.template_filters import day


@dataclass(frozen=True, slots=True)
class NamedRound:
    name: str
    when: str
    games: list[Game] = field(default_factory=list)
    byes: list[int] = field(default_factory=list)  # entrants


def rounds_of(words: Wording, stage: int) -> list[NamedRound]:
    is_queue = words.event.stages[stage].format == "rise_and_fly"
    rounds: dict[str, NamedRound] = {}
    for game in words.event.games_of(stage):
        name = "In the order of play" if is_queue else words.round_name(game)
        if game.bye and game.bracket:
            continue  # the bracket shows it
        found = rounds.setdefault(name, NamedRound(name, when_of(words.event, stage, game.round)))
        if game.bye:
            found.byes.extend(game.entrants)
        else:
            found.games.append(game)
    return list(rounds.values())


def date_of(event: Event, stage: int, number: int) -> str:
    """A round's, as it is stored. Empty if it has none."""
    return next(iter(event.stages[stage].dates[number - 1 : number]), "")


def when_of(event: Event, stage: int, number: int) -> str:
    """As "Fri 8 Jan, 7:30 pm", in the hall's own time. Empty if the round has no date."""
    if not (text := date_of(event, stage, number)):
        return ""
    at = datetime.fromisoformat(text)
    time = f", {at.hour % 12 or 12}:{at:%M} {'am' if at.hour < 12 else 'pm'}"
    return day(at.date()) + (time if "T" in text else "")
