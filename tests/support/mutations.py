"""Seeded damage to good input. OFMOS_FUZZ=50 makes every fuzz test fifty times as long."""

import copy
import os

EFFORT = int(os.environ.get("OFMOS_FUZZ", "1"))

NUMBERS = [0, 1, -1, 2, 5, 0.5, -0.0, 1e308, 32_768, 2**31, -(2**31) - 1, 2**63, 10**30, 10**400]
TEXTS = [
    *("", " ", "\0", "a\0b", "\r\n", "\ud800", "\uffff", "\u202e", "😀", "ß" * 40, "\ufdfa" * 20, "x" * 5000),
    *("%s %(x)s", "{0}", "²", "٣", "NaN", "-Infinity", "1e999", "9" * 5000, "../..", "a" * 32),
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "9999-12-31T23:59:59Z"),
    *("launch", "move a1", "exit z0", "roll 7 7", "convert ²", "concede 9", "a1", "T1"),
]  # fmt: skip
ODD_VALUES = [None, True, False, [], {}, [None], [[]], [{}], {"": None}, {"a": {"b": []}}, *NUMBERS, *TEXTS]
ODD_BYTES = [
    *(b"\0", b"\xff\xfe", b"\xef\xbb\xbf", b"\xed\xa0\x80", b"\r", b"\n", b"\t", b'"', b",", b";", b": ", b"- "),
    *(b"[" * 2000, b'{"a":' * 2000, b"&a *a", b"!!python/none", b"? ", b"<td colspan=99999999>"),
    *(b"<![x", b"&#x110000;"),
    *(b"\\ud800", b'"\\U99999999"', b"\\u0000", b"9" * 5000, b"1e999", b"NaN", b"\n---\n", b"sep=\n", b"%YAML 9"),
]  # fmt: skip


def places_in(tree):
    """Each list or dict inside it, with each of its keys."""
    if isinstance(tree, dict | list):
        for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from places_in(tree[key])


def damaged_tree(tree, random):
    """A copy with one value replaced, dropped, doubled or renamed. Long lists do not crowd out the rest."""
    tree = copy.deepcopy(tree)
    places = list(places_in(tree))
    if not places:
        return tree
    holder, key = random.choices(places, [1 / len(holder) ** 0.5 for holder, _key in places])[0]
    other_holder, other_key = random.choice(places)
    match random.randrange(10):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(other_holder[other_key])
        case 2 if isinstance(holder, list):
            holder.insert(key, holder[key])
        case 2:
            holder[random.choice(TEXTS)] = holder.pop(key)
        case 3 | 4 | 5 | 6 if isinstance(holder[key], int | float | str):
            holder[key] = random.choice(TEXTS if isinstance(holder[key], str) else NUMBERS)
        case _:
            holder[key] = copy.deepcopy(random.choice(ODD_VALUES))
    return tree


def damaged_bytes(data, random):
    for _damage in range(random.randint(1, 3)):
        start = random.randrange(len(data) + 1)
        end = start + random.choice([0, 0, 1, 1, 4, 40, len(data)])
        fill = random.choice([b"", random.randbytes(1), random.choice(ODD_BYTES), data[start:end] * 2])
        data = data[:start] + fill + data[end:]
    return data
