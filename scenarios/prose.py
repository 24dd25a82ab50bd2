"""Markdown as HTML that can run nothing and load nothing."""

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt


class _Inert(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("https://", "http://", "mailto:"))


_MARKDOWN = _Inert("js-default", {"html": False}).disable("image")


def to_html(markdown: str) -> SafeString:
    """HTML stays text, and an image becomes a link. Headings begin at the third level, under the page's own."""
    tokens = _MARKDOWN.parse(markdown)
    levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(6, 3 + levels.index(token.tag))}"
        if style := token.attrs.pop("style", None):  # a column's alignment; the CSP allows no inline style
            token.attrSet("class", str(style).replace("text-align:", "align-"))
        for link in token.children or ():
            if link.type == "link_open":
                link.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
