"""What a stream asks again and again: has the match moved, and does its admission still stand?"""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select

from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.matches.finding import MatchRef, lookup
from scorekeeper.store.database import rows
from scorekeeper.store.models import Device, MatchRecord, Membership

# A restored backup counts the same revisions again, but not at the same times.
Version = tuple[int, str | None, datetime]

_STATES = lookup(MatchRecord.id.in_(bindparam("ids", expanding=True))).add_columns(
    MatchRecord.watch_token, MatchRecord.updated_at
)
_MEMBERS = (
    select(Membership.club_id, Device.secret_hash)
    .join(Device, Device.id == Membership.device_id)
    .where(Device.secret_hash.in_(bindparam("keys", expanding=True)))
)
_KEY = select(Device.secret_hash).where(Device.id == bindparam("id"))


class Ticket(NamedTuple):
    """The facts on which a stream was let in. Row ids alone can be reused after a restore."""

    match_id: int
    club_id: int
    public_id: str
    is_watcher: bool
    key: str  # the watch token, or the hash of the device's secret


class State(NamedTuple):
    ref: MatchRef
    watch_token: str
    version: Version


def issue_ticket(ref: MatchRef, device_id: int | None) -> tuple[Ticket, State]:
    """In the transaction that authorised the request. With no device, it is for the watch link."""
    if (state := _states([ref.id]).get(ref.id)) is None:
        raise NotFoundError
    key = state.watch_token if device_id is None else rows(_KEY, id=device_id).scalar_one()
    return Ticket(ref.id, ref.club_id, ref.public_id, device_id is None, key), state


def check_tickets(tickets: Collection[Ticket]) -> dict[Ticket, State]:
    """The match of each ticket whose facts still hold.

    Whatever the same transaction goes on to read was therefore written before any revocation.
    """
    states = _states({ticket.match_id for ticket in tickets})
    keys = list({ticket.key for ticket in tickets if not ticket.is_watcher})
    members = {(club_id, key) for club_id, key in rows(_MEMBERS, keys=keys)} if keys else set()

    def holds(ticket: Ticket, state: State) -> bool:
        if (state.ref.club_id, state.ref.public_id) != (ticket.club_id, ticket.public_id):
            return False
        if ticket.is_watcher:
            return ticket.key == state.watch_token
        return (ticket.club_id, ticket.key) in members

    return {
        ticket: state
        for ticket in tickets
        if (state := states.get(ticket.match_id)) and holds(ticket, state)
    }


def _states(ids: Collection[int]) -> dict[int, State]:
    states = {}
    for *found, watch_token, updated_at in rows(_STATES, ids=list(ids)):
        ref = MatchRef(*found)
        states[ref.id] = State(ref, watch_token, (ref.revision, ref.rematch, updated_at))
    return states
