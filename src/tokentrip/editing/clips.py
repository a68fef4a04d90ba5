"""Copies each scene's clip, and holds the copy to the film's own frames, packet for packet."""

import re
import shutil
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import av

from tokentrip.audit.folder import Unreadable
from tokentrip.audit.report import excerpt
from tokentrip.editing.sources import ADVICE, Sources
from tokentrip.editing.timeline import Media
from tokentrip.mp4_file import open_mp4
from tokentrip.output.layout import LEDGER, VIDEO, clip_file
from tokentrip.publishing.ledger import Scene

FOLDER = "clips"


def copy(sources: Sources, fps: int, into: Path) -> list[Media]:
    scenes = sources.film.ledger.scenes
    clips: list[Media] = []
    (into / FOLDER).mkdir()
    with sources.film.video() as film:
        packets = _packets(film)
        for number, scene in enumerate(scenes, 1):
            path = f"{FOLDER}/{_file_name(number, len(scenes), scene.name)}"
            shutil.copyfile(sources.path(_source(scene)), into / path)
            frames = _checked_frames(into / path, scene, fps, packets)
            clips.append(Media(path, clips[-1].end if clips else 0, frames))
        if next(packets, None):
            raise Unreadable(LEDGER, f"has scenes that end before {VIDEO} does. Render again.")
    return clips


def _source(scene: Scene) -> str:
    if re.search(r"[/\\]", scene.name):
        raise Unreadable(LEDGER, f"has a path for a scene's name: {excerpt(scene.name)}.")
    return clip_file(scene.name)


def _file_name(number: int, count: int, scene: str) -> str:
    """Such as `01-ask.mp4`: in ASCII, and sorting in the film's order."""
    letters = unicodedata.normalize("NFKD", scene).encode("ascii", "ignore").decode()
    digits = max(len(str(count)), 2)
    return "-".join([f"{number:0{digits}}", *re.findall(r"\w+", letters[:60])]) + ".mp4"


def _checked_frames(path: Path, scene: Scene, fps: int, of_film: Iterator[bytes]) -> int:
    name, frames, are_same = _source(scene), 0, True
    try:
        with open_mp4(path) as clip:
            if not clip.streams.video or clip.streams.video[0].average_rate != Fraction(fps):
                raise Unreadable(name, f"has no picture at the film's {fps} fps. {ADVICE}")
            for packet in _packets(clip):
                frames += 1
                are_same &= packet == next(of_film, None)
    except (av.FFmpegError, UnicodeError):
        raise Unreadable(name, f"is damaged, or is not an MP4. {ADVICE}") from None
    expected = (scene.end - scene.start) * fps
    if abs(frames - expected) >= 0.5:
        raise Unreadable(name, f"has {frames} frames, but its scene has {expected:.0f}. {ADVICE}")
    if not are_same:
        raise Unreadable(name, f"is not the picture that {VIDEO} has in its place. {ADVICE}")
    return frames


def _packets(video: av.container.InputContainer) -> Iterator[bytes]:
    return (bytes(packet) for packet in video.demux(video=0) if packet.size)
