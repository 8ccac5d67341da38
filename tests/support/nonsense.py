"""Values that break careless code, for the seeded fuzz of pages and the API."""

import copy
import os

# SCOREKEEPER_FUZZ=50 makes every fuzz, and the slower seeded tests, fifty times as long.
LENGTH = int(os.environ.get("SCOREKEEPER_FUZZ", "1"))

NUMBERS = [0, -1, 1, 2, 7, 27, 2000, 10**6, -(10**6), 10**6 + 1, 2**31, 2**63, 10**30]
TEXTS = [
    *map(str, NUMBERS),
    *("", " ", "\0", "a\0b", "\r\nX: y", "\x1b[2J", "\u202e", "\ufffe", "%", "%00", "_", "\\", "/"),
    *("../..", "'\"<>&", "{{0}}", "{0}", "%s", "👨‍👩‍👧‍👦", "مريم", "ß" * 60, "ﷺ" * 60, "İ" * 60),
    *("\u0344" * 60, "x" * 61, "x" * 5000, "9" * 5000, "²", "٣", "1e999", "nan", "-0", "0.005"),
    *("1-2", "1-", "0-0", "1_0", f"1-{2**63}", "null", "[]", "{}", "[" * 3000, '{"a":' * 3000),
    *('"\\ud800"', '{"name":"\\u0000"}', '{"table":{"players":5,"sides":5}}', '"family"', "nil"),
    *("0001-01-01", "9999-12-31", "1900-01-01", "2999-12-31", "2026-02-30", "2026-W01-1", "24:00"),
    *("0001-01-01T00:00+23:59", "2999-12-31T23:59", "1900-01-01T00:00", "00010101T000000Z-1"),
    *("99991231T235959Z-1", "Pacific/Kiritimati", "Etc/GMT+12", "America", "http://[", "//:x"),
    *("Ann", "ann", "Player 1", "blind 6", "called", "family", "on"),
]
JSON_VALUES = [*NUMBERS, *TEXTS, None, True, False, 0.5, 1e308, float("nan"), "\ud800"]
JSON_VALUES += [[], {}, [None], [[]], [{}], [0] * 7, {"\0": 1}, {"\ud800": 1}] * 4


def damage(value, chance):
    """A copy of some JSON with one part, at any depth, replaced, repeated or left out."""
    whole = holder = [copy.deepcopy(value)]
    key = 0
    while isinstance(inner := holder[key], dict | list) and inner and chance.random() < 0.9:
        holder = inner
        key = chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    roll = chance.random()
    if roll < 0.1 and holder is not whole:
        del holder[key]
    elif roll < 0.2 and isinstance(holder, list):
        holder.append(holder[key])
    elif roll < 0.5:
        holder[key] = chance.choice(NUMBERS)
    else:
        holder[key] = copy.deepcopy(chance.choice(JSON_VALUES))
    return whole[0]
