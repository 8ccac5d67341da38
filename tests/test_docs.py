"""The manual leads somewhere: its links, its index, and the paths and codes that it names."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
INDEX = ROOT / "docs" / "README.md"
PAGES = [ROOT / "README.md", *sorted(INDEX.parent.rglob("*.md"))]
# A path is the repository's if it starts in one of these.
FOLDERS = (".ci", "benchmarks", "docs", "scorekeeper", "scripts", "static", "templates", "tests")
PATH = re.compile(rf"(?<![\w/.-])(?:{'|'.join(map(re.escape, FOLDERS))})/[\w./*-]*")
# These take a refusal's code by position.
REFUSERS = {
    "RefusedError",
    "GoneError",
    "ClashError",
    "EventConflictError",
    "Fault",
    "Refusal",
    "refuse",
    "super().__init__",
}
MAY_REFUSE = re.compile("|".join([r"\bcode\b", *map(re.escape, REFUSERS)]))


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each relative link, as its file and its anchor."""
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def code_holders(node):
    """The parts of a piece of Python where a refusal's code may be written."""
    match node:
        case ast.Call(func=called, args=given) if ast.unparse(called) in REFUSERS:
            return given
        case ast.keyword(arg="code") | ast.Assign(targets=[ast.Name(id="code")]):
            return [node.value]
        case ast.Assign(targets=[ast.Name(id="_CODES")]):
            return node.value.values
        case ast.arguments(args=[*_, ast.arg(arg="code")], defaults=[*_, default]):
            return [default]
    return []


def refusal_codes():
    for source in ROOT.glob("scorekeeper/**/*.py"):
        text = source.read_text(encoding="utf-8")
        if not MAY_REFUSE.search(text):
            continue
        for node in ast.walk(ast.parse(text)):
            for holder in code_holders(node):
                yield from re.findall(r"^'([a-z_]+)'$", ast.unparse(holder))
    for source in ROOT.glob("static/js/**/*.js"):
        yield from re.findall(r'\bcode: "(\w+)"', source.read_text(encoding="utf-8"))


def test_every_link_and_anchor_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_is_in_the_index():
    listed = {target for target, _ in links(INDEX)}
    assert set(PAGES) - listed == {ROOT / "README.md", INDEX}


def test_every_path_in_backticks_exists():
    named = [
        (page, path)
        for page in PAGES
        for code in re.findall(r"`([^`]+)`", prose(page))
        for path in PATH.findall(code)
    ]
    assert named
    missing = [
        f"{page.relative_to(ROOT)}: {path}" for page, path in named if not any(ROOT.glob(path))
    ]
    assert missing == []


def test_the_api_page_lists_exactly_the_refusal_codes_in_the_source():
    errors = prose(INDEX.parent / "developing" / "api.md").split("## Errors")[1].split("\n## ")[0]
    keys = {"code", "hand", "id", "was", "v1"}
    assert set(re.findall(r"`([a-z_\d]+)`", errors)) - keys == set(refusal_codes())
