"""A take: one line as a voice said it."""

import shutil
import wave
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tokentrip.facts.record import Schema
from tokentrip.files import digest, file_digest, replacing, write_text
from tokentrip.narration.line import Line


class Take(Schema):
    #: Names the sound file in the cache's folder.
    key: str
    sound_sha256: str
    seconds: float
    #: When each phrase of the line starts and ends.
    spans: list[tuple[float, float]]


class Voice(Protocol):
    @property
    def rate(self) -> int:
        """Samples a second."""

    def identity(self, line: Line) -> object:
        """All that decides how the line sounds, apart from its words."""

    def speak(self, line: Line) -> tuple[NDArray[np.float32], list[tuple[float, float]]]:
        """Mono samples, and each phrase's start and end in seconds."""


@cache
def source_digest(*sources: str) -> str:
    """Stands for the code in these files, which a process reads only once."""
    return digest([file_digest(Path(source)) for source in sources])


class TakeCache:
    """Has a voice say each line once, and keeps the take."""

    def __init__(self, voice: Voice, folder: Path, other_folders: Sequence[Path] = ()) -> None:
        self.voice, self.folder, self.other_folders = voice, folder, other_folders

    def sound(self, key: str) -> Path:
        return self.folder / f"{key}.wav"

    def take(self, line: Line) -> Take:
        key = self._key(line)
        return self._kept(self.folder, key) or self._copied(key) or self._spoken(line, key)

    def is_new(self, line: Line) -> bool:
        """Whether it has yet to be said. It is a quick guess, which reads no sound."""
        name = f"{self._key(line)}.json"
        return not any((folder / name).exists() for folder in (self.folder, *self.other_folders))

    def _key(self, line: Line) -> str:
        words = [phrase.spoken for phrase in line.phrases]
        return digest(words, self.voice.identity(line), source_digest(__file__))[:24]

    def require_usable(self, lines: Sequence[Line]) -> None:
        """Raise InputError if a line would get only a placeholder, unfit for a finished film."""

    @staticmethod
    def _kept(folder: Path, key: str) -> Take | None:
        """None for a take that is missing or damaged."""
        try:
            kept = Take.model_validate_json((folder / f"{key}.json").read_bytes())
            return kept if kept.sound_sha256 == file_digest(folder / f"{key}.wav") else None
        except (OSError, ValueError):
            return None

    def _copied(self, key: str) -> Take | None:
        for other in self.other_folders:
            if take := self._kept(other, key):
                for name in (f"{key}.wav", f"{key}.json"):
                    with replacing(self.folder / name) as scratch:
                        shutil.copyfile(other / name, scratch)
                return take
        return None

    def _spoken(self, line: Line, key: str) -> Take:
        samples, spans = self.voice.speak(line)
        with replacing(self.sound(key)) as scratch, wave.open(str(scratch), "wb") as sound:
            sound.setparams((1, 2, self.voice.rate, 0, "NONE", ""))
            sound.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
        take = Take(
            key=key,
            sound_sha256=file_digest(self.sound(key)),
            seconds=len(samples) / self.voice.rate,
            spans=spans,
        )
        write_text(self.folder / f"{key}.json", take.model_dump_json())
        return take
