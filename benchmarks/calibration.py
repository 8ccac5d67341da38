"""Whether the chances to win come true, in simulated clubs of several styles.

Each club plays on and on. Every match is estimated as the app would, from the matches before it.
The rival is a logistic curve of the lead, fitted to the very matches that it is judged on.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import click
import numpy as np

from benchmarks.card_players import Style, play_match
from scorekeeper.insight.chances.estimator import CERTAIN, Estimator, general_estimator, learn
from scorekeeper.insight.chances.positions import positions
from scorekeeper.insight.chances.tables import Array
from scorekeeper.scoring import PRESETS, Match, score

MATCHES, FIRST, LEARNS_EVERY = 1000, 60, 10
WORST_FIFTH = 5  # points

STEADY = Style()
CAUTIOUS = Style(lean=-0.5, nil_below=0.5)
BOLD = Style(lean=0.3, nil_below=1.3, blind=0.15)
LEARNER = Style(error=0.9, slips=0.4)


@dataclass(frozen=True)
class Club:
    name: str
    preset: str
    members: Sequence[Style]  # seated at random for each match


CLUBS = (
    Club("Steady", "standard", [STEADY] * 4),
    Club("Cautious, with many bags", "standard", [CAUTIOUS] * 4),
    Club("Bold, with blind nils", "standard", [BOLD] * 4),
    Club("Uneven players", "family", [STEADY, STEADY, STEADY, CAUTIOUS, BOLD, LEARNER]),
    Club("First hand bids itself", "joker_joker_deuce", [STEADY] * 4),
    Club("Two sets and out", "tournament", [STEADY, STEADY, BOLD, BOLD]),
    Club("Three players", "three_player", [STEADY, STEADY, CAUTIOUS, BOLD]),
    Club("Five players", "five_player", [STEADY] * 5),
)


def forecasts(match: Match, estimators: Sequence[Estimator]) -> Iterator[list[float]]:
    """For each side after each hand but the last: whether it won, its lead, and each estimate."""
    sheet = score(match)
    stood = [position for _, position in positions(match, sheet)][1:-1]
    if sheet.result is None or sheet.result.winner is None:
        return
    for position, *estimates in zip(stood, *(each.at(stood) for each in estimators), strict=True):
        for side, total in enumerate(position.totals):
            lead = total - max(position.totals[:side] + position.totals[side + 1 :])
            yield [side == sheet.result.winner, lead, *(each[side] / CERTAIN for each in estimates)]


def fitted_curve(lead: Array, won: Array) -> Array:
    """Logistic regression, by Newton's method."""
    facts, weights = np.column_stack([np.ones_like(lead), lead / 100]), np.zeros(2)
    for _ in range(25):
        curve: Array = 1 / (1 + np.exp(-facts @ weights))
        weights += np.linalg.solve(facts.T * (curve * (1 - curve)) @ facts, facts.T @ (won - curve))
    return curve


def errors_by_fifth(said: Array, won: Array) -> list[float]:
    """How many points more often sides won than was said."""
    fifth = np.minimum(said * 5, 4).astype(int)
    return [100 * float((won - said)[fifth == each].mean()) for each in range(5)]


def brier(said: Array, won: Array) -> float:
    return float(((said - won) ** 2).mean())


def measure(club: Club, matches: int) -> bool:
    chance, rules = Random(club.name), PRESETS[club.preset]
    played = [
        play_match(chance, rules, chance.sample(club.members, rules.table.players))
        for _ in range(FIRST + matches)
    ]
    rows: list[list[float]] = []
    for at in range(FIRST, len(played), LEARNS_EVERY):
        own = learn(rules, (hand for match in reversed(played[:at]) for hand in match.hands))
        assert own.learned_from
        for match in played[at : at + LEARNS_EVERY]:
            rows += forecasts(match, [own, general_estimator(rules)])
    won, lead, learned, general = np.array(rows).T
    errors, rival = errors_by_fifth(learned, won), brier(fitted_curve(lead, won), won)
    met = max(map(abs, errors)) <= WORST_FIFTH and brier(learned, won) < rival
    click.echo(
        f"{club.name:<26}{''.join(f'{each:+6.1f}' for each in errors)}"
        f"{brier(learned, won):8.4f}{rival:8.4f}  {'met' if met else 'MISSED':<7}"
        f"{max(map(abs, errors_by_fifth(general, won))):7.1f}{brier(general, won):8.4f}"
    )
    return met


def run(matches: int = MATCHES) -> bool:
    click.echo(
        f"{f'{matches:,} matches each':<26}{'Error in each fifth':>30}   Brier   Curve", nl=False
    )
    click.echo("  General: worst   Brier")
    verdicts = [measure(club, matches) for club in CLUBS]
    return all(verdicts)
