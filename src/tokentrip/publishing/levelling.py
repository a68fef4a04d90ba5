"""Brings a take to the film's sample rate and loudness."""

import wave
from pathlib import Path

import numpy as np
import pyloudnorm
from pydantic import TypeAdapter
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import resample_poly

from tokentrip.files import digest, file_digest, write_json
from tokentrip.narration.take import source_digest
from tokentrip.publishing.synthesis import RATE, Samples

# In both channels this is 3 LU louder, and the pauses between lines take a little off: -14 LUFS.
_LOUDNESS = -16.7
# Leaves room under -1 dBTP for the bed, the effects and the AAC encoder's overshoot.
_CEILING = 0.66
_REACH = RATE // 100
# Limiting takes back some of the gain, and from a peaky voice much of it.
_PASSES, _NEAR = 10, 0.3


class Leveller:
    """Finding a take's gain costs most of the time, so the gains are kept in a file."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            self._gains = TypeAdapter(dict[str, float]).validate_json(file.read_bytes())
        except (OSError, ValueError):
            self._gains = {}

    def levelled(self, take: Path) -> Samples:
        with wave.open(str(take)) as sound:
            recorded = np.frombuffer(sound.readframes(sound.getnframes()), "<i2")
            samples = resample_poly(recorded / np.float32(32768), RATE, sound.getframerate())
        key = digest(file_digest(take), source_digest(__file__))
        if key not in self._gains:
            self._gains[key] = _gain(samples)
        return _limited(samples, self._gains[key])

    def save(self) -> None:
        write_json(self._file, self._gains)


def _gain(samples: Samples) -> float:
    """In decibels."""
    meter, gain = pyloudnorm.Meter(RATE), 0.0
    padded = np.pad(samples, (0, max(RATE // 2 - len(samples), 0)))
    for _ in range(_PASSES):
        loudness = meter.integrated_loudness(_limited(padded, gain))
        if not np.isfinite(loudness):
            break
        gain += float(_LOUDNESS - loudness)
        if abs(_LOUDNESS - loudness) < _NEAR:
            break
    return gain


def _limited(samples: Samples, decibels: float) -> Samples:
    """Turn down smoothly around each peak, where clipping would crackle."""
    samples = samples * np.float32(10 ** (decibels / 20))
    allowed = _CEILING / np.maximum(np.abs(samples), _CEILING)
    gain: Samples = uniform_filter1d(minimum_filter1d(allowed, 2 * _REACH + 1), _REACH)
    return samples * gain
