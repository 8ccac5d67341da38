"""A small fixed history. The comments work out each hand from the rules."""

from tests.support.clients import NAMES

RULES = {
    "preset": "family",
    "nil": {"blind_points": 200},
    "blind": {"numbers": True, "behind": 0},
    "end": {"target": 200},
}
ONE_HAND = [{"bids": [[4, 4], [2, 2]], "tricks": [9, 4]}]  # 81 and 40

MATCHES = {
    # Ann & Cat beat Bob & Dan, 203 to 11.
    "first": {
        "played_at": "2025-03-07T20:00:00Z",
        "players": NAMES,
        "hands": [
            {"bids": [[3, 3], [4, 2]], "tricks": [[4, 4], [3, 2]]},  # 62, −60
            {"bids": [["nil", 9], ["nil", 9]], "tricks": [[6, 0], [7, 0]], "void": True},
            {"bids": [["nil", 4], [3, 4]], "tricks": [[0, 5], [4, 4]]},  # 141, 71
        ],
    },
    # Bob & Dan beat Ann & Cat, 252 to −149.
    "second": {
        "played_at": "2025-03-07T21:00:00Z",
        "players": NAMES,
        "hands": [
            {"bids": [7, 5], "tricks": [6, 7]},  # −70, 52
            {
                "bids": [[2, "nil"], None],
                "tricks": [[2, 1], 10],
                "specials": [{"side": 1, "key": "ten_for_two"}],
            },  # 20 − 100 + 1, 200
        ],
    },
    # Ann & Bob beat Cat & Dan, 302 to 33.
    "third": {
        "played_at": "2025-03-14T20:00:00Z",
        "players": ["Ann", "Cat", "Bob", "Dan"],
        "hands": [
            {"bids": [[5, 2], [2, 3]], "tricks": [[3, 2], [4, 4]]},  # −70, 53
            {"bids": [["blind_nil", 5], [4, 4]], "tricks": [[0, 6], 7]},  # 251, −80
            {"bids": ["blind 6", [3, 3]], "tricks": [7, 6]},  # 121, 60
        ],
    },
    # Ann & Cat, spelt otherwise, beat Bob and an unnamed partner.
    "fourth": {
        "played_at": "2025-03-21T20:00:00Z",
        "players": [" a nn ", "Bob", "CAT", ""],
        "hands": ONE_HAND,
        "ended": "called",
    },
    "abandoned": {
        "played_at": "2025-03-21T21:00:00Z",
        "players": NAMES,
        "hands": ONE_HAND,
        "ended": "abandoned",
    },
    "playing": {
        "played_at": "2025-03-28T20:00:00Z",
        "rules": "standard",
        "players": NAMES,
        "hands": ONE_HAND,
    },
}


def play_season(script):
    # Stored newest first, so that nothing can rest on the order of entry.
    for key, match in reversed(MATCHES.items()):
        script.create(**{"id": key, "rules": RULES, **match})


def win(script, players=NAMES, **more):
    """A match that the first side wins, 81 to 40."""
    return script.create(**{"players": players, "hands": ONE_HAND, "ended": "called", **more})


def board(script, query=""):
    return {player["name"]: player for player in script.get(f"/players{query}").json["players"]}


def profile(script, *names, query=""):
    players = board(script)
    return script.get(f"/players/{'-'.join(players[name]['id'] for name in names)}{query}").json


def listed(script, query=""):
    return [match["id"] for match in script.get(f"/matches{query}").json["matches"]]
