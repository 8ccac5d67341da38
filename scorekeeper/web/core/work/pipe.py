"""What a serving process and its worker say to each other. Both ends are this program."""

import pickle
from collections.abc import Iterable
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from scorekeeper.settings import Settings

IN_WORKER = "scorekeeper.in_worker"  # in the WSGI environment of a request that was passed on
CHUNK = 256 * 1024


@dataclass(frozen=True, slots=True)
class Setup:
    config: dict[str, Any]
    settings: Settings


@dataclass(frozen=True, slots=True)
class Head:
    """An answer, whose body follows."""

    status: str
    headers: list[tuple[str, str]]


class MayMakeClub:
    """New clubs are counted in the serving process. It replies with a refusal, or None."""


def new_spool() -> IO[bytes]:
    """Has no name, so a kill leaves nothing behind."""
    return SpooledTemporaryFile(CHUNK)


class Pipe:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    def send(self, message: object) -> None:
        pickle.dump(message, self._outgoing)
        self._outgoing.flush()

    def receive(self) -> Any:
        """Raises EOFError once the other end has gone."""
        try:
            return pickle.load(self._incoming)
        except pickle.UnpicklingError as error:
            raise EOFError from error

    def send_body(self, chunks: Iterable[bytes]) -> None:
        for chunk in filter(None, chunks):
            self.send(chunk)
        self.send(b"")
