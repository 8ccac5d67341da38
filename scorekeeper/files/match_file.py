"""The match file, as bytes."""

import json
import re

from scorekeeper.files.found import Found
from scorekeeper.files.text import read_json
from scorekeeper.scoring import Match, parse_match

_ZONED = re.compile(r".{11,}(Z|[+-][0-9:]+)\s*", re.IGNORECASE)


def find_match(content: bytes) -> Found:
    data = read_json(content)
    match = parse_match(data)
    is_local_time = match.played_at is not None and not _ZONED.fullmatch(data["played_at"])
    return Found(match, is_local_time=is_local_time)


def write_match(match: Match) -> bytes:
    return (json.dumps(match.to_json(), ensure_ascii=False, indent=2) + "\n").encode()
