"""Cuts the film into a clip and a poster for each slide.

Each beat starts on a key frame, so its packets are copied. In a film from release 0.1 or 0.2 it
does not, and the picture is encoded again.
"""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import Colorspace
from numpy.typing import NDArray

from tokentrip.audit.folder import Folder, Unreadable
from tokentrip.mp4_file import create_mp4, open_mp4
from tokentrip.output.layout import VIDEO
from tokentrip.publishing import aac
from tokentrip.rendering.joining import stream_in_colours_of
from tokentrip.slides.deck import Deck

_X264 = {"preset": "veryfast", "crf": "20", "bf": "0"}
#: Seconds. Music that is cut off at once clicks.
_FADE = 0.008
_TOO_SHORT = "ends before its beats do. Render again."


def cut(film: Folder, deck: Deck, into: Path, report: Callable[[int, int], None]) -> None:
    cores, can_copy = os.cpu_count() or 1, _starts_on_key_frames(film, deck)
    finishing: deque[tuple[int, Future[None]]] = deque()
    with film.video() as for_picture, film.video() as for_sound, ThreadPoolExecutor(cores) as pool:
        if not for_sound.streams.audio:
            raise Unreadable(VIDEO, "has no sound.")
        picture, sound = for_picture.streams.video[0], _Sound(for_sound)
        picture.thread_type = "AUTO"
        source: Any = _packets(for_picture) if can_copy else for_picture.decode(picture)
        for slide in deck.slides:
            (path := into / slide.clip).parent.mkdir(exist_ok=True)
            clip = create_mp4(path, index_first=True)
            if can_copy:
                video = clip.add_stream_from_template(picture)
                packets = _numbered(islice(source, slide.frames), video, deck.fps)
            else:
                size = picture.width, picture.height
                video = stream_in_colours_of(picture, clip, size, deck.fps, _X264)
                packets = _encoded(islice(source, slide.frames), video)
            if len(packets) < slide.frames:
                raise Unreadable(VIDEO, _TOO_SHORT)
            parts = clip, packets, sound.take(slide.frames / deck.fps), path, into / slide.poster
            finishing.append((slide.number, pool.submit(_finish, *parts)))
            while len(finishing) > (0 if slide is deck.slides[-1] else cores):
                number, work = finishing.popleft()
                work.result()
                report(number, len(deck.slides))


def _starts_on_key_frames(film: Folder, deck: Deck) -> bool:
    with film.video() as video:
        keys = {number for number, packet in enumerate(_packets(video)) if packet.is_keyframe}
    return keys.issuperset(accumulate((slide.frames for slide in deck.slides[:-1]), initial=0))


def _packets(film: av.container.InputContainer) -> Iterator[Any]:
    return (packet for packet in film.demux(video=0) if packet.size)


def _numbered(packets: Iterator[Any], video: av.VideoStream, fps: int) -> list[Any]:
    tick, taken = Fraction(1, fps), list(packets)
    for number, packet in enumerate(taken):
        packet.stream, packet.time_base = video, tick
        packet.pts, packet.dts, packet.duration = number, number, 1
    return taken


def _encoded(frames: Iterator[av.VideoFrame], video: av.VideoStream) -> list[Any]:
    packets = []
    for number, frame in enumerate(frames):
        frame.pts, frame.time_base = number, video.codec_context.time_base
        frame.pict_type = PictureType.NONE
        packets += video.encode(frame)
    return packets + video.encode(None)


def _finish(
    clip: av.container.OutputContainer,
    picture: list[Any],
    sound: av.AudioFrame,
    path: Path,
    poster: Path,
) -> None:
    with clip:
        audio = clip.add_stream("aac", sound.rate, aac.options(aac.FULL_RATE), layout="stereo")
        audio.bit_rate = aac.FULL_RATE
        clip.mux(audio.encode(sound) + audio.encode(None) + picture)
    with open_mp4(path) as written:
        video = written.streams.video[0]
        written.seek(video.duration or 0, stream=video)
        (last,) = deque(written.decode(video), 1)
        rgb = last.reformat(format="rgb24", src_colorspace=Colorspace.ITU709)
        rgb.to_image().save(poster, quality=90, subsampling=0)  # type: ignore[no-untyped-call]


class _Sound:
    """The film's sound, handed out piece by piece."""

    def __init__(self, film: av.container.InputContainer) -> None:
        self.rate = film.streams.audio[0].rate
        self._frames = film.decode(audio=0)
        self._left: NDArray[Any] = np.zeros((2, 0), np.float32)

    def take(self, seconds: float) -> av.AudioFrame:
        count, pieces = round(seconds * self.rate), [self._left]
        missing = count - self._left.shape[1]
        while missing > 0 and (decoded := next(self._frames, None)):
            pieces.append(decoded.to_ndarray())
            missing -= decoded.samples
        if missing > self.rate:
            raise Unreadable(VIDEO, _TOO_SHORT)
        joined = np.pad(np.hstack(pieces), ((0, 0), (0, max(missing, 0))))
        self._left = joined[:, count:]
        from_an_end = np.minimum(np.arange(count), np.arange(count)[::-1])
        faded = joined[:, :count] * np.minimum(from_an_end / (_FADE * self.rate), 1)
        frame = av.AudioFrame.from_ndarray(faded.astype(np.float32), "fltp", "stereo")
        frame.rate, frame.pts, frame.time_base = self.rate, 0, Fraction(1, self.rate)
        return frame
