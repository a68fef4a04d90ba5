"""A scene's segments: shared among workers, kept after an edit, and on disk only once."""

import shutil
from dataclasses import replace

import av
import pytest
from workshop import Workshop, frame_digests

from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.files import file_digest
from tokentrip.narration.silent_voice import SilentVoice
from tokentrip.narration.take import TakeCache
from tokentrip.rendering.cache import SceneCache
from tokentrip.rendering.job import CLIP, segment_name
from tokentrip.rendering.joining import join_segments
from tokentrip.rendering.player import play_scene
from tokentrip.rendering.quality import Quality

SCENE = """\
self.start(self.label("early", at=(400, 300)).enter())
with self.say("one") as line:
    self.start(self.spark.go((300, 800), line.left if self.says("last") else 0.2))
with self.say("two") as line:
    self.start(self.spark.go((1500, 300), line.left))
self.start(self.label("late", at=(1200, 700)).enter())
with self.say("three") as line:
    self.start(self.spark.go((900, 900), line.left))
"""
SCRIPT = """\
say: {one: It begins., two: It goes on., three: It ends., last: Unheard.}
show: {early: dawn, late: dusk}
"""
PAGE = "assets/script/day.yaml"


@pytest.fixture
def day(tmp_path):
    workshop = Workshop(tmp_path, TakeCache(SilentVoice(), tmp_path / "voice"))
    workshop.scene("day", SCENE, SCRIPT)
    return workshop


def draw(film, folder):
    """As a render does. Returns the clip, and how many segments it kept."""
    job = replace(film.job("day", Quality.DRAFT), folder=film.out / "cache" / folder / "day")
    cache = SceneCache(job, Snapshot(job.film))
    assert cache.find() is None
    rest, _ = cache.begin()
    return cache.save(play_scene(rest)), rest.segments.start


@pytest.mark.parametrize(
    ("file", "old", "new", "kept"),
    [
        (PAGE, "It ends.", "It ends at long last.", 2),
        (PAGE, "It goes on.", "It goes.", 1),
        (PAGE, "dusk", "night", 2),
        (PAGE, "dawn", "morning", 0),
        (PAGE, "Unheard.", "null", 0),  # the first beat asks for it
        ("scenes/s01_day.py", "900, 900", "900, 200", 0),
    ],
)
def test_an_edit_keeps_only_the_segments_that_it_cannot_reach(day, file, old, new, kept):
    before = frame_digests(draw(day, "draft")[0].path(CLIP))
    day.edit(file, old, new)
    (edited, count), (fresh, _) = draw(day, "draft"), draw(day, "fresh")
    assert count == kept
    assert frame_digests(edited.path(CLIP)) == frame_digests(fresh.path(CLIP)) != before
    assert edited.played == fresh.played


def test_nothing_is_kept_of_a_damaged_clip(day):
    clip, _ = draw(day, "draft")
    clip.path(CLIP).write_bytes(clip.path(CLIP).read_bytes()[:-9] + b"overwrite")
    day.edit(PAGE, "It ends.", "It stops.")
    assert draw(day, "draft")[1] == 0


def test_a_worker_leaves_alone_the_segments_that_another_has_taken(day):
    whole, _ = draw(day, "draft")
    job = replace(day.job("day", Quality.DRAFT), is_shared=True)
    play_scene(replace(job, segments=range(1, 3), inspects=False))
    taken = (job.folder / segment_name(1)).stat().st_mtime_ns
    assert play_scene(job) == whole.played
    assert (job.folder / segment_name(1)).stat().st_mtime_ns == taken
    join_segments(job.folder, job.fps)
    assert frame_digests(job.folder / CLIP) == frame_digests(whole.path(CLIP))


def test_every_beat_starts_on_a_key_frame(small_film):
    with av.open(str(small_film.out / "tour.mp4")) as film:
        keys = [packet.is_keyframe for packet in film.demux(video=0)]
    starts = [beat["first_frame"] for beat in small_film.saved("beats.json")["beats"]]
    assert len(starts) > 1 and all(keys[start] for start in starts)


def test_a_finished_folder_holds_each_clip_once(small_film):
    videos = {path.relative_to(small_film.out).as_posix() for path in small_film.out.rglob("*.mp4")}
    assert videos == {"tour.mp4", "scenes/count.mp4", "scenes/speed.mp4"}


def test_an_edited_clip_is_kept_and_never_enters_a_film(own_film, small_film):
    shutil.copyfile(own_film.out / "scenes/speed.mp4", own_film.out / "scenes/count.mp4")
    assert own_film.render() == {"count"}
    assert frame_digests(own_film.out / "tour.mp4") == frame_digests(small_film.out / "tour.mp4")
    edited = file_digest(own_film.out / "kept/1/scenes/count.mp4")
    assert edited == file_digest(small_film.out / "scenes/speed.mp4")


def test_a_kept_film_shares_no_file_with_the_new_one(own_film):
    assert own_film.render("--scene", "speed") == set()
    assert (own_film.out / "kept/1/scenes/speed.mp4").exists()
    assert {path.stat().st_nlink for path in own_film.out.rglob("*.mp4")} == {1}
