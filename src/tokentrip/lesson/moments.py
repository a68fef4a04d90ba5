"""A beat of a finished film: its time, its last frame, and what the ledger has in it."""

from collections.abc import Iterable
from io import BytesIO

from av.video.reformatter import Colorspace

from tokentrip.audit.folder import Folder, Unreadable
from tokentrip.output.layout import VIDEO
from tokentrip.publishing.beats import Beat
from tokentrip.publishing.ledger import Entry

#: Seconds. What leaves sooner than this into a beat belongs to the one before.
_LEAVING = 0.75


def clock(seconds: float) -> str:
    """As a video player shows it."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def span(folder: Folder, beat: Beat) -> tuple[float, float]:
    """The times of its first and last frame."""
    fps = folder.beats.fps
    return beat.first_frame / fps, (beat.first_frame + beat.frames - 1) / fps


def entries_in(folder: Folder, beat: Beat) -> list[Entry]:
    """What is said in it or stands on screen in it."""
    start, end = span(folder, beat)
    return [
        entry
        for entry in folder.ledger.entries
        if entry.scene == beat.scene
        and entry.start <= end
        and (start <= entry.start or min(start + _LEAVING, end) <= entry.end)
    ]


def last_frames(folder: Folder, beats: Iterable[Beat], longest_side: int) -> dict[int, bytes]:
    """As JPEG files, by each beat's first frame."""
    pictures = {}
    with folder.video() as video:
        stream = video.streams.video[0]
        stream.thread_type = "AUTO"
        for first, beat in sorted({beat.first_frame: beat for beat in beats}.items()):
            due = span(folder, beat)[1] - 0.5 / folder.beats.fps
            video.seek(max(int(due / (stream.time_base or 1)), 0), stream=stream)
            frame = next((each for each in video.decode(stream) if each.time >= due), None)
            if frame is None:
                raise Unreadable(VIDEO, "ends before its beats do. Render again.")
            picture = frame.to_image(src_colorspace=Colorspace.ITU709)  # type: ignore[no-untyped-call]
            picture.thumbnail((longest_side, longest_side))
            picture.save(file := BytesIO(), "JPEG", quality=90, subsampling=0)
            pictures[first] = file.getvalue()
    return pictures
