"""Running an event through the API."""

WON = {"bids": [[5, 5], [1, 2]], "tricks": [10, 3]}  # 100 to 30
LOST = {"bids": [[1, 2], [5, 5]], "tricks": [3, 10]}
ONE_HAND = {"preset": "family", "end": {"target": 100}}


def pairs(count):
    return [{"players": [f"Ann {n}", f"Bob {n}"]} for n in range(count)]


def singles(count):
    return [{"players": [f"Cat {n}"]} for n in range(count)]


class Run:
    """One event, which one hand decides each game of."""

    def __init__(self, script, entrants, *stages, **more):
        plan = {"name": "Spring Cup", "rules": ONE_HAND, "stages": list(stages)} | more
        plan["entrants"] = pairs(entrants) if isinstance(entrants, int) else entrants
        made = script.post("/events", plan)
        assert made.status_code == 201, made.json
        self.script, self.made, self.id = script, made.json, made.json["id"]

    def call(self, method, path="", json=None):
        return self.script.call(method, f"/events/{self.id}{path}", json=json)

    def do(self, path, json=None, method="POST"):
        answer = self.call(method, path, json)
        assert answer.status_code == 200, answer.json
        return answer.json

    @property
    def view(self):
        return self.do("", method="GET")

    def games(self, state):
        return [game for game in self.view["games"] if game["state"] == state]

    def game(self, game_id):
        return next(game for game in self.view["games"] if game["id"] == game_id)

    def result(self, game_id, *scores, **more):
        slip = {"scores": list(scores)} if scores else {}
        return self.call("POST", f"/games/{game_id}/result", slip | more)

    def play(self, game_id, hand=WON):
        """Gives the match's id."""
        match_id = self.do(f"/games/{game_id}/match")["id"]
        answer = self.script.change(match_id, hand=1, now=hand)
        assert answer.status_code == 200, answer.json
        return match_id


def refusal(answer):
    return answer.status_code, answer.json.get("code")


def counted(script):
    """The totals of each match that the club's history has as finished."""
    return sorted(each["totals"] for each in script.get("/matches?state=finished").json["matches"])


def wins(script):
    """By player, as the club's statistics have them."""
    return {
        row["name"]: row["wins"] for row in script.get("/players").json["players"] if row["wins"]
    }


SPRING = {
    "id": "spring",
    "name": "Spring Cup",
    "rules": ONE_HAND | {"end": {"minutes": 30}},
    "tables": 2,
    "entrants": [{"name": "Aces", "players": ["Eve", "Fay"]}, *pairs(2)],
    "stages": [
        {"format": "knockout", "lives": 1, "dates": ["2027-01-08"]},
        {"format": "rise_and_fly", "top": 2, "streak": 3, "rules": "family", "rank_by": ["wins"]},
    ],
}
# One of each call under that event's address, in an order in which all succeed.
SPRING_CALLS = [
    ("PATCH", "", {"name": "Spring Open", "tables": 3, "dates": ["2027-01-09T19:30"]}),
    ("POST", "/entrants", {"name": "Kings", "players": ["Gus", "Hal"]}),
    ("PUT", "/stages/0/rounds/2/rules", {"rules": {"end": {"target": 250}}}),
    ("POST", "/games/g1/match", None),
    ("POST", "/stages/0/rounds/1/clock", {"action": "start"}),
    ("POST", "/entrants/0/substitute", {"leaving": "Fay", "arriving": "Ida"}),
    ("PUT", "/games/g1/table", {"table": 3}),
    ("POST", "/games/g1/result", {"scores": [210, 360], "winner": 0, "replace": True}),
    ("POST", "/games/g2/result", {"forfeit": [0], "later": "keep"}),
    ("DELETE", "/games/g2/result", {"later": "redraw"}),
    ("PATCH", "/entrants/1", {"withdrawn": True}),
    ("POST", "/awards", {"id": "a", "stage": 0, "entrant": 0, "wins": 1, "note": "A Boston"}),
    ("POST", "/games/g3/result", {"scores": [300, 100]}),
    ("DELETE", "/awards/a", None),
    ("POST", "/questions/g1", {"later": "keep"}),
    ("POST", "/next", {"through": [0], "stage": 0}),
    ("POST", "/singles/leave", {"name": "Jo"}),
    ("POST", "/back", None),
    ("POST", "/watch-link", None),
    ("DELETE", "", None),
    ("POST", "/restore", None),
    ("GET", "", None),
]
