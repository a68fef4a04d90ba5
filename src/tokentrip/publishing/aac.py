"""Encodes sound as AAC on every core, a stretch at a time."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import av
import numpy as np
from numpy.typing import NDArray

from tokentrip.publishing.synthesis import RATE

#: Samples in a packet. The first packet comes before the sound begins.
BLOCK = 1024
FULL_RATE = 192_000
_STRETCH = 1024  # packets
#: Each stretch is encoded with this many packets of its neighbours, so that they join unheard.
_OVERLAP = 8
#: A fixed quality, which comes to about the full rate, spares the search for each packet's size.
_QUICK = {"flags": "+qscale", "global_quality": "240", "aac_coder": "fast", "aac_ms": "1"}
_NO_TOOLS = dict.fromkeys(("aac_tns", "aac_pns", "aac_is"), "0")
#: 16 bits, as [sample, left or right].
Stereo = NDArray[np.int16]


def options(bit_rate: int) -> dict[str, str]:
    """The encoder's slower tools help only where bits are short."""
    return _QUICK | _NO_TOOLS if bit_rate == FULL_RATE else {}


def packets(sound: Iterable[Stereo], bit_rate: int) -> Iterator[bytes]:
    cores = os.cpu_count() or 1
    running: deque[Future[list[bytes]]] = deque()
    with ThreadPoolExecutor(cores) as pool:
        for samples, own in _stretches(sound):
            running.append(pool.submit(_encode, samples, own, bit_rate))
            if len(running) > 2 * cores:
                yield from running.popleft().result()
        for each in running:
            yield from each.result()


def _stretches(sound: Iterable[Stereo]) -> Iterator[tuple[Stereo, slice]]:
    """Each with the part of its packets that is its own."""
    waiting, lead = np.zeros((0, 2), np.int16), 0
    for piece in sound:
        waiting = np.concatenate([waiting, piece])
        while len(waiting) > (end := (lead + _STRETCH + _OVERLAP) * BLOCK):
            yield waiting[:end], slice(lead, lead + _STRETCH)
            waiting, lead = waiting[end - 2 * _OVERLAP * BLOCK :], _OVERLAP
    yield waiting, slice(lead, None)


def _encode(samples: Stereo, own: slice, bit_rate: int) -> list[bytes]:
    codec = av.CodecContext.create("aac", "w")
    codec.sample_rate, codec.layout, codec.format = RATE, "stereo", "fltp"
    codec.bit_rate, codec.options = bit_rate, options(bit_rate)
    frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), format="s16", layout="stereo")
    frame.rate = RATE
    return [bytes(packet) for packet in [*codec.encode(frame), *codec.encode(None)][own]]
