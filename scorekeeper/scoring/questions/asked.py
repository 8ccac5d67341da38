"""The questions that are asked one at a time. Each may depend only on those before it."""

from collections.abc import Callable

from scorekeeper.scoring.model import Json
from scorekeeper.scoring.questions.question import Answer, Question, has_partners
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import PRESETS
from scorekeeper.scoring.words import number

_SEATINGS = {
    "standard": "Four players, in pairs",
    "solo": "Four players, no partners",
    "two_player": "Two players",
    "three_player": "Three players",
    "five_player": "Five players",
    "six_player": "Six players, in pairs",
}


def seating_like(rules: Rules) -> str | None:
    """The answer to "Who plays?" for a table that sits as these rules do."""
    seating = rules.table.players, rules.table.sides
    tables = {key: PRESETS[key].table for key in _SEATINGS}
    return next((key for key, it in tables.items() if (it.players, it.sides) == seating), None)


def _seated(preset: str, label: str) -> Answer:
    return Answer(preset, label, changes={"table": PRESETS[preset].to_json()["table"]})


def _jokers(kind: str, label: str, hint: str) -> Answer:
    return Answer(kind, label, hint, {"table": {"jokers": kind}})


def _board(least: int) -> Answer:
    return Answer(
        str(least),
        f"Minimum is {least}",
        changes={"bidding": {"minimum": least}},
        applies=lambda rules: least * rules.table.sides <= rules.table.tricks,
    )


def _nil(key: str, label: str, points: int | None, blind: int | None) -> Answer:
    return Answer(key, label, changes={"nil": {"points": points, "blind_points": blind}})


def _bags(key: str, label: str, hint: str, **bags: int | None) -> Answer:
    return Answer(key, label, hint, {"bags": bags})


def _bids_itself(short: str) -> Callable[[Rules], Json]:
    return lambda rules: {
        "bidding": {
            "first_hand": "bids_itself",
            "first_hand_minimum": rules.bidding.minimum,
            "first_hand_short": short,
        }
    }


def _game_to(target: int) -> Answer:
    return Answer(str(target), number(target), changes={"end": {"target": target}})


# Asked only of those who say that they are not four in pairs.
PLAYERS = Question("players", "Who plays?", "", tuple(map(_seated, _SEATINGS, _SEATINGS.values())))

WORDS = Question(
    "words",
    "Tricks or books?",
    "We’ll use your words on every screen.",
    (
        Answer("tricks", "We say tricks", "And bags, and minimum bid"),
        Answer(
            "books",
            "We say books",
            "And sandbags, and board",
            {"words": {"trick": "book", "bag": "sandbag", "minimum": "board"}},
        ),
    ),
)

ASKED = (
    WORDS,
    Question(
        "jokers",
        "Jokers?",
        "Which cards beat the ace of spades?",
        (
            _jokers("none", "No jokers", "The ace is high"),
            _jokers("top", "Joker, joker", "Big, Little, then the ace"),
            _jokers("deuce", "Joker, joker, deuce", "Big, Little, 2♠, then the ace"),
            _jokers("deuces", "Joker, joker, deuce, deuce", "Big, Little, 2♦, 2♠, then the ace"),
        ),
    ),
    Question(
        "bids",
        "Who bids?",
        "",
        (
            Answer("player", "Each player", "Partners’ bids are added up"),
            Answer(
                "side", "One bid for the team", "Partners agree on it", {"bidding": {"by": "side"}}
            ),
        ),
        has_partners,
    ),
    Question(
        "board",
        "Is there a minimum?",
        "The least that a side may bid.",
        (Answer("none", "No minimum"), _board(4), _board(3), _board(5), _board(2)),
    ),
    Question(
        "nil",
        "Nil?",
        "A bid to take no tricks. Blind nil is bid before you look, from 100 behind.",
        (
            _nil("100_blind", "Nil is 100, blind nil 200", 100, 200),
            _nil("100", "Nil is 100, no blind nil", 100, None),
            _nil("50_blind", "Nil is 50, blind nil 100", 50, 100),
            _nil("50", "Nil is 50, no blind nil", 50, None),
            _nil("none", "No nil", None, None),
        ),
    ),
    Question(
        "bags",
        "Bags?",
        "The tricks that you take over your bid.",
        (
            _bags("10", "10 bags cost 100", "Each one scores 1 point"),
            _bags("5", "5 bags cost 50", "Each one scores 1 point", limit=5, penalty=50),
            _bags("none", "No bags", "Extra tricks score nothing", points=0, limit=None),
            _bags("free", "No penalty", "Extra tricks score 1 point each", limit=None),
            _bags("costly", "Every bag costs 10", "Taken off at once", points=-10, limit=None),
        ),
    ),
    Question(
        "first",
        "The first hand?",
        "When it bids itself, nobody bids and you score what you take.",
        (
            Answer("bid", "We bid it", "Like any other hand"),
            Answer(
                "itself",
                "It bids itself",
                "10 points a trick",
                {"bidding": {"first_hand": "bids_itself"}},
            ),
            Answer(
                "set",
                "It bids itself, and can set you",
                "Take under the minimum and you’re set",
                _bids_itself("set"),
                lambda rules: rules.bidding.minimum,
            ),
            Answer(
                "loses",
                "It bids itself, and can end the game",
                "Take under the minimum and you lose",
                _bids_itself("loses"),
                lambda rules: rules.bidding.minimum,
            ),
        ),
    ),
    Question(
        "game",
        "Game to?",
        "A time limit, or “two sets and you’re out”, comes next.",
        tuple(map(_game_to, (500, 350, 300, 250, 200, 1000))),
        other_number=_game_to,
    ),
)
