"""The Markdown in docs/playing, as pages for the app."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from markupsafe import Markup

from scorekeeper.paths import MANUAL
from scorekeeper.services.errors import NotFoundError

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# From a topic and an anchor in it, which may be empty.
Address = Callable[[str, str], str]


@dataclass(frozen=True)
class Page:
    title: str
    sections: dict[str, str]  # each main heading, by its anchor
    body: Markup  # all but the title


@cache
def sources() -> dict[str, Path]:
    return {path.stem: path for path in MANUAL.glob("*.md")}


def read_page(topic: str, address: Address) -> Page:
    if topic not in sources():
        raise NotFoundError
    return render(sources()[topic].read_text("utf-8"), address)


def render(source: str, address: Address) -> Page:
    # Not at the top, or every start of the server would wait for it.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    markdown = MarkdownIt("commonmark").enable("table")
    tree = SyntaxTreeNode(markdown.parse(source))
    title, sections = "", {}
    anchors: set[str] = set()
    for node in tree.walk(include_self=False):
        if node.type == "heading":
            node.attrs["id"] = anchor = _new_anchor(_text(node), anchors)
            if node.tag == "h1":
                title = _text(node)
            elif node.tag == "h2":
                sections[anchor] = _text(node)
        elif node.type == "link":
            _point_into_app(node, address)
        elif node.type == "table":
            _label_cells(node)
        elif node.type == "fence":
            node.attrs["tabindex"] = 0  # so that a keyboard can scroll a long line
    tree.children = [each for each in tree.children if each.tag != "h1"]
    body = markdown.renderer.render(tree.to_tokens(), markdown.options, {})
    return Page(title, sections, Markup(body))


def _text(node: "SyntaxTreeNode") -> str:
    return "".join(each.content for each in node.walk() if each.type in ("text", "code_inline"))


def _new_anchor(heading: str, taken: set[str]) -> str:
    """As GitHub makes them, so that one link works in both places."""
    anchor = stem = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    repeats = 0
    while anchor in taken:
        repeats += 1
        anchor = f"{stem}-{repeats}"
    taken.add(anchor)
    return anchor


def _point_into_app(link: "SyntaxTreeNode", address: Address) -> None:
    target = urlsplit(str(link.attrs["href"]))
    if target.scheme or not target.path:
        return
    if (topic := target.path.removesuffix(".md")) in sources():
        link.attrs["href"] = address(topic, target.fragment)
    else:
        # The hosting and developing pages are not served, so only the link's words are left.
        for tag in link.nester_tokens or ():
            tag.hidden = True


def _label_cells(table: "SyntaxTreeNode") -> None:
    """A phone stacks each row of a wide table, so each cell must carry its column's name."""
    head, *rows = (each.children for each in table.walk() if each.type == "tr")
    if len(head) > 2:
        table.attrs["class"] = "stacks"
        for row in rows:
            for heading, cell in zip(head, row, strict=True):
                cell.attrs["data-column"] = _text(heading)
