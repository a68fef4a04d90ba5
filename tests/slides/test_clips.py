import json
from types import SimpleNamespace

import av
import numpy as np
from PIL import Image
from scipy.signal import correlate
from workshop import frames, sound

from tokentrip.audit.folder import Folder
from tokentrip.slides.cutting import cut


def distance(first, second):
    return np.square(first.astype(np.int32) - second).mean()


def test_each_line_is_a_beat_and_so_is_the_end_card(moved, beats):
    assert [beat["line"] for beat in beats] == ["count.count", "speed.speed", "quote.quote", None]
    assert beats[1]["narration"] == "Light moves at 204,000 km/s."
    assert "beats.json" in json.loads((moved / "ledger.json").read_bytes())["files"]


def test_the_clips_are_the_film_frame_for_frame(moved, beats, decks):
    film = list(frames(moved / "tour.mp4"))
    assert sum(beat["frames"] for beat in beats) == len(film)
    for number, beat in enumerate(beats, 1):
        clip = list(frames(decks / f"clips/{number:03}.mp4"))
        assert len(clip) == beat["frames"]
        first, last = beat["first_frame"], beat["first_frame"] + beat["frames"] - 1
        assert all(map(np.array_equal, clip, film[first:]))
        poster = np.asarray(Image.open(decks / f"clips/{number:03}.jpg"))
        assert distance(poster, film[last]) < min(3, distance(poster, film[last - 20]))
        # The first beat stands still for most of its last second.
        assert distance(poster, film[last]) <= distance(poster, film[last - 12])


def test_beats_between_key_frames_are_encoded_again(moved, tmp_path):
    """As in the films of releases 0.1 and 0.2."""
    folder, film = Folder(moved), list(frames(moved / "tour.mp4"))
    slides = [
        SimpleNamespace(number=n, frames=count, clip=f"{n}.mp4", poster=f"{n}.jpg")
        for n, count in enumerate((31, 14))
    ]
    cut(folder, SimpleNamespace(fps=15, slides=slides), tmp_path, lambda done, total: None)
    clip = list(frames(tmp_path / "1.mp4"))
    errors = [sum(map(distance, clip, film[31 + slip :])) for slip in (-1, 0, 1)]
    assert len(clip) == 14 and errors[1] < min(errors[0], errors[2])


def test_the_sound_is_cut_with_the_picture(moved, beats, decks):
    film = sound(moved / "tour.mp4")[0]
    for number, beat in enumerate(beats[:-1], 1):
        clip = sound(decks / f"clips/{number:03}.mp4")[0]
        assert 0 <= len(clip) - beat["frames"] * 3200 <= 1024  # AAC fills its last block
        assert np.argmax(correlate(film, clip, "valid")) == beat["first_frame"] * 3200


def test_a_clip_is_tagged_bt709(decks):
    with av.open(str(decks / "clips/002.mp4")) as clip:
        codec = clip.streams.video[0].codec_context
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
        assert (codec.colorspace, codec.color_primaries, codec.color_trc) == (1, 1, 1)
