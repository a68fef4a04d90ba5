"""No order of commands, options and kills costs a better film, or a finished film's evidence."""

import os
import random
import shutil
import sys
from dataclasses import dataclass
from itertools import count

import numpy as np
import pytest
from PIL import Image
from workshop import Workshop, audit_faults, frames, living, until

from tokentrip.audit.folder import Folder
from tokentrip.files import file_digest
from tokentrip.output.layout import Layout
from tokentrip.output.locking import locked
from tokentrip.output.replacement import replace_film
from tokentrip.pipeline.keeping import reason_to_keep
from tokentrip.receipt import RECEIPT, files_in
from tokentrip.rendering.quality import Quality

#: Every picture has a colour that tells which prompt it was made for.
WASH = """\
class Wash(Prop):
    def paint(self, pen):
        pen.cover(Color(self.letters / 40, 0.2, 0.2))

"""
WASHED = """\
wash = Wash()
wash.letters = self.fact("gauge.letters").value
self.add(wash)
self.wait(0.2)
"""
LOG_SCRIPT = """\
import time
from tokentrip.facts.record import Schema
from tokentrip.files import file_digest

class Inputs(Schema):
    har_sha256: str | None

class Timing(Schema):
    took_ms: int

def inputs(options, record):
    return Inputs(har_sha256=options.har and file_digest(options.har))

def measure(inputs, options):
    return Timing(took_ms=time.perf_counter_ns())
"""
#: Loaded into a run. It kills all of the run's processes before its nth change to the folder.
KILLER = """\
import os, signal, sys
left, pattern = int(os.environ["KILL_AFTER"]), os.environ["KILL_IN"]

def hook(event, arguments):
    global left
    if event in ("os.rename", "os.remove") and pattern in str(arguments[:2]):
        if (left := left - 1) < 0:
            os.killpg(0, signal.SIGKILL)

sys.addaudithook(hook)
"""
QUIET = ("--voice", "none")


@pytest.fixture(scope="module")
def unmade(tmp_path_factory, take_cache):
    film = Workshop(tmp_path_factory.mktemp("unmade"), take_cache)
    for name in ("one", "other", "thumbnail"):
        path = film.scene(name, WASHED, above=WASH)
    path.rename(path.with_name("thumbnail.py"))
    film.write("measurements/network.py", LOG_SCRIPT)
    film.write("assets/facts/log.yaml", "log.took: {record: network, pointer: /data/took_ms}")
    return film


@dataclass(frozen=True)
class Seen:
    ledger_sha256: str
    height: int
    scenes: frozenset
    har: str | None

    def is_better_than(self, other):
        is_lost = self.har is not None and self.har != other.har
        return self.height > other.height or self.scenes > other.scenes or is_lost


def look_at(root, film):
    """What the folder holds, once it has passed the audit and all its pictures are of one film."""
    assert audit_faults(root, film) == []
    folder = Folder(root)
    first = next(frames(folder.path("tour.mp4")))
    scenes = frozenset(scene.name for scene in folder.ledger.scenes)
    pictures = [first]
    for clip in root.glob("scenes/*.mp4"):
        pictures.append(next(frames(clip)))
        assert clip.stem in scenes
        assert pictures[-1].shape == first.shape
    if (root / "thumbnail.jpg").exists():
        pictures.append(np.asarray(Image.open(root / "thumbnail.jpg")))
    red = folder.facts["gauge.letters"].value / 40 * 255
    assert [int(each[-9, 9, 0]) for each in pictures] == pytest.approx([red] * len(pictures), abs=6)
    har = folder.record("data/network.json").inputs["har_sha256"]
    return Seen(file_digest(folder.path("ledger.json")), len(first), scenes, har)


def any_command(dice, files):
    command = dice.choice(["render"] * 5 + ["measure", "measure", "check", "preview"])
    choices = [
        [(), (), ("--prompt", "Why?")],
        [(), (), *(("--har", path) for path in files)],
        [(), (), ("--remeasure",)],
    ]
    if command != "measure":
        choices += [[QUIET], [(), (), ("--scene", "one")]]
    if command == "render":
        choices += [[("--no-music",)], [("--quality", "draft"), ("--quality", "hd")]]
    return [command, *(part for each in choices for part in dice.choice(each))]


def killer(dice, folder):
    (folder / "sitecustomize.py").write_text(KILLER)
    place, most = dice.choice([("/out/", 12), (".outgoing", 18), (".incoming", 18)])
    path = os.pathsep.join([str(folder), *sys.path])
    return {"PYTHONPATH": path, "KILL_IN": place, "KILL_AFTER": str(dice.randrange(most))}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_sequence_of_commands_loses_a_better_film(unmade, tmp_path, seed):
    film, dice = unmade.copy_to(tmp_path), random.Random(seed)
    files = [film.write(f"../{name}.har", name) for name in ("home", "office")]
    film.render(*QUIET, "--no-music", "--quality", "hd", "--har", files[0])
    current, owed, kills = look_at(film.out, film.root), set(), 0
    for _ in range(14):
        if dice.random() < 0.25:
            shutil.rmtree(film.out / "cache", ignore_errors=True)
        command = any_command(dice, files)
        trap = killer(dice, tmp_path) if dice.random() < 0.4 else {}
        print(*command, trap.get("KILL_IN"), trap.get("KILL_AFTER"))
        with film.start(*command, env=os.environ | trap) as run:
            told = run.communicate(timeout=300)[1]
        until(lambda: not living(run.pid))
        assert run.returncode == 0 or (trap and run.returncode == -9), told
        kills += run.returncode == -9

        before, current = current, look_at(film.out, film.root)
        if command[0] != "render":
            assert current == before
        elif before.is_better_than(current):
            owed.add(before)
            assert run.returncode or "kept" in told
        kept = (path.parent for path in film.out.glob("kept/*/ledger.json"))
        assert owed <= {look_at(each, film.root) for each in kept}
        if run.returncode == 0:
            assert {clip.stem for clip in film.out.glob("scenes/*")} == current.scenes
            assert (film.out / "thumbnail.jpg").exists() == (len(current.scenes) == 2)
    assert owed and kills, "this seed tries too little"


@pytest.fixture(scope="module")
def old_and_new(unmade, tmp_path_factory):
    old, new = (unmade.copy_to(tmp_path_factory.mktemp(name)) for name in ("old", "new"))
    old.render(*QUIET, "--no-music")
    new.render(*QUIET, "--no-music", "--prompt", "Why?", "--scene", "one")
    (new.out / RECEIPT).unlink()
    for each in (old, new):
        shutil.rmtree(each.out / "cache")
    return old, new


class Killed(BaseException):
    pass


@pytest.mark.slow
@pytest.mark.parametrize("why_keep", [None, "it is better"])
def test_a_kill_before_any_one_move_leaves_a_whole_film(old_and_new, tmp_path, why_keep):
    old, new = old_and_new
    films = [look_at(each.out, old.root) for each in (old, new)]
    left = []

    def kill(event, _):
        if left and event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir"):
            left[0] -= 1
            if left[0] < 0:
                raise Killed

    sys.addaudithook(kill)
    outcomes = []
    for moves in count():
        out = Layout(shutil.copytree(old.out, tmp_path / str(moves)))
        assembled = shutil.copytree(new.out, out.cache / "assembling")
        left.append(moves)
        try:
            replace_film(out, assembled, why_keep, print)
            break
        except Killed:
            pass
        finally:
            left.clear()
        shutil.rmtree(out.cache)
        outcomes.append(films.index(look_at(out.root, old.root)))
        with locked(out, print):
            pass
        visible = [name for name in files_in(out.root) if not name.startswith(("cache", "kept"))]
        assert {*visible} - {RECEIPT} == {*files_in(old_and_new[outcomes[-1]].out)} - {RECEIPT}
        assert look_at(out.root, old.root) == films[outcomes[-1]]
        kept = [look_at(each, old.root) for each in out.root.glob("kept/*")]
        assert kept == (films[:1] if why_keep and outcomes[-1] else [])
    assert outcomes == sorted(outcomes)
    assert min(outcomes.count(0), outcomes.count(1)) > 15


def test_an_empty_pending_file_is_made_again(own_film):
    prompt = ("--prompt", "Who wrote Hamlet?")
    assert own_film.run("measure", *prompt).returncode == 0
    waiting = list((own_film.out / "cache" / "pending").rglob("*.json"))
    assert len(waiting) == 2
    for path in waiting:
        path.write_bytes(b"")
    assert own_film.render(*prompt) == {"count"}
    assert own_film.saved("facts.json")["gauge.letters"]["value"] == 17


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"voice": "none"}, "a synthetic voice"),
        ({"voice": "recorded"}, None),
        ({"accepted_faults": ["one"]}, "no faults"),
        ({"title": "Another"}, "another title"),
        ({"scenes": []}, "scenes that the new one lacks"),
    ],
)
def test_a_final_film_is_kept_from_a_lesser_one_of_its_quality(small_film, change, reason):
    old, new = Folder(small_film.out), Folder(small_film.out)
    new.ledger = new.ledger.model_copy(update=change)
    assert reason_to_keep(old, new, new_is_whole=True) is None, "a draft is cheap"
    old.ledger.quality = new.ledger.quality = Quality.HD
    found = reason_to_keep(old, new, new_is_whole=True)
    assert found.endswith(reason) if reason else found is None
