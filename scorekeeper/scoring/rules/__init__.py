"""House rules. Each setting is declared once, with its label, help, bounds and default.

The defaults are the Standard preset. A new setting must default to what keeps old scores.
"""

from scorekeeper.scoring.rules.bidding import Bidding
from scorekeeper.scoring.rules.declaring import (
    MOST_TRICKS,
    Count,
    Documentation,
    Editing,
    Key,
    Name,
    Need,
    Points,
    SignedPoints,
    Tricks,
    setting,
)
from scorekeeper.scoring.rules.ending import End, Stakes
from scorekeeper.scoring.rules.house_rules import Rules
from scorekeeper.scoring.rules.offers import Penalty, Special
from scorekeeper.scoring.rules.points import Bags, Blind, Contract, Nil
from scorekeeper.scoring.rules.table import Play, Table, Words
