"""The match file, as bytes."""

import json

from scorekeeper.files.text import read_json
from scorekeeper.scoring import Match, parse_match


def read_match(content: bytes) -> Match:
    return parse_match(read_json(content))


def write_match(match: Match) -> bytes:
    return (json.dumps(match.to_json(), ensure_ascii=False, indent=2) + "\n").encode()
