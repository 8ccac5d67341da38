import gzip
import json
import subprocess
import sys

import click

from scripts.bundler import DIST, ROOT, STALE, STAMP, stamp


def wanted_files() -> dict[str, bytes]:
    """What each file must hold, once it is unzipped."""
    command = ["node", "scripts/bundler/build.js"]
    built = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if built.returncode:
        sys.exit(built.returncode)
    files = {name: text.encode() for name, text in json.loads(built.stdout).items()}
    zipped = {f"{name}.gz": files[name] for name in files if name.endswith((".js", ".css"))}
    return files | zipped | {STAMP: stamp()}


def present_files() -> dict[str, bytes]:
    """Unzipped, since one machine's zlib packs the same bytes differently from another's."""
    return {
        path.relative_to(DIST).as_posix(): (
            gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        )
        for path in DIST.rglob("*")
        if path.is_file()
    }


@click.command()
@click.option("--check", is_flag=True, help="Change nothing, and fail if a rebuild would.")
def main(check: bool) -> None:
    wanted, present = wanted_files(), present_files()
    if check and wanted != present:
        sys.exit(STALE)
    for name in present.keys() - wanted.keys():
        (DIST / name).unlink()
    for name, content in wanted.items() - present.items():
        path = DIST / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


main()
