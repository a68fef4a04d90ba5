"""A real Dask scheduler and workers, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import distributed
import pytest
from PIL import Image
from workshop import LONG_BARS, USING_LONG_BARS, frame_digests, living, until

from tokentrip.typography import fonts

#: The first worker to draw past the first segment says who it is, and waits there to be killed.
STALL = """\
import os, pathlib, time

class Stall(Prop):
    def paint(self, pen):
        mark = pathlib.Path(os.environ.get("STALL_MARK", "/"))
        if pen.time > 6 and not mark.exists():
            mark.write_text(os.environ["WORKER"])
            time.sleep(600)
"""
LONG_SCENE = """\
self.open_chapter()
self.add(Stall())
for corner in ((300, 300), (1500, 800)):
    with self.say("long") as line:
        self.start(self.spark.go(corner, line.left))
"""
LONG_SCRIPT = "say: {long: 'This scene goes on and on, so that it is drawn in several segments.'}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and each worker's process by its name."""
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as ends:

        def start(name, *arguments):
            home = tmp_path / name
            home.mkdir()
            own = {"WORKER": name, "STALL_MARK": str(tmp_path / "stalled"), "TMPDIR": str(home)}
            unseen = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--host", "127.0.0.1"]
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *unseen],
                cwd=home,
                env=os.environ | own | {"HF_HOME": str(home), "HF_HUB_OFFLINE": "1"},
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            ends.callback(lambda: living(process.pid) and os.killpg(process.pid, signal.SIGKILL))
            ends.callback(process.poll)
            return process

        start("scheduler", "scheduler", "--port", str(port))
        workers = {
            "plain": start("plain", "worker", address, "--nthreads", "1", "--no-nanny"),
            "nannied": start("nannied", "worker", address, "--nthreads", "1"),
        }
        with distributed.Client(address, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, workers


@pytest.mark.slow
def test_a_killed_worker_costs_no_frame(own_film, cluster, tmp_path):
    address, workers = cluster
    own_film.scene("long", LONG_SCENE, LONG_SCRIPT, chapter="crossing", above=STALL)
    own_film.render("--jobs", "1")
    local = frame_digests(own_film.out / "tour.mp4")
    ledger = own_film.saved("ledger.json")["entries"]
    own_film.forget_scenes()

    with own_film.start("render", "--quality", "draft", "--cluster", address) as run:
        mark = tmp_path / "stalled"
        until(lambda: run.poll() is not None or (mark.exists() and mark.read_text()))
        os.killpg(workers[mark.read_text()].pid, signal.SIGKILL)
        told = run.communicate(timeout=300)[1]
    assert run.returncode == 0, told
    assert told.count("Played") == 3
    assert frame_digests(own_film.out / "tour.mp4") == local
    assert own_film.saved("ledger.json")["entries"] == ledger

    own_film.write("scenes/props/long_bars.py", LONG_BARS)
    own_film.edit("scenes/s01_count.py", "class Trial", USING_LONG_BARS)
    assert own_film.render("--cluster", address) == {"count"}
    assert frame_digests(own_film.out / "tour.mp4") == local
    own_film.edit("scenes/props/long_bars.py", "*= 1", "*= 2")
    assert own_film.render("--cluster", address) == {"count"}
    assert frame_digests(own_film.out / "tour.mp4") != local

    shutil.copyfile(fonts.shipped("mono"), tmp_path / "Mine.ttf")
    Image.new("RGB", (40, 20), "red").save(tmp_path / "logo.png")
    (brand := tmp_path / "brand.yaml").write_text("{font: Mine.ttf, logo: logo.png}")
    own_film.render("--scene", "count", "--brand", brand)
    branded = frame_digests(own_film.out / "tour.mp4")
    own_film.forget_scenes()
    assert own_film.render("--scene", "count", "--brand", brand, "--cluster", address) == {"count"}
    assert frame_digests(own_film.out / "tour.mp4") == branded

    path = own_film.scene("broken", "self.wait(1)\nself.nothing()")
    done = own_film.run("render", "--quality", "draft", "--cluster", address)
    assert done.returncode == 1
    assert f"{path}:9: AttributeError" in done.stderr


@pytest.mark.slow
def test_an_address_that_is_no_scheduler_is_refused_before_measuring(workshop):
    workshop.add_two_scenes()
    done = workshop.run("render", "--cluster", "nonsense://127.0.0.1:1")
    assert done.returncode == 2
    assert "No Dask scheduler answers" in done.stderr
    assert not workshop.out.exists()


#: With SHARE_MARK set, the first worker stands still until another has passed it.
OVERTAKEN = """\
import os, pathlib, time

class Stall(Prop):
    def paint(self, pen):
        if mark := os.environ.get("SHARE_MARK"):
            first, passed = pathlib.Path(mark), pathlib.Path(mark + ".passed")
            if pen.time == 0 and not first.exists():
                first.touch()
                deadline = time.monotonic() + 240
                while not passed.exists() and time.monotonic() < deadline:
                    time.sleep(0.05)
                assert passed.exists()
            elif pen.time > 6:
                passed.touch()
"""


@pytest.mark.slow
def test_an_idle_worker_joins_a_scene_and_the_frames_stay_the_same(workshop, tmp_path):
    script = f"say: {{long: {'on and ' * 11}on.}}"
    scene = LONG_SCENE.replace("(300, 300), (1500, 800)", "(1500, 800),")
    workshop.scene("long", scene, script, chapter="crossing", above=OVERTAKEN)
    flags = "--quality=draft", "--voice=none", "--no-music", "--accept-faults"
    workshop.render(*flags, "--jobs=1")
    alone = frame_digests(workshop.out / "tour.mp4")
    workshop.forget_scenes()
    sharing = os.environ | {"SHARE_MARK": str(tmp_path / "mark")}
    done = workshop.run("render", *flags, "--jobs=2", env=sharing)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "mark.passed").exists()
    assert frame_digests(workshop.out / "tour.mp4") == alone
