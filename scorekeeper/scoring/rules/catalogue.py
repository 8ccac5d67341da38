"""The presets in groups, and finding rules by the names that people use."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.rules import Rules


@dataclass(frozen=True, slots=True)
class Listing:
    line: str  # who it is for
    also_called: str = ""  # search words that its settings do not give


# Each group's title, and its presets by key.
CATALOGUE: Mapping[str, Mapping[str, Listing]] = {
    "Everyday games": {
        "standard": Listing(
            "For tables that play it straight: no jokers, with nil and bags.",
            "classic basic normal regular traditional plain online app",
        ),
        "beginner": Listing(
            "For children and new players: a short game where a set costs nothing.",
            "kids children easy simple learning quick short",
        ),
        "family": Listing(
            "For families who like big bets, and fines for slips.", "home house bets fines"
        ),
    },
    "Jokers and deuces": {
        "joker_joker_deuce": Listing(
            "For tables where the 2♠ beats the ace, and bags still count."
        ),
        "cookout": Listing(
            "For tables that talk books and board: two sets and you’re out.",
            "barbecue bbq backyard reunion",
        ),
        "new_york": Listing("For tables where three books over the bid is a set.", "nyc"),
    },
    "Tournaments": {
        "tournament": Listing(
            "For organisers who want short games and strict penalties.", "competition league"
        ),
        "timed": Listing(
            "For rounds that must end on time: 40 minutes, or 350.", "tournament competition league"
        ),
    },
    "No partners, or not four players": {
        "two_player": Listing("For two, head to head.", "couple duel 1v1 head to head"),
        "three_player": Listing("For three, each playing alone."),
        "solo": Listing("For four, each playing alone."),
        "five_player": Listing("For five, each playing alone."),
        "six_player": Listing("For six, in three pairs."),
    },
    "Forced bids": {
        "suicide": Listing("For pairs who like a risk: one partner must bid nil."),
        "whiz": Listing("For a change of pace: bid the spades that you hold, or nil.", "wiz"),
        "mirrors": Listing("For a game with no choice of bid: bid the spades that you hold."),
    },
}

_LISTINGS = {key: listing for group in CATALOGUE.values() for key, listing in group.items()}
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
_JOKERS = {
    "none": "no jokers ace high",
    "top": "big little jokers",
    "forcing": "big little forcing jokers",
    "deuce": "big little jokers deuces jjd jjda",
    "deuces": "big little jokers deuces jjdd",
}
_FILLER = frozenset({"a", "and", "for", "game", "of", "rules", "spades", "style", "the", "with"})
# These bind to the next word, so "no nil" is not found by "nil", nor "10 for 2" by "2 player".
_BINDING = re.compile(rf"\b(no|cut|[2-6]|{'|'.join(_NUMBERS.values())}) ")


def grouped(keys: Collection[str]) -> dict[str, list[str]]:
    """These rule sets under their titles, a club's own first. No group is empty."""
    groups = {"Your club’s": [key for key in keys if key not in _LISTINGS]} | {
        title: [key for key in group if key in keys] for title, group in CATALOGUE.items()
    }
    return {title: group for title, group in groups.items() if group}


def who_plays(key: str) -> str:
    """Empty for a club's own rules."""
    return _LISTINGS[key].line if key in _LISTINGS else ""


def is_found(query: str, key: str, rules: Rules) -> bool:
    """Whether each word typed begins a name for these rules. ``key`` may be a club's own."""
    listing = _LISTINGS.get(key)
    if listing is None and name_key(query) in name_key(rules.name):
        return True
    names = [rules.name, listing.also_called if listing else "", *_names_for(rules)]
    known = [word for name in names for word in _words(name)]
    typed = [word.removesuffix("s") or word for word in _words(query) if word not in _FILLER]
    return all(any(word.startswith(start) for word in known) for start in typed)


def _names_for(rules: Rules) -> Iterator[str]:
    table, bags, end = rules.table, rules.bags, rules.end
    for count in (table.players, _NUMBERS[table.players]):
        yield from (f"{count} {noun}" for noun in ("players", "people", "person", "handed", "man"))
    alone = "cutthroat solo singles individual alone no partners no teams"
    yield alone if table.side_size == 1 else "partners partnership pairs teams"
    yield _JOKERS[table.jokers]
    yield "double nil" if rules.has_nil else "no nil"
    yield "bags sandbags" if bags.limit or bags.points else "no bags no sandbags"
    yield from (rules.words.trick, str(end.target or ""))
    yield from (special.name for special in rules.specials)
    played = {
        "board minimum": rules.bidding.minimum,
        "first hand bids itself": rules.bidding.first_hand == "bids_itself",
        "blind": rules.blind.numbers or rules.nil.blind_points is not None,
        "boston": end.all_tricks,
        "ten wheels": any(special.tricks == 10 for special in rules.specials),
        "timed timer clock minutes time limit": end.minutes,
    }
    yield from (names for names, is_played in played.items() if is_played)


def _words(text: str) -> list[str]:
    plain = re.sub(r"['’]", "", unicodedata.normalize("NFKC", text).casefold())
    return _BINDING.sub(r"\1", " ".join(re.findall(r"\w+|[^\x00-\x7f]", plain))).split()
