import gzip
import json
import subprocess
import sys

import click

from scripts.bundler import DIST, ROOT, STALE, STAMP, stamp


def node(script: str, *arguments: str) -> bytes:
    command = ["node", f"scripts/bundler/{script}", *arguments]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def wanted_files() -> dict[str, bytes]:
    """What each file must hold, once it is unzipped."""
    files = {name: text.encode() for name, text in json.loads(node("build.js")).items()}
    zipped = {f"{name}.gz": files[name] for name in files if name.endswith((".js", ".css"))}
    return files | zipped | {STAMP: stamp()}


def present_files() -> dict[str, bytes]:
    """Unzipped, so that only what has changed needs zipping, which is slow."""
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
    changed = {DIST / name: content for name, content in wanted.items() - present.items()}
    for path, content in changed.items():
        if path.suffix != ".gz":
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    node("zip.js", *(str(path.with_suffix("")) for path in changed if path.suffix == ".gz"))


main()
