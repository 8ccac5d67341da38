"""Club archives for tests, written out line by line."""

import gzip
import json

MOMENT = "2024-03-25T19:30:00Z"
OPENING = {"scorekeeper_archive": 1, "name": "Old Club", "exported_at": MOMENT}
HAND = {"bids": [6, 7], "tricks": [8, 5]}


def match_line(match_id="m1", players=("Ann", "Bob", "Cat", "Dan"), **more):
    file = {"id": match_id, "played_at": MOMENT, "players": players, "hands": [HAND]}
    log = [{"id": "c1", "at": MOMENT, "device": "iPhone", "hand": 1, "after": HAND}]
    return {"match": {"file": file, "revision": 2, "updated_at": MOMENT, "log": log, **more}}


def packed(*lines):
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode(), mtime=0)


def archive_of(*lines):
    return packed(OPENING, *lines, {"end": len(lines)})


def lines_of(content):
    return [json.loads(line) for line in gzip.decompress(content).splitlines()]
