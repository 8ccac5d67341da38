"""Every table, a module for each subject. Importing this package registers them all."""

from scorekeeper.store.models.chores import (
    Chore,
    StagedClub,
    StagedEvent,
    StagedMatch,
    StagedPlayer,
)
from scorekeeper.store.models.clubs import Club, Device, Membership
from scorekeeper.store.models.columns import now
from scorekeeper.store.models.events import EventMatch, EventRecord, TableLink
from scorekeeper.store.models.history import Outcome, Player, RatingBlock, Tally
from scorekeeper.store.models.matches import Departure, LogEntry, MatchRecord, Seat
from scorekeeper.store.models.rules import RuleSet
from scorekeeper.store.models.staged import seeing_staged
from scorekeeper.store.models.tv import TvLink
