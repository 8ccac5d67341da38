import gzip
import json

import pytest

from scorekeeper.files import limits
from scorekeeper.files.archive import Archive, is_archive
from scorekeeper.scoring import MalformedError
from tests.support.archives import MOMENT, OPENING, archive_of, lines_of, match_line, packed

WHOLE = archive_of({"player": {"name": "Ann"}}, match_line())
PLAIN = gzip.decompress(WHOLE)
SORTED = "\n".join(json.dumps(line, sort_keys=True) for line in lines_of(WHOLE)).encode()
CHANGE = {"id": "c", "at": MOMENT, "device": "iPhone"}


def records(content):
    return list(Archive(content).records())


@pytest.mark.parametrize("content", [WHOLE, PLAIN, PLAIN + b"\n", SORTED])
def test_an_archive_is_read_packed_or_unpacked(content):
    assert is_archive(content)
    player, match = records(content)
    assert (player.name, match.file.id, match.log[0].device) == ("Ann", "m1", "iPhone")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (WHOLE[:-12], "cut short"),
        (packed(OPENING, match_line()), "cut short"),
        (packed(OPENING, match_line(), {"end": 2}), "cut short"),
        (WHOLE + WHOLE, "damaged"),
        (gzip.compress(b"Hand,Us bid", mtime=0), "not a club archive"),
        (packed(OPENING | {"scorekeeper_archive": 2, "new": 1}), "Upgrade Scorekeeper"),
        (packed(OPENING | {"scorekeeper_archive": "1"}), "must be a whole number"),
        (archive_of({"device": {}}), "Line 2 of the archive: A line must hold"),
        (archive_of(match_line(file={"hands": [{"tricks": [9, 9]}]})), "Hand 1: the tricks add"),
        (archive_of(match_line(file={})), 'needs its "id"'),
        (archive_of(match_line(updated_at="soon")), "is not a time"),
        (archive_of(match_line(log=[CHANGE | {"hand": 1}] * 2)), "the same id"),
        (archive_of(match_line(log=[CHANGE])), 'either a "hand" or a "field"'),
        (archive_of(match_line(log=[CHANGE | {"hand": 1, "after": {"x": 5}}])), "hand in the log"),
        (archive_of(match_line(log=[CHANGE | {"field": "start", "after": 5}])), "must be a list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_that_is_not_whole_and_sound_is_refused(content, cause):
    with pytest.raises(MalformedError, match=cause):
        records(content)


@pytest.mark.parametrize(
    "limit", ["ARCHIVE_BYTES", "ARCHIVE_UNPACKED_BYTES", "ARCHIVE_LINE_BYTES", "ARCHIVE_RECORDS"]
)
def test_each_limit_refuses(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1 if limit == "ARCHIVE_RECORDS" else 150)
    with pytest.raises(MalformedError, match="at most"):
        records(WHOLE)


def test_a_log_is_not_held_to_rules_that_came_later():
    change = CHANGE | {"field": "start", "after": [{"bags": 15}, {"score": 5}]}
    [match] = records(archive_of(match_line(log=[change])))
    assert match.log[0].before == [{"score": 0, "bags": 0}] * 2
    assert match.log[0].after == [{"score": 0, "bags": 15}, {"score": 5, "bags": 0}]
