import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from scorekeeper.cli.scoresheet import scoresheet_text
from scorekeeper.files import limits
from scorekeeper.files.archive import Archive, ArchivedMatch, is_archive
from scorekeeper.files.foreign import refuse_foreign_gzip
from scorekeeper.files.found import Found
from scorekeeper.files.reading import LARGEST_SIDE, join_sides, read_matches
from scorekeeper.files.rules_file import read_rules
from scorekeeper.scoring import PRESETS, MalformedError, Rules, ScoringError, score
from scorekeeper.scoring.model import Json, clean_line


@click.command("score")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option(
    "--rules",
    "rules_name",
    metavar="PRESET_OR_FILE",
    help="The house rules for spreadsheets that carry none: a rules file, or one of "
    f"{', '.join(PRESETS)}. The default is standard, or another that the "
    "sheet’s own figures agree with.",
)
def command(files: tuple[str, ...], as_json: bool, rules_name: str | None) -> None:
    """Print the scoresheet of each match file, spreadsheet or club archive."""
    rules = None if rules_name is None else _rules(rules_name)
    refused = False
    for names, read in _readers(files, rules):
        try:
            found = read()
        except ScoringError as error:
            refused = True
            if as_json:
                click.echo(json.dumps({"error": str(error)}))
            else:
                click.echo(f"{clean_line(names)}: {error}", err=True)
            continue
        if as_json:
            sheets = [_as_json(each) for each in found]
            click.echo(json.dumps(sheets[0] if len(sheets) == 1 else {"matches": sheets}))
        else:
            for each in found:
                click.echo("\n".join(_as_lines(names, each, rules)) + "\n")
    if refused:
        raise SystemExit(1)


def _rules(name: str) -> Rules:
    if preset := PRESETS.get(name.lower().replace("-", "_")):
        return preset
    try:
        content = _content(Path(name))
    except MalformedError:
        cause = f"{clean_line(name)} is neither a readable file nor one of {', '.join(PRESETS)}."
        raise click.BadParameter(cause, param_hint="--rules") from None
    try:
        return read_rules(content)
    except ScoringError as error:
        raise click.BadParameter(f"{clean_line(name)}: {error}", param_hint="--rules") from None


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.ARCHIVE_BYTES + 1)
    except OSError as error:
        raise MalformedError(f"the file cannot be read: {error.strerror}.") from None


def _readers(
    names: Sequence[str], rules: Rules | None
) -> Iterator[tuple[str, Callable[[], list[Found]]]]:
    """One for each file, or for each group of files that hold a side each."""
    for name, content, sources in join_sides([(name, _if_small(Path(name))) for name in names]):
        if sources[1:]:
            yield name, partial(read_matches, content, rules, Path(name).name)
        else:
            yield name, partial(_read, Path(name), rules)


def _if_small(path: Path) -> bytes:
    """Not of a pipe, which can be read only once."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= LARGEST_SIDE:
            return path.read_bytes()
    return b""


def _read(path: Path, rules: Rules | None) -> list[Found]:
    content = _content(path)
    if not is_archive(content):
        return read_matches(content, rules, path.name)
    refuse_foreign_gzip(content)
    return [
        Found(record.file, f"match {record.file.id}")
        for record in Archive(content).records()
        if isinstance(record, ArchivedMatch) and not record.deleted_at
    ]


def _as_json(found: Found) -> Json:
    said = {"where": found.where, "differences": found.differences, "remarks": found.brief_remarks}
    return score(found.match).to_json() | {key: value for key, value in said.items() if value}


def _as_lines(name: str, found: Found, asked_for: Rules | None) -> Iterator[str]:
    yield ", ".join(filter(None, [clean_line(name), found.where]))
    yield scoresheet_text(found.match, score(found.match))
    notes = [*found.differences, *found.brief_remarks]
    if found.own_rules and asked_for not in (None, found.match.rules):
        notes.append("This file carries its own rules, so --rules was not used.")
    if notes:
        yield ""
    yield from (f"Note: {note}" for note in notes)
