"""What else tables often play, offered together after the questions."""

from scorekeeper.scoring.questions.question import Answer, Question, Topic, has_partners

_NO = Answer("no", "No")


def _sets(key: str, label: str, group: str, **settings: object) -> Answer:
    return Answer(key, label, changes={group: settings})


def _both_nil(win: int, lose: int, label: str) -> Answer:
    return _sets(f"{win}_{lose}", label, "nil", partners="together", both_win=win, both_lose=lose)


def _ten_for_two(lose: int) -> Answer:
    special = {"key": "ten_for_two", "name": "10 for 2", "tricks": 10, "automatic": True}
    changes = {"specials": [special | {"win": 200, "lose": lose}]}
    return Answer(str(lose), f"Set costs {lose}", changes=changes)


def _renege(key: str, label: str, **terms: object) -> Answer:
    return Answer(key, label, changes={"penalties": [{"key": "renege", "name": "Renege"} | terms]})


def _switch(key: str, name: str, hint: str, **terms: object) -> Question:
    changes = {"penalties": [{"key": key, "name": name} | terms]}
    return Question(key, name, hint, (_NO, Answer("yes", "Yes", changes=changes)))


_SETS = (
    Question(
        "out",
        "You’re out after",
        "",
        (
            Answer("no", "No limit"),
            _sets("2", "Two sets", "end", sets=2),
            _sets("3", "Three sets", "end", sets=3),
            _sets("2_running", "Two in a row", "end", sets_in_a_row=2),
            _sets("either", "Two in a row, or three", "end", sets=3, sets_in_a_row=2),
        ),
    ),
    Question(
        "over",
        "Too many tricks is a set",
        "",
        (
            _NO,
            _sets("3", "Three over", "contract", over=3),
            _sets("4", "Four over", "contract", over=4),
            _sets("double", "Double the bid", "contract", double=True),
        ),
    ),
    Question(
        "set",
        "A set costs",
        "",
        (
            Answer("bid", "10 a trick bid"),
            _sets("short", "10 a trick short", "contract", set="shortfall"),
            _sets("none", "Nothing", "contract", set="none"),
        ),
    ),
)

_NILS = (
    Question(
        "both_nil",
        "Both partners bid nil together",
        "With a shared score, both must make it.",
        (
            Answer("separate", "Each scores alone"),
            _both_nil(400, 200, "Win 400, lose 200"),
            _both_nil(400, 400, "Win or lose 400"),
            _both_nil(200, 200, "Win or lose 200"),
            _sets("no", "Not allowed", "nil", partners="forbidden"),
        ),
        lambda rules: rules.has_nil and has_partners(rules),
    ),
    Question(
        "failed_nil",
        "A failed nil’s tricks",
        "",
        (Answer("bags", "Are bags"), _sets("help", "Help the partner", "nil", tricks="help")),
        lambda rules: rules.has_nil and has_partners(rules),
    ),
)

_BIG_BIDS = (
    Question(
        "ten",
        "10 for 2",
        "Bid ten and make it for 200.",
        (_NO, _ten_for_two(100), _ten_for_two(200)),
    ),
    Question(
        "blind",
        "Blind bids",
        "From 100 behind, bid before you look. Made, it scores double.",
        (
            _NO,
            _sets("6", "Six or more", "blind", numbers=True, minimum=6),
            _sets("7", "Seven or more", "blind", numbers=True, minimum=7),
        ),
    ),
    Question(
        "boston",
        "Boston",
        "Take every trick and you win the game.",
        (_NO, _sets("yes", "Yes", "end", all_tricks=True)),
    ),
)

_PENALTIES = (
    Question(
        "renege",
        "A renege",
        "Not following suit when you could.",
        (
            _renege("tricks", "Costs 3 tricks", tricks=3),
            _renege("handed", "Hands over 3 tricks", tricks=3, transfer=True),
            _renege("set", "Is a set", sets=True),
            _renege("second", "Is a set, and the second forfeits", sets=True, forfeits=2),
            _renege("forfeits", "Forfeits the game", forfeits=1),
        ),
    ),
    _switch("table_talk", "Table talk", "It costs 3 tricks.", tricks=3),
    _switch("last_ace", "Last trick with an ace", "It is 10 more.", points=10, bonus=True),
)

_LIMITS = (
    Question(
        "minutes",
        "Minutes on the clock",
        "When time is up, the hand in play is the last.",
        (_NO, *(_sets(str(n), str(n), "end", minutes=n) for n in (20, 30, 40, 45, 60))),
    ),
    Question(
        "hands",
        "Most hands in a game",
        "",
        (_NO, *(_sets(str(n), str(n), "end", hands=n) for n in (4, 5, 6, 8, 10))),
    ),
)

EXTRAS = (
    Topic("Sets", "Two and you’re out, three over is a set", _SETS),
    Topic("Nil", "Double nil together, a failed nil", _NILS),
    Topic("Big bids", "10 for 2, blind bids, Boston", _BIG_BIDS),
    Topic("Reneges and bonuses", "Forfeits, table talk, last trick with an ace", _PENALTIES),
    Topic("Time limit", "So many minutes, or so many hands", _LIMITS),
)
