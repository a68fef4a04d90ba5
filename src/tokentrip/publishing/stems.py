"""Writes the parts of the film's sound beside it."""

import wave
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray
from scipy.signal import resample_poly

from tokentrip.output.layout import EFFECTS, MUSIC, VOICE
from tokentrip.publishing.aac import Stereo
from tokentrip.publishing.mix import SceneSound
from tokentrip.publishing.synthesis import RATE


def written(
    folder: Path, sound: Iterable[SceneSound], voice_rate: int, *, has_backing: bool
) -> Generator[Stereo, None, None]:
    """Hands each scene's mix on, once its parts are in their files."""
    step = 2 if voice_rate <= RATE // 2 else 1  # half the samples hold all of a synthetic voice
    with wave.open(str(folder / VOICE), "wb") as voice, ExitStack() as files:
        voice.setparams((1, 2, RATE // step, 0, "NONE", ""))
        layouts = {MUSIC: "stereo", EFFECTS: "mono"} if has_backing else {}
        stems = [files.enter_context(_flac(folder / name, of)) for name, of in layouts.items()]
        done = 0
        for scene in sound:
            said = resample_poly(_samples(scene.voice)[:, 0].astype(np.float32), 1, step)
            voice.writeframes(said.round().clip(-32768, 32767).astype("<i2").tobytes())
            for stem, part in zip(stems, scene.backing, strict=True):
                samples = _samples(part).reshape(1, -1)
                frame = av.AudioFrame.from_ndarray(samples, format="s16", layout=stem.layout.name)
                frame.rate, frame.pts, frame.time_base = RATE, done, Fraction(1, RATE)
                stem.container.mux(stem.encode(frame))
            yield (mixed := _samples(scene.mixed))
            done += len(mixed)


def _samples(sound: Any) -> NDArray[np.int16]:
    return np.frombuffer(sound.raw_data, "<i2").reshape(-1, sound.channels)


@contextmanager
def _flac(path: Path, layout: str) -> Iterator[Any]:
    path.parent.mkdir(exist_ok=True)
    with av.open(str(path.absolute()), "w", format="flac") as file:
        stream = file.add_stream("flac", RATE, {"compression_level": "1"}, layout=layout)
        assert isinstance(stream, av.AudioStream)
        yield stream
        file.mux(stream.encode(None))
