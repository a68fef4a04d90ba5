"""`--max-size`: how people type one, and what it leaves for picture and sound."""

import math
import re
import unicodedata
from dataclasses import dataclass
from typing import Self

from tokentrip.errors import InputError
from tokentrip.typed_numbers import readings

_SIZE = re.compile(r"(?P<number>.*?)\s*(?:(?P<unit>[kmgt])(?P<binary>i)?)?(?P<bytes>b|bytes?)?")
_SPELT = {"kilo": "k", "mega": "m", "giga": "g", "kibi": "ki", "mebi": "mi", "gibi": "gi"}
#: A smaller number with no unit is more likely megabytes than bytes, and we do not guess.
_LEAST_BARE = 100_000
#: Bits a second, for 480p15 whose small print can still be read, its sound, and its index.
_LEAST_PICTURE, _LEAST_SOUND, _MOST_SOUND, _INDEX = 100_000, 32_000, 128_000, 6_000
_SOUND_SHARE = 0.1
_HEADERS = 6_000  # bytes
_NOTE = re.compile(r"Made to fit (\d{1,20}) bytes")


@dataclass(frozen=True)
class SizeLimit:
    bytes: int

    @classmethod
    def typed(cls, text: str) -> Self:
        plain = unicodedata.normalize("NFKC", text).strip().lower()
        for word, short in _SPELT.items():
            plain = plain.replace(word, short)
        found = _SIZE.fullmatch(plain)
        values = set(readings(found["number"]).values()) if found else set()
        if len(values) > 1:
            ways = " or ".join(f"{value:g}" for value in sorted(values))
            raise InputError(f"--max-size {text} could mean {ways}. Write it another way.")
        if found and values and (value := values.pop()) > 0:
            if found["unit"]:
                step = 1024 if found["binary"] else 1000
                value = min(value, 1e18) * step ** ("kmgt".index(found["unit"]) + 1)
            if found["unit"] or found["bytes"] or value >= _LEAST_BARE:
                return cls(math.floor(round(min(value, 1e18), 3)))
        raise InputError(
            f"--max-size takes a size with its unit, such as 100MB or 95MiB, and not `{text}`."
        )

    @classmethod
    def noted(cls, comment: str) -> Self | None:
        found = _NOTE.fullmatch(comment)
        return cls(int(found[1])) if found else None

    @property
    def note(self) -> str:
        """The comment of an MP4 that was made smaller than it was drawn."""
        return f"Made to fit {self.bytes} bytes"

    def __str__(self) -> str:
        return megabytes(self.bytes)

    def require_room(self, seconds: float, *, leeway: float = 1) -> None:
        """With a `leeway`, the film may turn out that many times shorter than `seconds`."""
        if self.bytes < _least(seconds / leeway):
            digit = 10 ** (len(str(least := _least(seconds))) - 2)
            about = "about " * (leeway != 1)
            raise InputError(
                f"A film of {about}{seconds:.0f} s cannot be read at --max-size {self}. It needs "
                f"{about}{megabytes(math.ceil(least / digit) * digit)}. Allow more, or make it "
                "shorter with --cut or --scene."
            )

    def sound_rate(self, seconds: float) -> int:
        """In bits a second."""
        share = round(self.bytes * 8 / seconds * _SOUND_SHARE, -3)
        return int(min(max(share, _LEAST_SOUND), _MOST_SOUND))

    def for_picture(self, seconds: float, sound_bytes: int) -> int:
        return self.bytes - sound_bytes - _HEADERS - round(_INDEX * seconds / 8)


def _least(seconds: float) -> int:
    return _HEADERS + math.ceil((_LEAST_PICTURE + _LEAST_SOUND + _INDEX) * seconds / 8)


def megabytes(count: int) -> str:
    return f"{count / 1e6:,.6f}".rstrip("0").rstrip(".") + "MB"
