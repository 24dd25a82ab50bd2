"""Reads routes.txt."""

import re
from dataclasses import dataclass
from pathlib import Path

TEAM = {"student", "teammate"}
STUDENTS = {*TEAM, "rival", "neighbour"}  # a rival is at the same table, a neighbour at another
TEACHERS = {"owner", "co-instructor"}
STAFF = {*TEACHERS, "assistant"}
INSTRUCTORS = {*STAFF, "colleague", "administrator"}
ROLES = sorted({*INSTRUCTORS, *STUDENTS, "stranger", "removed", "observer"})
AUDIENCES = {
    **{role: {role} for role in ROLES},
    "nobody": set(),
    "team": TEAM,
    "table": {*TEAM, "rival"},
    "students": STUDENTS,
    "teachers": TEACHERS,
    "staff": STAFF,
    "instructors": INSTRUCTORS,
    "anybody": set(ROLES),
}
NAME = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Row:
    method: str
    pattern: str
    allowed: set
    other_ids: dict
    body: str
    cross_site: bool

    def __str__(self):
        return " ".join([self.method, self.pattern, *self.other_ids.values(), self.body]).removesuffix(" {}")

    def filled(self, text, ids):
        return NAME.sub(lambda found: str(ids[self.other_ids.get(found[1], found[1])]), text)

    def path(self, ids, role):
        """Only the observer knows the observers' key."""
        return self.filled(self.pattern, ids if role == "observer" else {**ids, "key": "0" * 32})


def _rows():
    for line in Path(__file__).with_name("routes.txt").read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            words, brace, body = line.partition(' {"')
            methods, pattern, who, *more = words.split()
            allowed = set().union(*(AUDIENCES[name] for name in who.split("+")))
            other_ids = dict(word.split("=") for word in more if word != "cross-site")
            for method in methods.split(","):
                where = pattern.replace("/api/", "/ws/", 1) if method == "SOCKET" else pattern
                yield Row(
                    method, where, allowed, other_ids, (brace + body).strip() or "{}", "cross-site" in more
                )


ROWS = list(_rows())
REQUESTS = [row for row in ROWS if row.method != "SOCKET"]
SOCKETS = [row for row in ROWS if row.method == "SOCKET"]
PAGES = [row for row in ROWS if row.method == "GET" and not row.pattern.startswith("/api/")]
