"""Small films for tests, made with the real voice, stage and encoder but with no language model."""

import json
import os
import shutil
import signal
import subprocess
import sys
import textwrap
import time
import zlib
from contextlib import suppress

import av
import numpy as np
import psutil
import warm

from tokentrip.audit.checks import audit
from tokentrip.audit.folder import Folder
from tokentrip.film_folder import INSTALLED_FILM, Film
from tokentrip.narration.script import Script
from tokentrip.rendering.job import SceneJob
from tokentrip.rendering.joining import join_segments
from tokentrip.rendering.player import play_scene

ASSETS = INSTALLED_FILM / "assets"
DEFAULT_PROMPT, DEFAULT_MODEL = Film().options().prompt, Film().options().model
TOKENTRIP = (sys.executable, "-m", "tokentrip")
IMPORTS = """\
from manim import *
from tokentrip.stage import *


"""
GAUGE_SCRIPT = """\
from tokentrip.facts.record import Schema

class Inputs(Schema):
    prompt: str

class Reading(Schema):
    letters: int

def inputs(options, record):
    return Inputs(prompt=options.prompt)

def measure(inputs, options):
    return Reading(letters=len(inputs.prompt))
"""
GAUGE_FACTS = """\
gauge.letters: {record: gauge, pointer: /data/letters, unit: letters}
gauge.doubled: {formula: gauge.letters * 2, unit: letters}
"""


def offline():
    """What to put before a command to give it loopback alone, where the system allows that."""
    alone = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    can = shutil.which("unshare") and not subprocess.run([*alone, "true"]).returncode
    return alone if can else []


def tokentrip(*arguments, **settings):
    """Run the command as a user would. Any setting but `cwd` takes a new Python, which is slow."""
    arguments = [*map(str, arguments)]
    if settings.keys() <= {"cwd"} and warm.is_possible():
        return warm.run(arguments, **settings)
    return subprocess.run([*TOKENTRIP, *arguments], capture_output=True, text=True, **settings)


def played(told):
    """The scenes that a run says it had to draw."""
    return {line.split()[1] for line in told.splitlines() if line.startswith("Played")}


def audit_faults(folder, film=None):
    """What the audit holds against a folder, as pairs of a subject and a problem."""
    checks = audit(Folder(folder), film)
    return [(fault.subject, fault.problem) for check in checks for fault in check.faults]


def until(holds, patience=240):
    """Wait for something that must happen. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + patience
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def living(group):
    """The processes of a group that are still running."""
    found = []
    for process in psutil.process_iter():
        with suppress(OSError, psutil.Error):
            if os.getpgid(process.pid) == group and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def frame_digests(path):
    return [zlib.crc32(frame.tobytes()) for frame in frames(path)]


def frames(path):
    """Every frame of a video, as RGB."""
    with av.open(str(path)) as video:
        for frame in video.decode(video=0):
            yield frame.to_ndarray(format="rgb24", src_colorspace="ITU709")


def sound(path):
    """A video's sound, as samples by channel."""
    with av.open(str(path)) as video:
        return np.hstack([frame.to_ndarray() for frame in video.decode(audio=0)])


class Workshop:
    """A film folder that starts with no scenes, and its output folder."""

    def __init__(self, folder, take_cache):
        self.root, self.out, self.take_cache = folder / "film", folder / "out", take_cache
        (self.root / "scenes").mkdir(parents=True)
        self.write(
            "film.yaml", (INSTALLED_FILM / "film.yaml").read_text("utf-8").split("# Printed")[0]
        )
        for name in (
            "theme",
            "facts/given",
            "script/chapters",
            "script/common",
            "script/respellings",
        ):
            self.write(f"assets/{name}.yaml", (ASSETS / f"{name}.yaml").read_text("utf-8"))
        self.write("measurements/gauge.py", GAUGE_SCRIPT)
        self.write("assets/facts/gauge.yaml", GAUGE_FACTS)
        self.write("assets/facts/light.yaml", LIGHT_FACTS)
        self.write("assets/script/description.yaml", DESCRIPTION)

    @property
    def film(self):
        return Film(self.root)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), "utf-8")
        return path

    def edit(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def scene(self, name, body, script="", chapter="second", above=""):
        """Add a scene with this as the body of `construct`."""
        self.write(f"assets/script/{name}.yaml", script)
        head = f"class Trial(TripScene):\n    chapter = {chapter!r}\n    def construct(self):\n"
        code = (
            IMPORTS
            + textwrap.dedent(above)
            + head
            + textwrap.indent(textwrap.dedent(body), " " * 8)
        )
        return self.write(
            f"scenes/s{len(list(self.root.glob('scenes/*.py'))) + 1:02}_{name}.py", code
        )

    def job(self, name, quality=None, stills=None, **options):
        """A scene's job, on the facts that need no measuring."""
        facts = self.film.catalogue().build({}, self.film.options(**options))
        lines = Script.of(self.film, facts).lines(name, facts.__getitem__)
        takes = {line.id: self.take_cache.take(line) for line in lines}
        return SceneJob(self.film, name, facts, takes, self.out / name, quality, stills)

    def play(self, name, quality=None, stills=None, **options):
        """Play one scene in this process."""
        result = play_scene(self.job(name, quality, stills, **options))
        if quality:
            join_segments(self.out / name, quality.fps)
        return result

    def start(self, command, *arguments, **settings):
        """Set a command going, in a process group of its own."""
        return subprocess.Popen(
            [*TOKENTRIP, command, "--film", self.root, "--out", self.out, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            # Where the tests were started in the background, Ctrl-C would be inherited as ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **settings,
        )

    def forget_scenes(self):
        shutil.rmtree(self.out / "cache" / "draft")
        (self.out / "tour.mp4").unlink()

    def run(self, command, *arguments, **settings):
        return tokentrip(command, "--film", self.root, "--out", self.out, *arguments, **settings)

    def render(self, *arguments):
        """Render a draft, and return the names of the scenes that had to be drawn."""
        done = self.run("render", "--quality", "draft", *arguments)
        assert done.returncode == 0, done.stderr
        return played(done.stderr)

    def saved(self, name):
        return json.loads((self.out / name).read_text("utf-8"))

    def copy_to(self, folder):
        copy = Workshop(folder, self.take_cache)
        shutil.copytree(self.root.parent, folder, dirs_exist_ok=True)
        return copy

    def add_two_scenes(self):
        """`count` shows, charts and says a measured figure. `speed` does so with a cited one."""
        self.scene("count", COUNT_SCENE, COUNT_SCRIPT)
        self.scene("speed", SPEED_SCENE, SPEED_SCRIPT, chapter="packed")


LIGHT_FACTS = """\
fibre.speed:
  value: 204190
  unit: km/s
  digits: 3
  source: {publisher: A test, title: Light in glass, url: "https://example.org/glass"}
"""
DESCRIPTION = """\
show: {summary: "About {chat.prompt}", sources: Sources, more: More, credits: Credits}
"""
COUNT_SCENE = """\
letters = self.fact("gauge.letters")
bar = Bars([self.words("name")], [letters], 400, 300, 1000, full=100, chosen=0)
with self.say("count") as line:
    self.start(Label(self.fact("chat.prompt"), 960, 700, wrap=1600).enter())
    self.sound("tick")
    line.until("figure")
    self.start(bar.enter(0.2), self.headline(self.fact("gauge.doubled"), "name", 96, 800).enter())
"""
USING_LONG_BARS = "from props.long_bars import Bars\nclass Trial"
LONG_BARS = """\
from tokentrip import stage

class Bars(stage.Bars):
    def __init__(self, *parts, **settings):
        super().__init__(*parts, **settings)
        self.pixels_per_unit *= 1
"""
COUNT_SCRIPT = """\
say:
  count: Your question has <figure>{gauge.letters}.
show:
  name: length
"""
SPEED_SCENE = """\
self.open_chapter()
with self.say("speed") as line:
    speed = self.headline(self.fact("fibre.speed"), "name", 96, 800)
    self.start(speed.enter(), speed.count_up(), self.spark.go((1600, 400), line.left))
"""
SPEED_SCRIPT = """\
say:
  speed: Light moves at {fibre.speed}.
show:
  name: in glass
"""
