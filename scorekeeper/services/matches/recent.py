"""The matches that this process saved last, so that the next bid need not read them all again."""

import threading
from collections import OrderedDict
from typing import NamedTuple

from scorekeeper.scoring import Match, Sheet, parse_match, score
from scorekeeper.scoring.fold import score_after
from scorekeeper.scoring.model import Json
from scorekeeper.store.models import MatchRecord

MOST_MATCHES = 500
MOST_HANDS = 40


class _Saved(NamedTuple):
    document: Json
    match: Match
    sheet: Sheet


_saved: OrderedDict[int, _Saved] = OrderedDict()  # by row id
_guard = threading.Lock()


def match_of(record: MatchRecord) -> Match:
    """The documents are compared, since a rollback, a restore or another process may have come."""
    saved = _saved.get(record.id)
    is_current = saved and saved.document == record.document
    return saved.match if saved and is_current else parse_match(record.document)


def sheet_for(record: MatchRecord, match: Match) -> Sheet:
    saved = _saved.get(record.id)
    return score_after(match, saved.match, saved.sheet) if saved else score(match)


def keep(record: MatchRecord, match: Match, sheet: Sheet) -> None:
    with _guard:
        _saved.pop(record.id, None)
        if sheet.result is None and len(match.hands) <= MOST_HANDS:
            _saved[record.id] = _Saved(record.document, match, sheet)
        if len(_saved) > MOST_MATCHES:
            _saved.popitem(last=False)
