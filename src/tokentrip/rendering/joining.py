"""Lays encoded pictures end to end, without encoding them again."""

from collections.abc import Generator, Iterable
from contextlib import closing
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any

import av

from tokentrip.mp4_file import create_mp4, open_mp4
from tokentrip.rendering.job import CLIP


def stream_like(path: Path, container: av.container.OutputContainer) -> av.VideoStream:
    with open_mp4(path) as clip:
        return container.add_stream_from_template(clip.streams.video[0])


def stream_in_colours_of(
    picture: av.VideoStream,
    container: av.container.OutputContainer,
    size: tuple[int, int],
    fps: int,
    x264: dict[str, str],
) -> av.VideoStream:
    """For frames that have to be encoded again after all."""
    video = container.add_stream("libx264", fps, x264)
    (video.width, video.height), video.pix_fmt = size, "yuv420p"
    video.codec_context.time_base, video.thread_type = Fraction(1, fps), "FRAME"
    for tag in ("colorspace", "color_primaries", "color_trc", "color_range"):
        setattr(video.codec_context, tag, getattr(picture.codec_context, tag))
    return video


def packets(paths: Iterable[Path], stream: av.VideoStream, fps: int) -> Generator[Any, None, None]:
    """A packet for each frame, numbered on from file to file."""
    frame, tick = 0, Fraction(1, fps)
    for path in paths:
        with open_mp4(path) as clip:
            for packet in filter(lambda packet: packet.size, clip.demux(video=0)):
                packet.stream, packet.time_base = stream, tick
                packet.pts, packet.dts, packet.duration = frame, frame, 1
                frame += 1
                yield packet


def copy_start(clip: Path, frames: int, fps: int, to: Path) -> None:
    with create_mp4(to) as start, closing(packets([clip], stream_like(clip, start), fps)) as every:
        for packet in islice(every, frames):
            start.mux(packet)


def join_segments(folder: Path, fps: int) -> None:
    """Turn a scene's segments into its clip."""
    segments = sorted(folder.glob("segment-*.mp4"))
    with create_mp4(folder / CLIP) as clip:
        for packet in packets(segments, stream_like(segments[0], clip), fps):
            clip.mux(packet)
    for path in segments:
        path.unlink()
