"""An event's secret links: one to watch it, and one for each table."""

from sqlalchemy import delete, select

from scorekeeper.pairing.running.seating import count_tables
from scorekeeper.services import codes
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.stored import DRAW, StoredEvent, changing
from scorekeeper.store.database import db
from scorekeeper.store.models import TableLink


def table_tokens(stored: StoredEvent) -> dict[int, str]:
    """By table. Each is made when it is first asked for, and outlasts the stage."""
    wanted = set(range(1, count_tables(stored.event) + 1))
    if wanted - _tokens(stored.ref).keys():
        with changing(stored.ref, DRAW):
            for number in sorted(wanted - _tokens(stored.ref).keys()):
                _add_link(stored.ref, number)
    return {number: token for number, token in _tokens(stored.ref).items() if number in wanted}


def replace_table_link(ref: EventRef, number: int, device_name: str) -> None:
    with changing(ref, device_name):
        if number in _tokens(ref):
            db.session.execute(delete(TableLink).filter_by(event_id=ref.id, number=number))
            _add_link(ref, number)


def replace_watch_link(ref: EventRef, device_name: str) -> None:
    with changing(ref, device_name) as draft:
        draft.record.watch_token = codes.new_link_token()
        draft.record.revision += 1


def _tokens(ref: EventRef) -> dict[int, str]:
    found = select(TableLink.number, TableLink.token).filter_by(event_id=ref.id)
    return dict(db.session.execute(found.order_by(TableLink.number)).all())


def _add_link(ref: EventRef, number: int) -> None:
    db.session.add(TableLink(event_id=ref.id, number=number, token=codes.new_link_token()))
