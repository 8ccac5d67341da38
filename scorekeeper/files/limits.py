"""Ceilings on files, far above real use. A limit may be raised but never lowered."""

from scorekeeper.scoring import MalformedError

MEGABYTE = 1_000_000

FILE_BYTES = 5 * MEGABYTE  # a match file or a spreadsheet
FILE_VALUES = 700_000  # of JSON; an exported match file takes over 8 bytes for each
OBJECT_KEYS = 100  # in one JSON object; the largest that is read has about 20
WORKBOOK_UNPACKED_BYTES = 12 * MEGABYTE
WORKBOOK_CELLS = 3_000_000  # empty ones included
WORKBOOK_ELEMENTS = 1_200_000  # of XML; a filled cell takes up to five
WORKBOOK_STYLE_ELEMENTS = 300_000  # Excel stops at 65,490 formats
ROWS = 10_000  # with something in them, in one file
COLUMNS = 200
FILLED_CELLS = 200_000
DETAIL_ROWS = 200  # titles and labelled rows, around one table
MATCHES = 200  # in one spreadsheet, and again in one import

ARCHIVE_BYTES = 45 * MEGABYTE
ARCHIVE_UNPACKED_BYTES = 600 * MEGABYTE
ARCHIVE_LINE_BYTES = 20 * MEGABYTE  # one match with its log
ARCHIVE_LINE_VALUES = 2_000_000  # 2,000 hands of six players, logged tap by tap, take 1,200,000
ARCHIVE_RECORDS = 100_000  # matches, events, players and rule sets together

# Over all the files of one import. ARCHIVE_UNPACKED_BYTES and ARCHIVE_RECORDS are shared too.
FILES = 100
IMPORT_HANDS = 50_000  # besides those in archives: 250 for each match, or 25 of the longest
IMPORT_ROWS = 200_000  # FILES sheets, each with formulas dragged down 2,000 rows
IMPORT_CELLS = 3_000_000  # those rows, 15 columns wide
IMPORT_BLANKS = 10_000_000  # nine sheets saved down to Excel's last row
IMPORT_ELEMENTS = 6_000_000  # FILES workbooks, each with two tabs of 1,000 by 26 formatted cells
IMPORT_VALUES = 150_000_000  # ARCHIVE_UNPACKED_BYTES at 4 bytes each; a real archive takes nearly 6
IMPORT_ENTRIES = 12_000_000  # JSON objects, likewise at 50 bytes each
IMPORT_EDITS = 500_000  # five for each of ARCHIVE_RECORDS; one costs as much as ten hands


def megabytes(size: int) -> str:
    return f"{size // MEGABYTE} MB"


def require_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise MalformedError(f"{what} can be at most {megabytes(most)}, and this is larger.")
