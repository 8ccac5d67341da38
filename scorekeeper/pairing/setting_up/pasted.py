"""Reading a list of entrants, one to a line, however it was typed."""

import re
from dataclasses import dataclass

from scorekeeper.scoring.names import clean_name

_LONGEST_LINE = 1000  # far past any names that fit, and it keeps the patterns quick
_MARKER = re.compile(
    r"^\s*(?:[-*•·–—◦▪●‣>]+|\(?#?\d{1,3}(?:[):]|\.(?!\d)| +[-–—] )|#\d{1,3}\s)", re.ASCII
)
_BARE_NUMBER = re.compile(r"\s*([0-9]{1,3}) +(?=\S)")
_NUMBER = re.compile(r"\s*[(#]?([0-9]{1,3})\b")
_PAYMENT = r"(?:(?:un|not )?paid|pd|owes|confirmed)(?: ?[$£€]?\d+)?|[$£€]\d+"
_CONTACT = r"\+?\(?(?:\d[-.() ]{0,2}){6,14}\d|[\w.+-]{1,64}@[\w-]+\.[\w.-]+"
_ASIDE = re.compile(
    rf"(?<=[\w).])(?: ?[(\[](?:{_PAYMENT}|{_CONTACT})[)\]]"
    rf"|(?: [-–—] |[,;\t] ?)(?:{_PAYMENT})(?= ?(?:$|[,;\t]))"
    rf"|(?: [-–—] |[,;:\t ] ?)(?:{_CONTACT})(?!\w))",
    re.I,
)
_TICKS = re.compile(r"[✅✔✓☑]\ufe0f?")
_COLUMN = re.compile(r"[\t;|]")
_COMMA = re.compile(
    r"[,\uff0c](?! ?\"?(?:jr|sr|ii|iii|iv|esq|phd|md)\b\.?\"? ?(?:$|[,&+/]|and ))", re.I
)
_AND = re.compile(r" (?:and|with|w/) |[&+/\uff06]", re.I)
_INITIALS = re.compile(r"\w[&+/]\w")  # as in R&B
_LABEL = re.compile(r"(.+?)(?:[:\uff1a=]| [-–—]+ |[–—])(.*)")
_BRACKETS = re.compile(r"(.+?) ?[(\[](.+)[)\]]")

_ORDINAL = r"(?: ?#?(?:[0-9]|one|two|a|b))?"
_HEADINGS = {
    "team": r"(?:team|pair|side)s?(?: ?names?)?",
    "first_name": r"(?:first|given) ?name",
    "surname": r"(?:last|family|sur) ?name",
    "player": (
        r"(?:first |second )?(?:player|partner|name|member|captain|entrant|p(?=[0-9]))s?"
        rf"{_ORDINAL}(?:['’]s)?(?: names?)?"
    ),
    "other": r"#|no\.?|num(?:ber)?|seed|rank|table|paid\??|phone|e-?mail|notes?|timestamp|",
}


@dataclass(frozen=True, slots=True)
class Entry:
    """A name on its own has no players: only the organiser knows if it is a team or a person."""

    line: int  # from 1, counting blank ones
    name: str = ""
    players: tuple[str, ...] = ()

    @property
    def shown(self) -> str:
        return self.name or " & ".join(self.players)


def read_list(text: str) -> list[Entry]:
    numbered = enumerate(text.splitlines(), 1)
    lines = [(at, line[:_LONGEST_LINE]) for at, line in numbered if clean_name(line)]
    if _has_title([line for _, line in lines]):
        lines = lines[1:]
    heading = _heading(lines[0][1]) if lines else None
    if heading:
        lines = lines[1:]
    counted = _counted([line for _, line in lines])
    entries = []
    for (at, line), is_counted in zip(lines, counted, strict=True):
        cells = _cells(line)
        if heading and len(heading) > 1 and len(cells) > 1 and not _is_one_cell(line, heading):
            name, players = _under_heading(heading, cells)
        else:
            name, players = _read_line(_only_names(line, is_counted))
        if len(players) == 1 and not name:
            name, players = players[0], []
        if name or players:
            entries.append(Entry(at, name, tuple(players)))
    return entries


def _has_title(lines: list[str]) -> bool:
    """As "Friday's sign-up:". In "Salt and Pepper:" the colon only keeps a team's name whole."""
    if len(lines) < 3:
        return False
    first, *rest = map(clean_name, lines)
    if _AND.search(first) or _MARKER.match(first):
        return False
    if first.endswith(":"):
        return not any(each.endswith(":") and not _AND.search(each) for each in rest)
    return bool(re.search(r"(?i)\bsign[- ]?ups?(?: list| sheet)?$", first))


def _counted(lines: list[str]) -> list[bool]:
    """Which lines begin 1, 2, 3. Otherwise a number is part of a name, as in "2 Legit"."""
    numbers = enumerate(map(_NUMBER.match, lines), 1)
    fits = [found is not None and int(found[1]) == at for at, found in numbers]
    return fits if sum(fits) >= max(2, min(3, len(lines))) else [False] * len(lines)


def _only_names(line: str, is_counted: bool) -> str:
    """Without its number or bullet, and whatever a sign-up sheet notes beside a name."""
    line = _TICKS.sub("", line).rstrip()
    start = _BARE_NUMBER if is_counted and not _MARKER.match(line) else _MARKER
    return _ASIDE.sub("", start.sub("", line, 1))


def _cells(line: str) -> list[str]:
    return [_tidy(each) for each in (_COLUMN if _COLUMN.search(line) else _COMMA).split(line)]


def _is_one_cell(line: str, heading: list[str]) -> bool:
    """A line that was typed in under pasted columns."""
    return not _COLUMN.search(line) and len(_cells(line)) != len(heading)


def _heading(line: str) -> list[str] | None:
    """What each column holds, if this line is a row of headings."""
    kinds = []
    for cell in _cells(line):
        fits = (kind for kind, words in _HEADINGS.items() if re.fullmatch(f"(?i:{words}):?", cell))
        kinds.append(next(fits, ""))
    named = [kind for kind in kinds if kind not in ("", "other")]
    if len(kinds) == 1 and re.search(r"(?i)([0-9]| a| b|one|two)$", line.strip()):
        return None  # "Player 1" alone is an entrant
    return kinds if len(named) > 1 or (named and all(kinds)) else None


def _under_heading(heading: list[str], cells: list[str]) -> tuple[str, list[str]]:
    name, players = "", list[str]()
    for kind, cell in zip(heading, cells, strict=False):
        if kind == "team":
            name = cell
        elif kind == "surname" and players:
            players[-1] = f"{players[-1]} {cell}".strip()
        elif kind in ("player", "first_name", "surname"):
            players += _names(cell)
    return name, players


def _read_line(line: str) -> tuple[str, list[str]]:
    cells = [cell for cell in map(_tidy, _COLUMN.split(line)) if cell]
    if len(cells) > 1 and cells[0].isdecimal():
        cells = cells[1:]
    if len(cells) != 1:
        return _read_columns(cells)
    text = cells[0]
    if labelled := _LABEL.fullmatch(text):
        before, after = _tidy(labelled[1]), _tidy(labelled[2])
        if not after or (":" in text and len(_names(after)) == 1 == len(_names(before))):
            return before, _names(after)
        return _read_columns([before, after])
    if (inside := _BRACKETS.fullmatch(text)) and not re.search(r"[()\[\]]", inside[2]):
        halves = [_tidy(inside[1]), _tidy(inside[2])]
        if any(len(_names(half)) > 1 for half in halves):
            return _read_columns(halves)
    parts = [part for part in map(_tidy, _COMMA.split(text)) if part]
    if len(parts) > 2 and parts[0].isdecimal():
        parts = parts[1:]
    is_labelled = len(parts) == 2 and len(_names(parts[1])) > 1 == len(_names(parts[0]))
    if is_labelled or (len(parts) > 1 and not _AND.search(text)):
        return _read_columns(parts)
    return "", _names(text)


def _read_columns(cells: list[str]) -> tuple[str, list[str]]:
    if len(cells) > 2:
        return cells[0].removesuffix(":"), cells[1:]
    for name, rest in (cells, cells[::-1]) if len(cells) == 2 else ():
        if len(players := _names(rest)) > 1:
            return name.removesuffix(":"), players
    return "", cells


def _names(text: str) -> list[str]:
    """A comma parts two names only where nothing plainer does, for "Smith, Ann & Jones, Cat"."""
    if _INITIALS.fullmatch(text):
        return [text]
    if re.fullmatch(r"\([^()]*\)", text):
        text = text[1:-1]
    parts = (_AND if _AND.search(text) else _COMMA).split(text)
    return [name for name in map(_tidy, parts) if name]


def _tidy(text: str) -> str:
    text = clean_name(text).strip(" ,")
    return text.strip('"“” ') if text[:1] in '"“' or text.count('"') == 1 else text
