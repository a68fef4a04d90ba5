"""A creator's own pictures and clips, from really encoded files."""

import gc
import wave
from dataclasses import replace
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image
from workshop import frame_digests, frames

from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import FilmError
from tokentrip.film_folder import Film
from tokentrip.rendering.frames import frame_at
from tokentrip.rendering.job import segment_name
from tokentrip.rendering.player import play_scene
from tokentrip.rendering.quality import Quality
from tokentrip.rendering.remote_job import pack, play_remotely
from tokentrip.video_file import VideoFile

BITS, CELL = 8, 16
ALONE = "self.remove(self.spark, self.header)\n"
#: A clip of 128 by 64 fills it.
AREA = "Area(320, 220, 1600, 860)"


def write_video(path, count, rate=10, codec="libx264", pixels="yuv420p", turn=0, **options):
    """Each frame shows its number as white and black stripes."""
    with av.open(str(path), "w", options=options) as video:
        stream = video.add_stream(codec, rate, width=BITS * CELL, height=64, pix_fmt=pixels)
        stream.codec_context.gop_size = 12
        if turn:
            stream.set_display_rotation(turn)
        for number in range(count):
            row = np.repeat([255 * (number >> bit & 1) for bit in range(BITS)], CELL)
            picture = np.tile(row.astype(np.uint8)[None, :, None], (64, 1, 3))
            video.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        video.mux(stream.encode())
    return path


def number_in(picture, left=0, right=1):
    pixels = np.asarray(picture)
    row = pixels[len(pixels) // 2, :, 1]
    places = (left + (right - left) * (bit + 0.5) / BITS for bit in range(BITS))
    return sum(int(row[int(at * len(row))] > 127) << bit for bit, at in enumerate(places))


def number_on_stage(frame):
    return number_in(frame, 320 / 1920, 1600 / 1920)


@pytest.mark.parametrize(
    ("name", "rate", "how"),
    [
        ("a.mp4", Fraction(30000, 1001), {}),
        ("a.mov", 24, {"codec": "prores_ks", "pixels": "yuv422p10le"}),
        ("a.mkv", 60, {}),
        ("a.webm", 25, {"codec": "libvpx", "live": "1"}),
        ("a.ts", 25, {}),
        ("a.avi", 15, {"codec": "mpeg4"}),
        ("b.avi", 15, {}),
        ("a.gif", 10, {"codec": "gif", "pixels": "rgb8"}),
    ],
)
def test_a_time_gives_its_frame_in_any_order(tmp_path, name, rate, how):
    video = VideoFile(write_video(tmp_path / name, 200, rate, **how))
    assert video.seconds == pytest.approx(200 / rate, abs=0.15)
    for number in (190, 3, 4, 0, 111, 110, 199, 23, 24, 900):
        frame = video.frame_at(float(number / rate))
        assert number_in(video.picture(frame, (128, 64))) == min(number, 199)


@pytest.mark.parametrize("turn", [90, 180, -90])
def test_a_phones_clip_is_upright(tmp_path, turn):
    video = VideoFile(write_video(tmp_path / "a.mp4", 4, turn=turn))
    assert video.size == ((128, 64) if turn == 180 else (64, 128))
    picture = video.picture(video.frame_at(0.3), tuple(map(int, video.size)))
    assert number_in(picture.rotate(-turn, expand=True)) == 3


def test_it_keeps_no_frames_that_have_passed(tmp_path):
    def held():
        return sum(isinstance(each, av.VideoFrame) for each in gc.get_objects())

    video = VideoFile(write_video(tmp_path / "a.mp4", 200))
    before = held()
    for number in range(200):
        video.picture(video.frame_at(number / 10), (128, 64))
    assert held() <= before + 2


def test_a_clip_plays_from_its_entrance_and_is_the_same_however_it_is_drawn(workshop):
    write_video(workshop.root / "assets/demo.mp4", 55)
    entrance = f"entrance = self.clip('assets/demo.mp4', {AREA}, start=0.5).appear(0.1, delay=0.4)"
    workshop.scene("demo", f"{ALONE}{entrance}\nself.wait(0.6)\nself.start(entrance)\nself.wait(6)")
    result = workshop.play("demo", Quality.DRAFT)
    assert result.timeline.faults == []
    assert "assets/demo.mp4" in result.opened.files
    shown = list(map(number_on_stage, frames(workshop.out / "demo/clip.mp4")))
    assert shown[18:] == [min(5 + (n - 15) * 2 // 3, 54) for n in range(18, len(shown))]

    job = workshop.job("demo", Quality.DRAFT)
    assert number_on_stage(frame_at(job, 80 / 15)) == shown[80]
    late = replace(job, segments=range(1, 2), inspects=False, folder=workshop.out / "late")
    play_scene(late)
    here = late.folder / segment_name(1)
    assert frame_digests(here) == frame_digests(workshop.out / "demo/clip.mp4")[75:]
    packed = pack(Snapshot(job.film), job.facts)
    (workshop.root / "assets/demo.mp4").unlink()
    assert play_remotely(late, packed)[1][here.name] == here.read_bytes()


def test_a_clip_runs_on_through_a_dropped_line(workshop):
    write_video(workshop.root / "assets/demo.mp4", 100)
    body = f"""\
{ALONE}self.start(self.clip('assets/demo.mp4', {AREA}).appear(0.1))
self.wait(1)
with self.say("aside"):
    self.wait(3)
with self.say("last"):
    self.wait(2)
"""
    workshop.scene("demo", body, "say: {aside: Look., last: There.}")
    whole = workshop.job("demo", Quality.DRAFT)
    declared = (workshop.root / "film.yaml").read_text("utf-8")
    workshop.write("film.yaml", declared + "cuts: {quick: {say: {demo.aside: null}}}\n")
    cut = replace(whole, film=Film(workshop.root, cut_name="quick"))
    assert number_on_stage(frame_at(cut, 2.4)) == number_on_stage(frame_at(whole, 5.4)) == 54


@pytest.mark.parametrize(("size", "filled"), [((100, 300), (257, 770)), ((4000, 500), (1728, 216))])
def test_a_picture_is_whole_and_stays_alive(workshop, size, filled):
    Image.new("RGB", size, "red").save(workshop.root / "assets/me.png")
    body = "me = self.picture('assets/me.png')\nself.start(me.enter())\nself.wait(10)"
    workshop.scene("me", ALONE + body)
    result = workshop.play("me")
    assert "assets/me.png" in result.opened.files
    assert result.timeline.faults == []
    rows, columns = np.nonzero(np.asarray(frame_at(workshop.job("me"), 9))[..., 0] > 127)
    assert (np.ptp(columns), np.ptp(rows)) == pytest.approx(filled, abs=12)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("clip('assets/gone.mp4')", "there is no clip .*gone.mp4"),
        ("clip('assets/cut.mp4')", "cut.mp4 is not a video that can be read"),
        ("clip('assets/sound.wav')", "sound.wav has no picture"),
        ("clip('assets/demo.mp4', start=2)", "lasts 1.0 s, and start is 2"),
        ("picture('assets/demo.mp4')", "is not a picture"),
    ],
)
def test_a_file_that_cannot_be_shown_is_named(workshop, call, complaint):
    whole = write_video(workshop.root / "assets/demo.mp4", 10)
    whole.with_name("cut.mp4").write_bytes(whole.read_bytes()[:600])
    with wave.open(str(whole.with_name("sound.wav")), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    workshop.scene("demo", f"self.{call}")
    with pytest.raises(FilmError, match=rf"s01_demo\.py:8: .*{complaint}"):
        workshop.play("demo")
