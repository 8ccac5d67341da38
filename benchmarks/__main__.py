"""Runs every benchmark that has a target, or those named. Exits 1 if a target is missed."""

import platform
from importlib import import_module
from os import cpu_count

import click

NAMES = (
    "visits",
    "taps",
    "push",
    "load",
    "hall",
    "growth",
    "history",
    "heavy",
    "chances",
    "calibration",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    click.echo(f"{cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    verdicts = []
    for name in names or NAMES:
        click.echo(f"\n== {name}")
        verdicts.append(import_module(f"benchmarks.{name}").run())
    raise SystemExit(0 if all(verdicts) else 1)


main()
