"""Finding settings by the words that players use, one at a time or in whole sentences."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

_Known = dict[str, float]  # each word, and what matching it is worth

_SAME = [
    set(words.split())
    for words in (
        "trick book",
        "bag sandbag sandbagging overtrick overbook",
        "minimum board",
        "renege reneging renig revoke",
        "boston moon slam",
        "nil nill nello null",
        "talk talking signal",
    )
]
_PHRASES = {"wheels": "10 for 2", "across the board": "table talk", "win by": "winning lead"}
_COUNTED = {
    "zero": 0, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
    "nine": 9, "ten": 10, "thirteen": 13, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "sixty": 60,
}  # fmt: skip
_BARRING = re.compile(
    r"\b(?:no|not|never|cannot|can.?t|don.?t|nobody)(?: can| may| allowed to)? bid(?:s|ding)?"
    rf"(?: of| an?)? (?:[0-9]+|{'|'.join(_COUNTED)})\b(?! for)"
)
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a an and any are at be by do dont for get gets has have i if in is it its may more no not "
        "of on one or our rule rules that the then to we when with you your youre",
    )
)
_CLAUSE_END = re.compile(r"[.,;!?](?![0-9])| or ")
# What a match is worth beside a whole word of a name.
_SYNONYM, _BEGUN, _NUMBER, _MENTIONED = 0.9, 0.8, 0.5, 0.4


@dataclass(frozen=True, slots=True)
class Findable:
    id: str
    names: str
    about: str = ""  # counts for less than a name
    within: str = ""  # counts only beside another word, of its own
    is_group: bool = False
    is_minor: bool = False  # left out where a whole group answers as well


def best_matches(query: str, findables: Sequence[Findable]) -> set[str]:
    """The ids of what answers each clause of the query best."""
    known = {each.id: [*map(_known, (each.names, each.about, each.within))] for each in findables}
    vocabulary = {word for parts in known.values() for part in parts for word in part}
    found: set[str] = set()
    for clause in _CLAUSE_END.split(query):
        typed = {_respelt(word, vocabulary) for word in _words(clause)}
        scores = {key: _score(typed, *parts) for key, parts in known.items()}
        top = max(scores.values(), default=0)
        best = [each for each in findables if top and scores[each.id] == top]
        has_group = any(each.is_group for each in best)
        found |= {each.id for each in best if not (has_group and each.is_minor)}
    return found


def _score(typed: set[str], names: _Known, about: _Known, within: _Known) -> float:
    own = {word: max(_fit(word, names), _MENTIONED * _fit(word, about)) for word in typed}
    if not any(fit and not _fit(word, within) for word, fit in own.items()):
        return 0
    return round(sum(max(fit, _fit(word, within)) for word, fit in own.items()), 2)


def _fit(word: str, known: _Known) -> float:
    if word.isdigit():
        return _NUMBER * (word in known)
    begun = (_BEGUN * worth for each, worth in known.items() if each.startswith(word))
    return known.get(word) or max(begun, default=0)


def _respelt(word: str, vocabulary: set[str]) -> str:
    if len(word) < 5 or word.isdigit() or any(each.startswith(word) for each in vocabulary):
        return word
    return next(iter(get_close_matches(word, vocabulary, 1, 0.8)), word)


def _known(text: str) -> _Known:
    words = set(_words(text))
    synonyms = {word: _SYNONYM for same in _SAME if same & words for word in same}
    return synonyms | dict.fromkeys(words, 1.0)


def _words(text: str) -> Iterator[str]:
    plain = _BARRING.sub("barred bid", unicodedata.normalize("NFKC", text).casefold())
    for theirs, ours in _PHRASES.items():
        plain = plain.replace(theirs, ours)
    for word in re.findall(r"\w+|[^\x00-\x7f]", re.sub(r"['’]|,(?=[0-9])", "", plain)):
        if word not in _FILLER:
            yield str(_COUNTED.get(word, re.sub(r"(?<=..)(?<![su])s$", "", word)))
