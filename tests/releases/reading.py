"""Reads a stored class back through the API, to compare with what its own release answered."""

from tests.support.classroom import Caller, read_csv

# A bot's estimates, which a better bot may correct.
ESTIMATES = ("best_action", "decision_cost", "luck", "win_chance")


def read_back(server, token, paths):
    instructor = Caller(server.send, token)
    return {path: _answer(instructor, path) for path in paths}


def _answer(instructor, path):
    if not path.endswith(".csv"):
        return instructor.get(path)
    rows = read_csv(instructor.ask("GET", path).content)
    return [{name: cell for name, cell in row.items() if name not in ESTIMATES} for row in rows]


def as_of(old, new):
    """`new` without the keys that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_of, old, new))
    return new
