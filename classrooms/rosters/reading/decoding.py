"""Bytes to text.

Statistical detectors need prose, and misjudge a short list of names. So each usual legacy encoding is
tried, and the one whose words look most like real names wins; charset-normalizer only breaks ties.
"""

import codecs
import re
import unicodedata
from contextlib import suppress

import charset_normalizer

from games.engine.refusals import gettext_noop

from .errors import NotARoster, Unreadable
from .headings import sense_of

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each with a head start for being more usual, or harder to mistake.
_LEGACY = {
    "cp1252": 0.10, "mac_roman": 0.05, "cp1250": 0.05, "cp1254": 0.05, "iso8859_2": 0.03, "cp1257": 0.02,
    "cp850": 0.02, "cp1251": 0.07, "koi8_r": 0.02, "cp866": 0.01, "cp1253": 0.04, "cp1255": 0.02,
    "cp1256": 0.03, "cp949": 0.09, "gb18030": 0.06, "cp932": 0.06, "cp950": 0.04, "euc_jp": 0.03,
}  # fmt: skip
# A real word takes its accented letters from one language.
_ALPHABETS = [
    frozenset(letters)
    for letters in (
        "äöüßé", "àâçéèêëîïôùûüœÿ", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòùç", "åäöé", "æøåé", "ąćęłńóśźż",
        "áäčďéěíľĺňóôřšťúůýž", "áéíóöőúüű", "čćđšž", "ăâîşţșț", "çğıİöşüâ", "ąčęėįšųūž", "āčēģīķļņšūž",
        "õäöüšž", "áðéíóúýþæö",
    )
]  # fmt: skip
_UNLIKELY = re.compile(
    r"^(?!.*[áéíóúæ]).*[þð]|ÿ|ý\w|ñ[^aeiouáéíóú]|ñ$|^[ßğìòùêîûèøæ][^aeiouy]{3}|^[ßğìòù]|è[aeiouáí]|ø[aeiouáí]|[ìòù]\w|[aeiou]æ"
    r"|iæ$|\w{3}’(?!s$)|’$|^’|ς\w|σ$|^[ьъы]|[аеиоуыэюя][ьъы]|[бвгджзклмнпрстфхцчшщ]й|[ךםןףץ]\w|ة\w"
)
_SCRIPTS = {
    "CYRILLIC": re.compile(r"(?=.*[аеёиоуыэюяії])[а-яёіїєґ]+"),
    "GREEK": re.compile(r"(?=.*[αεηιουωάέήίόύώ])[α-ωάέήίόύώϊϋ]+"),
    "HEBREW": re.compile(r"[א-ת]+"),
    "ARABIC": re.compile(r"[ء-يپچژگک]+"),
}
# Where each East Asian encoding keeps its everyday characters, by first byte.
_EVERYDAY = {
    "cp949": ("euc_kr", 0xB0, 0xC8),
    "gb18030": ("gb2312", 0xB0, 0xD7),
    "cp950": ("big5", 0xA4, 0xC6),
    "cp932": ("shift_jis", 0x82, 0x98),
    "euc_jp": ("euc_jp", 0xA4, 0xCF),
}
_SURNAMES = frozenset("王李张張刘劉陈陳杨楊黄黃赵吴吳周林山田佐鈴高伊渡中小加김이박최정강조윤장")
_WORD = re.compile(r"[A-Za-z\x80-\x9f\xa1-\u2fff\u3001-\U0010ffff]+")
_SAMPLE_BYTES = 20_000


def decode(content: bytes, chosen: str | None = None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    encoding = chosen or _wide_encoding(content)
    if encoding:
        try:
            text = content.decode(encoding)
        except (LookupError, ValueError) as error:
            raise Unreadable(
                gettext_noop("The file is damaged, or is not text in the encoding %(encoding)s."),
                encoding=encoding,
            ) from error
    else:
        _require_text(content[:_SAMPLE_BYTES].decode("latin-1"))
        text, encoding = _narrow_text(content.removeprefix(codecs.BOM_UTF8))
    _require_text(text[:_SAMPLE_BYTES])
    return text.replace("\ufeff", ""), encoding


def _require_text(sample: str) -> None:
    controls = len(re.findall(r"[\x01-\x08\x0e-\x19\x1c-\x1e]", sample))
    if controls > 2 and controls * 50 > len(sample):
        raise NotARoster(gettext_noop("The file is neither text nor a spreadsheet, so it is not a roster."))


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE_BYTES]
    if b"\0" not in sample:
        return None
    # Without a mark, the right width and byte order is the one that shows the most ASCII.
    plain = {}
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        with suppress(UnicodeDecodeError):
            text = codecs.getincrementaldecoder(encoding)().decode(sample)
            count = len(re.findall(r"[\t\n\r -~]", text))
            if count * 2 > sample.count(0) / (3 if "32" in encoding else 1) and count * 10 > len(text):
                plain[encoding] = count
    return max(plain, key=plain.__getitem__, default=None)


def _narrow_text(content: bytes) -> tuple[str, str]:
    with suppress(UnicodeDecodeError):
        return content.decode(), "utf-8"
    lines = content.splitlines(keepends=True)
    accented = [line for line in lines[:50_000] if not line.isascii()]
    legacy = [line for line in accented if not _is_utf8(line)]
    sample = b"".join(legacy or accented)[:_SAMPLE_BYTES]
    encoding = _legacy_encoding(sample)
    if len(legacy) * 4 <= len(accented) * 3 and encoding not in _EVERYDAY:
        # Lines added on another system to a file in UTF-8.
        parts = (line.decode("utf-8" if _is_utf8(line) else encoding, "replace") for line in lines)
        return "".join(parts), "utf-8"
    return content.decode(encoding, "replace"), encoding


def _is_utf8(line: bytes) -> bool:
    return "\ufffd" not in line.decode(errors="replace")


def _legacy_encoding(sample: bytes) -> str:
    detected = charset_normalizer.from_bytes(sample, cp_isolation=list(_LEGACY)).best()

    def score(encoding: str) -> float:
        words = [word for word in _WORD.findall(sample.decode(encoding, "replace")) if not word.isascii()]
        words = list(dict.fromkeys(words))[:300]
        if not words:
            return 0.0
        likeness = sum(_likeness(word, encoding) for word in words) / len(words)
        has_heading = any(len(word) > 1 and word.isalpha() and sense_of(word) for word in words[:20])
        agreed = detected is not None and detected.encoding == encoding
        return likeness + _LEGACY[encoding] + 0.2 * has_heading + 0.015 * agreed

    return max(_LEGACY, key=score)


def _likeness(word: str, encoding: str) -> float:
    """From 0 to 1: how much a word looks like one that a person wrote."""
    if encoding in _EVERYDAY:
        return _east_asian_likeness(word, encoding)
    if re.fullmatch(
        r"[–—€°…•]|[“„«][A-Za-z]+[”“»]?|[A-Za-z]+[”»]|[A-Za-z]+–[A-Z][a-z]+|[A-Za-z]{1,2}[°ºª]", word
    ):
        return 1.0
    parts = word.split("’")
    if not all(part.isalpha() for part in parts):
        return 0.0
    if not all(part[1:] == part[1:].lower() or part.replace("ß", "").isupper() for part in parts):
        return 0.0
    small = word.replace("İ", "i").lower()
    weight = 0.6 if _UNLIKELY.search(small) else 1.0
    accents = [letter for letter in small if not letter.isascii() and letter != "’"]
    script = _SCRIPTS.get(unicodedata.name(accents[0], "?").split()[0]) if accents else None
    if script:
        return weight * (0.85 if word.isupper() or word.islower() else 1.0) * bool(script.fullmatch(small))
    if len(accents) == len(word):
        return 0.5 if len(word) == 1 else 0.0
    if word.isupper() and len(word) <= 2:
        weight *= 0.8
    return weight if any(alphabet.issuperset(accents) for alphabet in _ALPHABETS) else 0.3


def _east_asian_likeness(word: str, encoding: str) -> float:
    if any(letter.isascii() for letter in word):
        return 0.0
    core, low, high = _EVERYDAY[encoding]
    codes = [letter.encode(core, "replace") for letter in word]
    everyday = sum(len(code) == 2 and low <= code[0] <= high for code in codes) / len(word)
    return 0.9 * everyday + 0.2 * (word[0] in _SURNAMES)
