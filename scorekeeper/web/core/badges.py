"""A colour and initials for a player."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from flask import g

from scorekeeper.scoring.names import clean_name, name_key
from scorekeeper.services.history import all_players
from scorekeeper.web.core.access import visitor

# As many as static/css/core/badge.css has.
COLOURS = 16
_JOINER, _NON_JOINER = "\u200d", "\u200c"


def player_colour(name: str) -> int:
    """Colours are dealt in the order that players joined the club. A new name gets the next."""
    if "joining_order" not in g:
        club = visitor().club
        joined = sorted(all_players(club.id).items()) if club else []
        g.joining_order = {name_key(player.name): at for at, (_, player) in enumerate(joined)}
    order: dict[str, int] = g.joining_order
    return order.setdefault(name_key(name), len(order)) % COLOURS


def initials(name: str, among: Iterable[str] = ()) -> str:
    """One or two letters. Where it can, it gives a name other ones than the rest of ``among``."""
    own = _choices(name)[0]
    alike = {name_key(other): other for other in (*among, name) if _choices(other)[0] == own}
    if len(alike) == 1:
        return own
    longer = {key: _choices(other)[1:] for key, other in alike.items()}
    wanted = Counter(each for choices in longer.values() for each in set(choices))
    taken: dict[str, str] = {}
    for key in sorted(alike, key=lambda key: (len(key), key)):
        free = (each for each in longer[key] if each not in taken.values())
        taken[key] = min(free, key=wanted.__getitem__, default=own)
    return taken[name_key(name)]


# A page compares each name with every other.
@lru_cache(maxsize=2048)
def _choices(name: str) -> tuple[str, ...]:
    """The usual initials, and then the first letter with each later one."""
    words = [letters for word in clean_name(name).split() if (letters := _letters(word))]
    if not words:
        return (clean_name(name)[:1],)
    first, last = _capital(words[0][0]), _capital(words[-1][0])
    has_two = len(words) > 1 and not _is_wide(first) and not _is_wide(last)
    later = [letter for word in words for letter in word][1:]
    return _pair(first, last) if has_two else first, *(_pair(first, each) for each in later)


def _letters(word: str) -> list[str]:
    """Each as a reader sees it, so an accent or an emoji stays whole. Punctuation is left out."""
    letters: list[str] = []
    for character in word:
        if letters and _continues(letters[-1], character):
            letters[-1] += character
        else:
            letters.append(character)
    return [letter for letter in letters if not unicodedata.category(letter[0]).startswith("P")]


def _continues(letter: str, character: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    return (
        unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        or is_skin_tone
        or letter.endswith(_JOINER)
        or (len(letter) == 1 and _is_half_a_flag(letter) and _is_half_a_flag(character))
    )


def _is_half_a_flag(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


def _is_wide(letter: str) -> bool:
    return (
        unicodedata.east_asian_width(letter[0]) in "WF" or unicodedata.category(letter[0]) == "So"
    )


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == len(letter) else letter


def _pair(first: str, second: str) -> str:
    """Two Arabic letters would otherwise join, and read as a word."""
    joins = unicodedata.bidirectional(first[0]) == "AL"
    return f"{first}{_NON_JOINER if joins else ''}{second}"
