"""Reads a page of the manual, and makes its links work where it is shown."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import PurePosixPath

from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

CONTENTS = "README"
_MARKDOWN = MarkdownIt("js-default", {"html": False})


@dataclass(frozen=True)
class Page:
    title: str
    html: SafeString


@cache
def names() -> frozenset[str]:
    return frozenset(path.stem for path in settings.MANUAL_DIR.glob("*.md"))


@cache
def page(name: str) -> Page:
    tokens = _MARKDOWN.parse((settings.MANUAL_DIR / f"{name}.md").read_text(encoding="utf-8"))
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", anchor(following.content))
        if token.type == "table_open":
            token.attrSet("tabindex", 0)  # on a phone it scrolls
        token.attrs.pop("style", None)  # the CSP allows no inline style
        _relink(token.children or [])
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    # Markdown makes a heading even of a table's blank corner, which a screen reader would announce.
    return Page(tokens[1].content, SafeString(html.replace("<th></th>", "<td></td>")))


def anchor(heading: str) -> str:
    """As code hosts make them, so that one link works in both places."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _relink(words: list[Token]) -> None:
    unlinked = False
    for word in words:
        if word.type == "link_open":
            target = _target(str(word.attrs["href"]))
            word.attrs["href"], unlinked = target or "", target is None
        if word.type in ("link_open", "link_close"):
            word.hidden = unlinked


def _target(link: str) -> str | None:
    """None for a file of the repository, which an installed copy does not have."""
    if link.startswith(("#", "https://")):
        return link
    path, mark, heading = link.partition("#")
    file = PurePosixPath(path)
    if file.name == path and file.suffix == ".md":
        return reverse("manual-page", args=[file.stem]) + mark + heading
    return None
