"""A match or a blank scoresheet as a file to download."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

from scorekeeper.files.match_file import write_match
from scorekeeper.files.spreadsheet.delimited import write_csv
from scorekeeper.files.spreadsheet.write.pages import Page, blank_page, match_page
from scorekeeper.scoring import Match, Rules

MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    media_type: str
    content: bytes


def export_match(match: Match, kind: str, night: date | None = None) -> Download:
    """``night`` dates the file's name, in place of the day in UTC."""
    content = write_match(match) if kind == "json" else _spreadsheet(match_page(match), kind)
    stem = file_stem(
        "spades", str(night or match.played_at or "")[:10], " v ".join(match.side_names)
    )
    return Download(f"{stem}.{kind}", MEDIA_TYPES[kind], content)


def export_blank(rules: Rules, kind: str) -> Download:
    name = f"{file_stem('scoresheet', rules.name)}.{kind}"
    return Download(name, MEDIA_TYPES[kind], _spreadsheet(blank_page(rules), kind))


def file_stem(*parts: str) -> str:
    """Plain letters and digits, which are safe in a header and on any disk."""
    plain = unicodedata.normalize("NFKD", " ".join(parts)).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower()))[:80].rstrip("-")


def _spreadsheet(page: Page, kind: str) -> bytes:
    if kind != "xlsx":
        return write_csv(page.rows)
    from scorekeeper.files.spreadsheet.write.xlsx import write_workbook  # slow to import

    return write_workbook(page)
