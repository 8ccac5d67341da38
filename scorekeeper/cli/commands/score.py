import json
from pathlib import Path

import click

from scorekeeper.cli.scoresheet import scoresheet_text
from scorekeeper.files.match_file import read_match
from scorekeeper.scoring import MalformedError, Match, ScoringError, score
from scorekeeper.scoring.model import clean_line


@click.command("score")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Print the scoresheet of each match file."""
    refused = False
    for name in files:
        try:
            match = _read(Path(name))
        except ScoringError as error:
            refused = True
            if as_json:
                click.echo(json.dumps({"error": str(error)}))
            else:
                click.echo(f"{clean_line(name)}: {error}", err=True)
            continue
        sheet = score(match)
        if as_json:
            click.echo(json.dumps(sheet.to_json()))
        else:
            click.echo(f"{clean_line(name)}\n{scoresheet_text(match, sheet)}\n")
    if refused:
        raise SystemExit(1)


def _read(path: Path) -> Match:
    try:
        return read_match(path.read_bytes())
    except OSError as error:
        raise MalformedError(f"the file cannot be read: {error.strerror}.") from None
