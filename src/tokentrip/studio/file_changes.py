"""Changes a few lines of a user's file, and nothing that someone else has changed meanwhile."""

import shutil
from itertools import count, takewhile
from pathlib import Path
from typing import Self

from tokentrip import yaml_file
from tokentrip.errors import InputError
from tokentrip.facts.record import Schema
from tokentrip.files import replacing
from tokentrip.text_file import Decoded


class Conflict(InputError):
    """The file is not as the change expects it."""

    def __init__(self, message: str, theirs: str | None = None) -> None:
        super().__init__(message)
        #: The words that stand there now.
        self.theirs = theirs


def read(path: Path) -> Decoded:
    return yaml_file.decoded(path) if path.exists() else Decoded("", "utf-8")


def _alike(first: list[str], second: list[str]) -> int:
    """How many lines they begin with in common."""
    return sum(takewhile(bool, map(str.__eq__, first, second)))


class Change(Schema):
    title: str
    file: Path
    #: Whole lines, with enough of their neighbours to occur only once.
    old: str
    new: str

    @classmethod
    def between(cls, title: str, file: Path, before: str, after: str) -> Self:
        old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
        head = _alike(old, new)
        tail = _alike(old[head:][::-1], new[head:][::-1])
        for more in count():
            start, end = max(head - more, 0), max(tail - more, 0)
            was, now = ("".join(lines[start : len(lines) - end]) for lines in (old, new))
            if before.count(was) == after.count(now) == 1 or start == end == 0:
                break
        return cls(title=title, file=file, old=was, new=now)

    def reversed(self) -> Self:
        return self.model_copy(update={"old": self.new, "new": self.old})

    def apply(self) -> None:
        text, encoding = read(self.file)
        if text.count(self.old) != 1:
            raise Conflict(
                f"{self.file.name} was changed there in another editor, so it is left as it is."
            )
        file = self.file.resolve()  # a link stays a link
        with replacing(file) as scratch:
            scratch.write_bytes(text.replace(self.old, self.new).encode(encoding))
            if file.exists():
                shutil.copymode(file, scratch)
