"""Whatever a file holds, a reader gives matches that score or a refusal, and never a crash."""

import gzip
import json
import random
import re
import zipfile
from io import BytesIO

import pytest

from scorekeeper.files.archive import Archive
from scorekeeper.files.reading import read_matches
from scorekeeper.files.writing import export_match
from scorekeeper.scoring import PRESETS, ScoringError, parse_match, score
from tests.support.archives import MOMENT, archive_of, lines_of, match_line, packed
from tests.support.layouts import SCORES_ALONE, WITH_BIDS, lines
from tests.support.nonsense import LENGTH
from tests.support.random_matches import random_match
from tests.support.sheets import sample

SCRAPS = [
    *(b"", b",", b";", b"\n", b'"', b"\\", b"(", b")", b"+", b":", b"[]", b"{}", b"\0", b"\xff"),
    *(b"null", b"true", b"-1", b"0", b"1", b"13", b"1e9", b"1e400", b"NaN", b"9" * 30, b"\\ud800"),
    *(b"Nil", b"B3", b"Little Mo", b"Start", b"Total", b"Players", b"Rule", b"bid", b"Date", b"Us"),
    *("²".encode(), "ß".encode(), "İ".encode(), b"0001-01-01T00:00:00+23:00", b"Struck out"),
]
RESULTS = "Date,Home,Away,Score,Winner 11/26,Ann_&_Cat,Aces,512-348,Aces ,Us,Them,1-2,"
RULES = {"name": "Ours", "preset": "family"}
RULE_SET = {"id": "r1", "preset": "family", "rules": RULES, "created_at": MOMENT}
ARCHIVE = archive_of({"player": {"name": "Ann"}}, {"rule_set": RULE_SET}, match_line())


def mutated(rng, content):
    pieces = re.findall(rb"\w+|\W", content)
    for _ in range(rng.choice([1, 1, 2, 5])):
        at = rng.randrange(len(pieces))
        # Changing a word keeps the file's shape, and so gets further into the reader.
        while rng.random() < 0.7 and not pieces[at].isalnum():
            at = rng.randrange(len(pieces))
        pieces[at] = rng.choice(SCRAPS if rng.random() < 0.7 else pieces)
    return b"".join(pieces)


def grafted(rng, value):
    """The same JSON with one part swapped for a value of another kind."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.15:
        return rng.choice([None, True, -1, 2.5, 10**30, "", "nil", [], [[]], [None], {}, {"a": 1}])
    at = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[at] = grafted(rng, value[at])
    return value


def exported(rng, kind):
    return export_match(parse_match(random_match(rng, most_hands=4)), kind).content


def match_file(rng):
    read_and_score(mutated(rng, exported(rng, "json")))


def match_json(rng):
    read_and_score(json.dumps(grafted(rng, random_match(rng, most_hands=4))).encode())


def archive_json(rng):
    lines = grafted(rng, lines_of(ARCHIVE))
    list(Archive(packed(*lines) if isinstance(lines, list) else packed(lines)).records())


def own_csv(rng):
    read_and_score(mutated(rng, exported(rng, "csv")))


def their_csv(rng):
    read_and_score(mutated(rng, sample(rng.choice(["players.csv", "teams.csv"]))))


def other_layout(rng):
    sheet = rng.choice([*WITH_BIDS.values(), *SCORES_ALONE.values(), RESULTS])
    read_and_score(mutated(rng, "\n".join(lines(sheet)).encode()))


def xlsx(rng):
    written = BytesIO()
    with zipfile.ZipFile(BytesIO(exported(rng, "xlsx"))) as source:
        victim = rng.choice([*source.namelist(), *["xl/worksheets/sheet1.xml"] * 9])
        with zipfile.ZipFile(written, "w") as target:
            for name in source.namelist():
                part = source.read(name)
                target.writestr(name, mutated(rng, part) if name == victim else part)
    read_and_score(written.getvalue())


def archive(rng):
    list(Archive(mutated(rng, rng.choice([ARCHIVE, *[gzip.decompress(ARCHIVE)] * 5]))).records())


def read_and_score(content):
    for found in read_matches(content, PRESETS["family"]):
        score(found.match)


@pytest.mark.parametrize(
    ("attempt", "count"),
    [
        *((match_file, 100), (archive, 200)),
        *((match_json, 150), (archive_json, 150)),
        *((own_csv, 60), (their_csv, 200), (other_layout, 150), (xlsx, 15)),
    ],
)
def test_damaged_files_are_read_or_refused(attempt, count):
    refusals = []
    for seed in range(count * LENGTH):
        try:
            attempt(random.Random(seed))
        except ScoringError as error:
            refusals.append(str(error).encode())
    assert 0 < len(refusals) < count * LENGTH
