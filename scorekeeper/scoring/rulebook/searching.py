"""Finding settings by the words that players use, one at a time or in whole sentences."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

_SAME = [
    set(words.split())
    for words in (
        "trick book",
        "bag sandbag sandbagging overtrick",
        "minimum board",
        "renege reneging renig revoke",
        "boston moon slam",
        "nil nill nello null",
        "talk talking signal",
    )
]
_COUNTED = {
    "zero": 0, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
    "nine": 9, "ten": 10, "thirteen": 13, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "sixty": 60,
}  # fmt: skip
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a an and any are at be by do dont for get gets has have i if in is it its may more no not "
        "of on one or our rule rules that the then to we when with you your youre",
    )
)
_CLAUSE_END = re.compile(r"[.,;!?](?![0-9])| or ")
# What a match is worth beside a whole word of a name.
_BEGUN, _NUMBER, _MENTIONED = 0.8, 0.5, 0.4


@dataclass(frozen=True, slots=True)
class Findable:
    id: str
    names: str
    about: str = ""  # counts for less than a name
    within: str = ""  # counts only beside a word of its own


def best_matches(query: str, findables: Sequence[Findable]) -> set[str]:
    """The ids of what answers each clause of the query best."""
    known = {each.id: [*map(_known, (each.names, each.about, each.within))] for each in findables}
    vocabulary = {word for parts in known.values() for part in parts for word in part}
    found: set[str] = set()
    for clause in _CLAUSE_END.split(query):
        typed = {_respelt(word, vocabulary) for word in _words(clause)}
        scores = {key: _score(typed, *parts) for key, parts in known.items()}
        if best := max(scores.values(), default=0):
            found |= {key for key, score in scores.items() if score == best}
    return found


def _score(typed: set[str], names: set[str], about: set[str], within: set[str]) -> float:
    own = {word: max(_fit(word, names), _MENTIONED * _fit(word, about)) for word in typed}
    if not any(own.values()):
        return 0
    return round(sum(max(fit, _fit(word, within)) for word, fit in own.items()), 2)


def _fit(word: str, known: set[str]) -> float:
    if word.isdigit():
        return _NUMBER * (word in known)
    return 1 if word in known else _BEGUN * any(each.startswith(word) for each in known)


def _respelt(word: str, vocabulary: set[str]) -> str:
    if len(word) < 5 or word.isdigit() or _fit(word, vocabulary):
        return word
    return next(iter(get_close_matches(word, vocabulary, 1, 0.8)), word)


def _known(text: str) -> set[str]:
    words = set(_words(text))
    return words.union(*(same for same in _SAME if same & words))


def _words(text: str) -> Iterator[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("wheels", "10 for 2")
    for word in re.findall(r"\w+|[^\x00-\x7f]", re.sub(r"['’]|,(?=[0-9])", "", plain)):
        if word not in _FILLER:
            yield str(_COUNTED.get(word, re.sub(r"(?<=..)(?<![su])s$", "", word)))
