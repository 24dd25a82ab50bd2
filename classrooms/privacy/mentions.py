"""Finds people's names in what people wrote."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

# Scripts that are written without spaces (Thai to Myanmar, Khmer, Chinese, Japanese), and Korean with its particles.
_UNSPACED = "\u0e00-\u109f\u1780-\u17ff\u2e80-\ud7af\uf900-\ufaff"
_LETTER = rf"[^\W_{_UNSPACED}]"
_WORD = re.compile(r"[^\s,.;:()\"/_-]+")


def forms_of(names: Iterable[str]) -> set[str]:
    """Each name whole, and each word of it: classmates write “Ada”, not “Ada Lovelace”."""
    whole = {name for name in names if name.strip()}
    return whole | {word for name in whole for word in _WORD.findall(name) if word[1:] and not word.isdigit()}


class Mentions:
    """Swaps each name for its stand-in, whatever its case and accents. The longest that fits is taken.

    A name whose stand-in is None is left as it is, and so protects the shorter ones within it.
    One that is `doubtful` may be a common word, such as Will or Price, and is left where it has no capital.
    """

    def __init__(self, stand_ins: Mapping[str, str | None], doubtful: Iterable[str] = ()) -> None:
        self._doubtful = set(map(_plain, doubtful))
        self._stand_ins = {_plain(name): other for name, other in stand_ins.items() if name.strip()}

    def replaced(self, text: str) -> str:
        given, text = text, unicodedata.normalize("NFC", text)
        plain = _plain(text)
        present = sorted((name for name in self._stand_ins if name in plain), key=len, reverse=True)
        if not present:
            return given
        parts, end = [], 0
        for found in re.finditer("|".join(map(_alone, present)), plain):
            is_a_word = found[0] in self._doubtful and text[found.start()].islower()
            if (other := self._stand_ins[found[0]]) is not None and not is_a_word:
                parts += [text[end : found.start()], other]
                end = found.end()
        return "".join(parts) + text[end:] if parts else given


def _plain(text: str) -> str:
    """Of the same length as the composed text, so that a place in one is that place in the other."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFC", text)
    return "".join(_unaccented(letter).casefold()[0] for letter in letters)


def _unaccented(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base < "\u0530" else letter  # Latin, Greek and Cyrillic


def _alone(name: str) -> str:
    before = f"(?<!{_LETTER})" if re.match(_LETTER, name[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, name[-1]) else ""
    return before + re.escape(name) + after
