"""No page calls a third party. test_routes.py holds every page to a policy that would also block it."""

import re

import pytest
from django.conf import settings

from tests.security.table import PAGES
from tests.security.test_routes import attempt, browser_of

ANOTHER_HOST = r"(?:https?:|wss?:)?//[\w\[]"


@pytest.mark.parametrize("row", [row for row in PAGES if row.allowed], ids=str)
def test_a_page_loads_nothing_from_another_host(school, row):
    role = min(row.allowed)
    response, _writes = attempt(school, row, role, browser_of(school, role))
    tags = re.findall(r"<(?!a\b|input\b|button\b)\w[^>]*>", response.content.decode(errors="replace"))
    loading = rf"\s(?:src|srcset|href|data|poster|action|content)=[\"']?[^\"'>]*{ANOTHER_HOST}"
    assert [tag for tag in tags if re.search(loading, tag)] == []
    for directive in response["Content-Security-Policy"].split("; "):
        name, *sources = directive.split()
        assert not name.endswith("-src") or set(sources) <= {"'self'", "'none'", "data:"}, directive


def test_no_script_or_style_names_another_host():
    files = [path for path in settings.STATIC_SOURCE.rglob("*") if path.suffix in (".js", ".css", ".svg")]
    named = {
        found
        for path in files
        for found in re.findall(rf"[\"'`(]\s*({ANOTHER_HOST}[^\"'`)\s]*)", path.read_text(encoding="utf-8"))
    }
    assert named == {"http://www.w3.org/2000/svg"}  # a namespace, which nobody fetches
