"""Whatever ends a run, the last film is whole, no worker is left, and the next run goes on."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from workshop import frame_digests, living, tokentrip, until

from tokentrip.files import file_digest

PROMPT = ("--prompt", "Who wrote Hamlet?")
#: Loaded into every process of a run. It stops the first that is about to write a certain file.
TRAP = """\
import fnmatch, os, pathlib, sys, time

def hook(event, arguments):
    if event in ("open", "os.rename", "os.remove"):
        if any(fnmatch.fnmatch(str(each), os.environ["TRAP"]) for each in arguments[:2]):
            pathlib.Path(os.environ["TRAP_MARK"]).touch()
            time.sleep(600)

sys.addaudithook(hook)
"""
STAGES = {
    "measuring": "*/pending/data/.gauge*",
    "speaking": "*/cache/voice/.*.wav",
    "drawing": "*/draft/count/first.png",
    "joining": "*/draft/count/segment-*",
    "assembling": "*/assembling/.transcript*",
    "publishing": "*/out/tour.srt",
}


@pytest.fixture(scope="module")
def unbroken(small_film, tmp_path_factory):
    film = small_film.copy_to(tmp_path_factory.mktemp("unbroken"))
    film.render(*PROMPT)
    return frame_digests(film.out / "tour.mp4")


def trapped(film, stage, folder):
    (folder / "sitecustomize.py").write_text(TRAP)
    path = os.pathsep.join([str(folder), *sys.path])
    trap = {"PYTHONPATH": path, "TRAP": STAGES[stage], "TRAP_MARK": str(folder / "mark")}
    run = film.start("render", "--quality", "draft", *PROMPT, env=os.environ | trap)
    until(lambda: (folder / "mark").exists() or run.poll() is not None)
    assert run.poll() is None, run.stderr.read()
    return run


def assert_whole(film, original):
    assert file_digest(film.out / "tour.mp4") == file_digest(original.out / "tour.mp4")
    done = tokentrip("audit", film.out, "--film", film.root)
    assert done.returncode == 0, done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("stage", STAGES)
def test_a_killed_run_resumes_to_the_same_frames(own_film, small_film, unbroken, stage, tmp_path):
    with trapped(own_film, stage, tmp_path) as run:
        run.kill()
    until(lambda: not living(run.pid))
    if stage != "publishing":  # there the new film is already taking the old one's place
        assert_whole(own_film, small_film)
    finished = stage in ("assembling", "publishing")
    assert own_film.render(*PROMPT) == (set() if finished else {"count"})
    assert frame_digests(own_film.out / "tour.mp4") == unbroken
    assert tokentrip("audit", own_film.out, "--film", own_film.root).returncode == 0
    assert not (own_film.out / "kept").exists()


@pytest.mark.slow
def test_ctrl_c_ends_the_workers_quietly(own_film, small_film, tmp_path):
    with trapped(own_film, "drawing", tmp_path) as run:
        os.killpg(run.pid, signal.SIGINT)
        told = run.communicate(timeout=60)[1]
    assert run.returncode == 130
    assert "Traceback" not in told
    assert "Warning" not in told
    until(lambda: not living(run.pid))
    assert_whole(own_film, small_film)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("crash", "complaint"),
    [("1 / 0", "s03_broken.py:8: ZeroDivisionError"), ("import os; os._exit(9)", "process died")],
)
def test_a_crashed_scene_spares_the_film(own_film, small_film, crash, complaint):
    path = own_film.scene("broken", crash)
    done = own_film.run("render", "--quality", "draft", "--jobs", "1", *PROMPT)
    assert done.returncode == 1
    assert complaint in done.stderr
    assert "Traceback" not in done.stderr
    assert_whole(own_film, small_film)
    path.unlink()
    assert own_film.render(*PROMPT) == set()


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("only root on Linux can mount a small disk")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.slow
@pytest.mark.parametrize("room", [0, 200_000, 700_000])
def test_a_full_disk_spares_the_film(small_film, unbroken, small_disk, room):
    film, ballast = small_film.copy_to(small_disk), small_disk / "ballast"
    ballast.write_bytes(bytes(shutil.disk_usage(small_disk).free - room))
    done = film.run("render", "--quality", "draft", *PROMPT)
    assert done.returncode == 1
    assert "No space left on device. Make room" in done.stderr
    assert "Traceback" not in done.stderr
    ballast.unlink()
    assert_whole(film, small_film)
    film.render(*PROMPT)
    assert frame_digests(film.out / "tour.mp4") == unbroken


@pytest.mark.slow
def test_two_runs_on_one_folder_take_turns(own_film, unbroken):
    runs = [own_film.start("render", "--quality", "draft", *PROMPT) for _ in range(2)]
    told = "".join(run.communicate(timeout=300)[1] for run in runs)
    assert [run.returncode for run in runs] == [0, 0], told
    assert told.count("Played count") == 1
    assert frame_digests(own_film.out / "tour.mp4") == unbroken


def test_a_folder_of_someone_elses_files_is_refused(workshop):
    workshop.add_two_scenes()
    (workshop.out / "data").mkdir(parents=True)
    (workshop.out / "data" / "gauge.json").write_text("my own")
    done = workshop.run("measure")
    assert done.returncode == 2
    assert "did not write" in done.stderr
    assert [path.name for path in workshop.out.rglob("*")] == ["data", "gauge.json"]


def test_an_edited_output_is_kept_and_a_dropped_scenes_clip_goes(own_film):
    (own_film.out / "description.txt").write_text("my own words")
    (own_film.out / "scenes" / "mine.mp4").write_text("my own clip")
    (own_film.root / "scenes" / "s02_speed.py").unlink()
    own_film.render()
    assert (own_film.out / "kept" / "1" / "description.txt").read_text() == "my own words"
    assert len(list((own_film.out / "kept").rglob("*.*"))) == 1
    assert {path.name for path in (own_film.out / "scenes").iterdir()} == {"count.mp4", "mine.mp4"}


def test_damage_anywhere_in_the_cache_is_mended(own_film, small_film):
    for path in (own_film.out / "cache").rglob("*.*"):
        if path.name != "CACHEDIR.TAG":
            path.write_bytes(path.read_bytes()[:20])
    assert own_film.render() == {"count", "speed"}
    assert frame_digests(own_film.out / "tour.mp4") == frame_digests(small_film.out / "tour.mp4")
