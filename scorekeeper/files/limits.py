"""Ceilings on files, far above real use. A limit may be raised but never lowered."""

from scorekeeper.scoring import MalformedError

MEGABYTE = 1_000_000

FILE_BYTES = 5 * MEGABYTE  # a match file or a spreadsheet
WORKBOOK_UNPACKED_BYTES = 12 * MEGABYTE
WORKBOOK_CELLS = 3_000_000  # empty ones included
ROWS = 10_000  # with something in them, in one file
COLUMNS = 200
FILLED_CELLS = 200_000
DETAIL_ROWS = 200  # titles and labelled rows, around one table
MATCHES = 200  # in one spreadsheet, and again in one import

ARCHIVE_BYTES = 45 * MEGABYTE
ARCHIVE_UNPACKED_BYTES = 600 * MEGABYTE
ARCHIVE_LINE_BYTES = 20 * MEGABYTE  # one match with its log
ARCHIVE_RECORDS = 100_000  # matches, players and rule sets together

FILES = 100  # in one import


def megabytes(size: int) -> str:
    return f"{size // MEGABYTE} MB"


def require_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise MalformedError(f"{what} can be at most {megabytes(most)}, and this is larger.")
