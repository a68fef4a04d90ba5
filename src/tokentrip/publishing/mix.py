"""Mixes voice, effects and bed, a scene at a time, so that memory does not grow with the film."""

import warnings
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tokentrip.narration.silent_voice import SilentVoice
from tokentrip.narration.take import TakeCache
from tokentrip.publishing import music, synthesis
from tokentrip.publishing.edit_list import EditList, Slot
from tokentrip.publishing.levelling import Leveller
from tokentrip.publishing.synthesis import RATE, Samples

with warnings.catch_warnings(action="ignore"):  # it looks for an ffmpeg program, which we never use
    from pydub import AudioSegment

_BED_OPEN, _BED_DUCKED = 0.02, 0.007
_DUCK_TIME, _FADE_TIME = 0.6, 2.0
_STEP = 480  # samples from one level of the bed to the next


@dataclass(frozen=True)
class SceneSound:
    """A scene's sound, as long as its frames to the sample."""

    voice: AudioSegment
    mixed: AudioSegment
    #: The music and the effects, each as it is in the mix, if the film has them.
    backing: tuple[AudioSegment, ...] = ()


def bed(own_music: Path | None, seconds: float) -> Samples:
    return music.looped(own_music, seconds) if own_music else synthesis.bed()


def scene_sounds(
    edit_list: EditList, take_cache: TakeCache, leveller: Leveller, loop: Samples | None
) -> Iterator[SceneSound]:
    """With no `loop` of music, there are no effects either."""
    ringing = np.zeros(0, np.float32)  # an effect can outlast its scene
    heard = [] if isinstance(take_cache.voice, SilentVoice) else edit_list.speech()
    for slot in edit_list.slots:
        length = slot.timeline.frames * RATE // edit_list.fps
        takes = [
            (said.start, leveller.levelled(take_cache.sound(said.take)))
            for said in slot.timeline.speech
        ]
        voice = _segment(_placed(takes, length)[:length, None])
        if loop is None:
            yield SceneSound(voice, voice.set_channels(2))
            continue
        cues = [(at, synthesis.effect(name)) for at, name in slot.timeline.effects]
        effects, ringing = np.split(_placed([(0, ringing), *cues], length), [length])
        effects = np.clip(effects, -0.1, 0.1)[:, None]
        ducked = _ducked(loop, edit_list, heard, slot, length)
        mixed = _exactly(voice.set_channels(2).overlay(_segment(ducked + effects)), length)
        yield SceneSound(voice, mixed, (_segment(ducked), _segment(effects)))


def _placed(sounds: list[tuple[float, Samples]], least: int) -> Samples:
    starts = [(max(round(at * RATE), 0), sound) for at, sound in sounds]
    track = np.zeros(max([least, *(at + len(sound) for at, sound in starts)]), np.float32)
    for at, sound in starts:
        track[at : at + len(sound)] += sound
    return track


def _segment(samples: Samples) -> AudioSegment:
    data = (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
    return AudioSegment(data, sample_width=2, frame_rate=RATE, channels=samples.shape[1])


def _exactly(sound: AudioSegment, length: int) -> AudioSegment:
    """pydub cuts to whole milliseconds, which over many scenes would drift from the picture."""
    size = length * sound.frame_width
    data = sound.raw_data[:size].ljust(size, b"\0")
    return AudioSegment(data, sample_width=2, frame_rate=RATE, channels=sound.channels)


def _ducked(
    loop: Samples, edit_list: EditList, heard: list[tuple[float, float]], slot: Slot, length: int
) -> Samples:
    """The loop, low under the voice and rising only in the longer pauses."""
    times = slot.start + np.arange(length // _STEP + 2) * (_STEP / RATE)
    clear = np.full_like(times, np.inf)
    first, last = (bisect(heard, (time,)) for time in (slot.start, slot.end))
    for start, end in heard[max(first - 1, 0) : last + 1]:
        clear = np.minimum(clear, np.maximum(start - times, times - end))
    level = np.interp(clear, [0.2, 0.2 + _DUCK_TIME], [_BED_DUCKED, _BED_OPEN])
    level *= np.clip(np.minimum(times, edit_list.seconds - times) / _FADE_TIME, 0, 1)
    first = slot.first_frame * RATE // edit_list.fps
    steps = level.astype(np.float32)[:, None]
    gain = steps[:-1] + np.diff(steps, axis=0) * (np.arange(_STEP, dtype=np.float32) / _STEP)
    played = loop.take(np.arange(length) + first % len(loop), axis=0, mode="wrap")
    return np.asarray(played * gain.reshape(-1, 1)[:length])
