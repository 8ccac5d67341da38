"""The command line. Each module in ``commands`` is the command of the same name."""

import io
import pkgutil
import sys
from importlib import import_module

import click

from scorekeeper.cli import commands


class _Commands(click.Group):
    """Imports only the command that runs, so that ``score`` never loads Flask."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="scorekeeper")
def main() -> None:
    """Keep score for Spades played with real cards."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that this terminal cannot show must not stop the command.
            stream.reconfigure(errors="replace")
