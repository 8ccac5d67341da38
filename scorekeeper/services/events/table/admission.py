"""Letting a table link in, and what it may read."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select

from scorekeeper.pairing.facts import Event
from scorekeeper.scoring.model import Json
from scorekeeper.services import codes, matches
from scorekeeper.services.errors import GoneError, NotFoundError
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.parsed import Version, parsed
from scorekeeper.services.events.table import places
from scorekeeper.store.database import rows
from scorekeeper.store.models import EventRecord, MatchRecord, TableLink

_REF = EventRecord.id, EventRecord.club_id, EventRecord.public_id
_LINK = (
    select(*_REF, TableLink.number, EventRecord.revision, EventRecord.updated_at)
    .join(TableLink, TableLink.event_id == EventRecord.id)
    .where(TableLink.token == bindparam("token"), EventRecord.deleted_at.is_(None))
)
_BEGAN = select(EventRecord.created_at).where(EventRecord.id == bindparam("id"))
_SHEET = select(MatchRecord.revision, MatchRecord.document).where(MatchRecord.id == bindparam("id"))


class DeadLinkError(GoneError):
    def __init__(self) -> None:
        sentence = "This card was replaced, or its event was deleted. Scan the table’s new card."
        super().__init__(sentence, "link_replaced")


class MovedOnError(GoneError):
    def __init__(self) -> None:
        sentence = "This table has moved on from that game. Entries for it go to the organiser."
        super().__init__(sentence, "table_moved_on")


@dataclass(frozen=True, slots=True)
class Link:
    token: str
    event: EventRef
    table: int
    version: Version  # of the event, when the link was found


@dataclass(frozen=True, slots=True)
class LinkTicket:
    """The facts on which a link's stream was let in."""

    token: str
    match_id: str
    topic: int

    def peek(self) -> str | None:
        try:
            ref = readable_match(find_link(self.token), self.match_id)
        except NotFoundError:
            return None
        return str(ref.revision) if ref.id == self.topic else None

    def news(self) -> Json:
        revision, document = rows(_SHEET, id=self.topic).one()
        return {"revision": revision, "match": document}


def find_link(token: str) -> Link:
    if not (found := rows(_LINK, token=token).first()):
        raise DeadLinkError
    *ref, table, revision, updated_at = found
    return Link(token, EventRef(*ref), table, (revision, updated_at))


def table_key(link: Link) -> str:
    """Tells a phone that a new card is for the same table. It gives nothing away."""
    began = rows(_BEGAN, id=link.event.id).scalar_one()
    return f"table-{codes.digest(f'{link.event.id} {began.timestamp()} {link.table}')[:16]}"


def event_as_stored(link: Link) -> Event:
    """Never change it. It may be behind its matches, but costs a save or a poll no parsing."""
    return parsed(link.event, link.version)


def readable_match(link: Link, match_id: str) -> matches.MatchRef:
    event = event_as_stored(link)
    if not places.was_at(event, match_id, link.table):
        raise NotFoundError
    if not places.is_open(event, match_id, link.table):
        raise MovedOnError
    try:
        return matches.find_match([link.event.club_id], match_id)
    except NotFoundError:
        raise MovedOnError from None


def read_sheet(ref: matches.MatchRef) -> tuple[int, Json]:
    """Its revision and its file, unscored."""
    revision, document = rows(_SHEET, id=ref.id).one()
    return revision, document
