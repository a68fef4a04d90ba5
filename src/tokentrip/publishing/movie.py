"""Writes the MP4 from the packets of the clips and of the sound, as they are."""

import heapq
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import av

from tokentrip.mp4_file import create_mp4
from tokentrip.output.layout import VIDEO, clip_file
from tokentrip.publishing import aac
from tokentrip.publishing.edit_list import EditList
from tokentrip.publishing.synthesis import RATE
from tokentrip.rendering import joining


def write(
    folder: Path,
    edit_list: EditList,
    sound: Iterable[bytes],
    bit_rate: int,
    comment: str = "",
    *,
    is_tight: bool = False,
) -> None:
    """From the clips in the same folder. One that must fit a limit has no room to spare."""
    fps, samples = edit_list.fps, round(edit_list.seconds * RATE)
    # A letter of a chapter's title is in the index too, in less room than a packet.
    letters = sum(len(chapter.title) for chapter in edit_list.chapters())
    packets = round(edit_list.seconds * fps) + samples // aac.BLOCK + letters
    with create_mp4(folder / VIDEO, index_first=True, packets=0 if is_tight else packets) as film:
        clips = [folder / clip_file(slot.clip.name) for slot in edit_list.slots]
        video = joining.stream_like(clips[0], film)
        audio = film.add_stream("aac", RATE, aac.options(bit_rate), layout="stereo")
        audio.bit_rate = bit_rate
        film.set_chapters(_chapters(edit_list))
        if comment:
            film.metadata["comment"] = comment
        tracks = joining.packets(clips, video, fps), _timed(sound, audio, samples)
        ticks = {video.index: RATE // fps, audio.index: 1}
        for packet in heapq.merge(*tracks, key=lambda each: each.dts * ticks[each.stream_index]):
            film.mux_one(packet)


def _chapters(edit_list: EditList) -> list[Any]:
    return [
        {
            "id": number,
            "start": round(chapter.start * 1000),
            "end": round(chapter.end * 1000),
            "time_base": Fraction(1, 1000),
            "metadata": {"title": chapter.title},
        }
        for number, chapter in enumerate(edit_list.chapters())
    ]


def _timed(sound: Iterable[bytes], stream: av.AudioStream, samples: int) -> Iterator[Any]:
    tick = Fraction(1, RATE)
    for number, content in enumerate(sound, -1):
        packet = av.Packet(content)
        packet.stream, packet.time_base, packet.is_keyframe = stream, tick, True
        packet.pts = packet.dts = number * aac.BLOCK
        packet.duration = min(aac.BLOCK, samples - number * aac.BLOCK)
        yield packet
