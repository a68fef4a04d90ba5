"""Reads and writes sound a block at a time, so that memory does not grow with the film."""

import wave
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from tokentrip.audit.folder import Unreadable
from tokentrip.editing.sources import ADVICE
from tokentrip.output.layout import VIDEO, VOICE
from tokentrip.publishing.synthesis import RATE

#: A tenth of a second, as [sample, left or right], on the scale of 16 bits.
Block = NDArray[np.float64]
_BLOCK = RATE // 10


@dataclass(frozen=True)
class Sound:
    """A file's sound, which must be as long as the film. Each reading starts afresh."""

    name: str
    path: Path
    samples: int

    def __iter__(self) -> Iterator[Block]:
        blocks = self._decoded()
        # AAC ends on a frame of its own, a little before or after the picture does.
        is_coded = self.name == VIDEO
        for start in range(0, self.samples, _BLOCK):
            wanted = min(_BLOCK, self.samples - start)
            block = next(blocks, np.zeros((0, 2)))
            if len(block) < wanted and not (is_coded and self.samples - start <= 2 * _BLOCK):
                raise Unreadable(self.name, f"has sound that ends before the film does. {ADVICE}")
            is_exact_end = not is_coded and start + wanted == self.samples
            if is_exact_end and len(block) + len(next(blocks, ())) > wanted:
                raise Unreadable(self.name, f"is longer than the film. {ADVICE}")
            yield np.pad(block[:wanted], ((0, max(wanted - len(block), 0)), (0, 0)))

    def _decoded(self) -> Iterator[Block]:
        """Opened only as what its name says, since a playlist could lead anywhere."""
        kind = self.name.rpartition(".")[2]
        damaged = f"is damaged, or has no mono or stereo sound at {RATE} Hz. {ADVICE}"
        rates = (RATE, RATE // 2) if self.name == VOICE else (RATE,)
        cutter = av.AudioResampler("s16", rate=RATE, frame_size=_BLOCK)
        try:
            with self.path.open("rb") as file, av.open(file, "r", format=kind) as sound:
                streams = sound.streams.audio
                if not streams or streams[0].rate not in rates or streams[0].channels > 2:
                    raise Unreadable(self.name, damaged)
                for frame in chain(sound.decode(audio=0), [None]):
                    for piece in cutter.resample(frame):
                        samples = piece.to_ndarray().reshape(piece.samples, -1)
                        yield np.broadcast_to(samples, (piece.samples, 2)).astype(np.float64)
        except (av.FFmpegError, ValueError):
            raise Unreadable(self.name, damaged) from None


def write_wav(path: Path, blocks: Iterable[Block]) -> None:
    """Always in stereo, since editors play a mono file lower, or in one ear."""
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        for block in blocks:
            file.writeframesraw(block.clip(-32768, 32767).astype(np.int16).tobytes())
