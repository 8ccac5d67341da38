"""The match file, as bytes."""

import json
import re

from scorekeeper.files import limits
from scorekeeper.files.budget import Budget, Cost
from scorekeeper.files.foreign import refuse_foreign_json
from scorekeeper.files.found import Found
from scorekeeper.files.text import count_values, read_json_file
from scorekeeper.scoring import MalformedError, Match, parse_match
from scorekeeper.scoring.limits import HANDS

_ZONED = re.compile(r".{11,}(Z|[+-][0-9:]+)\s*", re.IGNORECASE)


def find_match(content: bytes, budget: Budget) -> Found:
    budget.spend({Cost.VALUES: count_values(content, limits.FILE_VALUES, "a match file")})
    data = read_json_file(content)
    hands = data.get("hands") if isinstance(data, dict) else None
    # More than a match can have are refused unread, by a message of their own.
    count = len(hands) if isinstance(hands, list) and len(hands) <= HANDS else 0
    budget.spend({Cost.MATCHES: 1, Cost.HANDS: count})
    try:
        match = parse_match(data)
    except MalformedError:
        refuse_foreign_json(data)
        raise
    is_local_time = match.played_at is not None and not _ZONED.fullmatch(data["played_at"])
    return Found(match, is_local_time=is_local_time)


def write_match(match: Match) -> bytes:
    return (json.dumps(match.to_json(), ensure_ascii=False, indent=2) + "\n").encode()
