"""A change to anything that a scene or a record read makes it again, and no other change does."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import psutil
import pytest
from PIL import Image
from workshop import frames

from tokentrip.film_folder import Film
from tokentrip.output.layout import Layout
from tokentrip.pipeline import machine_load
from tokentrip.pipeline.job import FilmJob
from tokentrip.progress import Progress

SHOW = "self.add(Square(4, color='#%02X0000' % {}, fill_opacity=1))\nself.wait(0.1)"
HERE = "from pathlib import Path\nHERE = Path(__file__).parent\n"
CACHED = """\
from functools import cache
from pathlib import Path

@cache
def red():
    return int((Path(__file__).parent / ("sha" + "red")).read_text())
"""
NOTE_SCRIPT = """\
from pathlib import Path
from _scale import SCALE
from tokentrip.facts.record import Schema

class Inputs(Schema):
    pass

class Note(Schema):
    value: float

def inputs(options, record):
    return Inputs()

def measure(inputs, options):
    return Note(value=SCALE * float({}))
"""
QUICK = ("--voice", "none", "--no-music", "--jobs", "1", "--accept-faults")


def reds(film):
    clips = film.out.glob("scenes/*.mp4")
    return {clip.stem: round(int(next(frames(clip))[200, 380, 0]) / 50) * 50 for clip in clips}


def test_a_scene_is_drawn_again_when_any_file_that_it_read_changes(workshop, tmp_path):
    outside = tmp_path / "outside.txt"

    def picture(red):
        Image.new("RGB", (8, 8), (red, 0, 0)).save(workshop.root / "assets" / "photo.png")

    def in_c(red):
        Image.new("RGB", (8, 8), (red, 0, 0)).save(workshop.root / "assets" / "still.bmp")

    def database(red):
        with closing(sqlite3.connect(workshop.root / "assets" / "reds.db")) as saved:
            saved.execute(f"pragma user_version = {red}")

    edits = {
        "picture": picture,
        "opened": lambda red: workshop.write("assets/red.txt", f"{red}"),
        "outside": lambda red: outside.write_text(f"{red}"),
        "helper": lambda red: workshop.write("scenes/tools/paint.py", f"RED = {red}"),
        "decoded": in_c,
        "database": database,
    }
    readers = {
        "opened": "int(open(HERE / '../assets/red.txt').read())",
        "outside": f"int(open({str(outside)!r}).read())",
        "helper": "paint.RED",
        "decoded": "int(next(av.open(str(HERE / '../assets/still.bmp')).decode())"
        ".to_ndarray(format='rgb24')[0, 0, 0])",
        "database": "sqlite3.connect(HERE / '../assets/reds.db')"
        ".execute('pragma user_version').fetchone()[0]",
    }
    workshop.scene(
        "picture", "self.add(Picture('assets/photo.png', 960, 540, 400))\nself.wait(0.1)"
    )
    for name, reader in readers.items():
        imports = "from tools import paint\n" if name == "helper" else "import av, sqlite3\n"
        workshop.scene(name, SHOW.format(reader), above=HERE + imports)
    for edit in edits.values():
        edit(100)
    assert workshop.render(*QUICK) == {*edits}

    for name, edit in edits.items():
        edit(200)
        assert workshop.render(*QUICK) == {name}
        assert reds(workshop)[name] == 200
    for path in workshop.root.rglob("*.*"):
        os.utime(path)
    assert workshop.render(*QUICK) == set()


def test_a_file_that_a_helper_reads_once_counts_for_every_scene_that_uses_it(workshop):
    workshop.write("scenes/reader.py", CACHED)
    for name in ("first", "second"):
        workshop.scene(name, SHOW.format("red()"), above="from reader import red\n")
    for red in (100, 200):
        workshop.write("scenes/shared", f"{red}")
        assert workshop.render(*QUICK) == {"first", "second"}
        assert reds(workshop) == {"first": red, "second": red}


def measured(film, **options):
    """The scripts that had to run, and the facts."""
    told = []
    progress = Progress()
    progress.tell = told.append
    job = FilmJob(Film(film.root), film.film.options(**options), Layout(film.out))
    facts = job.facts(progress)
    return {line.split()[1] for line in told if line.startswith("Measuring")}, facts


@pytest.mark.parametrize("place", ["film/assets/note.txt", "outside.txt"])
def test_a_record_is_made_again_when_its_data_or_its_helper_changes(workshop, tmp_path, place):
    workshop.add_two_scenes()
    workshop.write("measurements/_scale.py", "SCALE = 1")
    reader = f"Path({str(tmp_path / place)!r}).read_text()"
    workshop.write("measurements/note.py", NOTE_SCRIPT.format(reader))
    workshop.write("assets/facts/note.yaml", "note.value: {record: note, pointer: /data/value}")

    def outcome():
        ran, facts = measured(workshop)
        return ran, facts["note.value"].value

    (tmp_path / place).write_text("3")
    assert outcome() == ({"gauge", "note"}, 3)
    assert outcome() == (set(), 3)
    (tmp_path / place).write_text("4")
    assert outcome() == ({"note"}, 4)
    workshop.write("measurements/_scale.py", "SCALE = 2")
    assert outcome() == ({"note"}, 8)
    assert str(tmp_path) not in (workshop.out / "data" / "note.json").read_text()


def test_a_record_is_made_again_when_an_option_that_it_looked_up_changes(workshop):
    workshop.add_two_scenes()
    workshop.write("measurements/_scale.py", "SCALE = 1")
    workshop.write("measurements/note.py", NOTE_SCRIPT.format("options.seed"))
    assert measured(workshop, seed=1)[0] == {"gauge", "note"}
    assert measured(workshop, seed=2)[0] == {"note"}
    assert measured(workshop, seed=2, temperature=0.5)[0] == set()


@pytest.mark.slow
def test_a_record_is_made_again_when_its_instrument_changes(workshop, own_engine):
    workshop.add_two_scenes()
    ruler = own_engine / "instruments" / "ruler.py"
    workshop.edit("measurements/gauge.py", "len(inputs.prompt)", "LENGTH")
    importing = "from tokentrip.instruments.ruler import LENGTH\nclass Inputs"
    workshop.edit("measurements/gauge.py", "class Inputs", importing)
    for length in (7, 8000):
        ruler.write_text(f"LENGTH = {length}")
        assert "Measuring gauge" in workshop.run("measure").stderr
        assert workshop.saved("facts.json")["gauge.letters"]["value"] == length
    (own_engine / "instruments" / "trust.py").write_text("")
    assert "Measuring" not in workshop.run("measure").stderr


@pytest.mark.slow
def test_a_record_is_made_again_when_its_model_has_a_new_revision(workshop, tmp_path, monkeypatch):
    revision = tmp_path / "hub" / "models--some--model" / "refs" / "main"
    revision.parent.mkdir(parents=True)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    workshop.add_two_scenes()
    noting = "note_model('some/model', os.environ['REVISION']) or 1"
    workshop.edit("measurements/gauge.py", "len(inputs.prompt)", noting)
    importing = "import os\nfrom tokentrip.dependencies.models import note_model\nclass Inputs"
    workshop.edit("measurements/gauge.py", "class Inputs", importing)
    for digit, runs in (("a", True), ("a", False), ("b", True)):
        revision.write_text(digit * 40)
        workshop.write(revision.parents[1] / "snapshots" / (digit * 40) / "config.json", "{}")
        monkeypatch.setenv("REVISION", digit * 40)
        assert ("Measuring gauge" in workshop.run("measure").stderr) == runs


@contextmanager
def every_core_busy():
    spin = [sys.executable, "-c", "while True: pass"]
    spinning = [subprocess.Popen(spin) for _ in range(psutil.cpu_count() * 2)]
    try:
        yield
    finally:
        for each in spinning:
            each.kill()
            each.wait()


@pytest.mark.slow
def test_a_timing_from_a_busy_machine_is_taken_again_once_it_is_quiet(workshop, monkeypatch):
    workshop.add_two_scenes()
    workshop.edit("film.yaml", "timed: [", "timed: [gauge, ")
    with every_core_busy():
        assert measured(workshop)[0] == {"gauge"}
        assert workshop.saved("data/gauge.json")["load"] > machine_load.BUSY
        assert measured(workshop)[0] == set()
    # No test can make the machine quiet.
    monkeypatch.setattr(machine_load, "is_quiet", lambda: True)
    assert measured(workshop)[0] == {"gauge"}


def test_a_scene_that_was_edited_while_it_was_drawn_is_not_reused(workshop):
    editing = "(HERE / '../assets/script/busy.yaml').write_text('show: {name: edited}')"
    body = f"if not (HERE / '../../once').exists():\n    {editing}\n"
    workshop.scene(
        "busy", body + "self.wait(0.1)\nself.words('name')", "show: {name: first}", above=HERE
    )
    workshop.render(*QUICK)
    workshop.write("../once", "")
    workshop.write("assets/script/busy.yaml", "show: {name: first}")
    assert workshop.render(*QUICK) == {"busy"}
    assert workshop.render(*QUICK) == set()
