"""The worked cases that both the Python scoring and its JavaScript twin must pass."""

import json
from pathlib import Path

CASES = json.loads(Path(__file__).with_name("scoring-cases.json").read_bytes())["cases"]
SCORED = [case for case in CASES if "expect" in case]
REFUSED = [case for case in CASES if "refused" in case]


def by_name(case):
    return case["name"]


def assert_sheet_says(sheet, expected):
    hands, result = sheet["hands"], sheet["result"]
    said = {
        "totals": sheet["totals"],
        "bags": sheet["bags"],
        "result": result and {key: result[key] for key in ("winner", "reason", "hand", "payments")},
        "states": [hand["state"] for hand in hands],
        "dealers": [hand.get("dealer") for hand in hands],
        "warnings": [
            warning["kind"]
            for hand in hands
            for side in hand.get("sides", [])
            for warning in side["warnings"]
        ],
    }
    assert {key: said[key] for key in expected} == expected
