"""The fixed workload: release 0.1's film, for that release and for today's code."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from benchmarks.meter import run
from tokentrip.facts.fact import Facts
from tokentrip.film_folder import Film
from tokentrip.narration.script import Script
from tokentrip.narration.take import Take
from tokentrip.narration.voices import open_takes
from tokentrip.options import DEFAULT_VOICE

RELEASE = "0974114"
REPOSITORY = Path(__file__).parents[1]
TOKENTRIP = sys.executable, "-m", "tokentrip"


@dataclass(frozen=True)
class Workload:
    """Copy a folder before you render into it or edit it."""

    root: Path = REPOSITORY / "out" / "workload"

    @property
    def release(self) -> Path:
        """The source tree of 0.1."""
        return self.root / "release"

    @property
    def release_environment(self) -> dict[str, str]:
        """With this, `python -m tokentrip` is 0.1, on today's libraries."""
        return os.environ | {"PYTHONPATH": str(self.release / "src")}

    @property
    def release_film(self) -> Path:
        """What 0.1's `init` writes."""
        return self.root / "release-film"

    @property
    def release_out(self) -> Path:
        """That film's records and facts, as 0.1 measured them."""
        return self.root / "release-out"

    @property
    def film(self) -> Path:
        """The same film after `upgrade`."""
        return self.root / "film"

    @property
    def out(self) -> Path:
        """The same records and facts, with today's takes of every line."""
        return self.root / "out"

    @property
    def takes_file(self) -> Path:
        """Each scene's takes by line, which both releases can read."""
        return self.root / "takes.json"

    @property
    def facts(self) -> Facts:
        return Facts.load(self.out / "facts.json")

    @property
    def takes(self) -> dict[str, dict[str, Take]]:
        return {
            scene: {line: Take(**take) for line, take in own.items()}
            for scene, own in json.loads(self.takes_file.read_bytes()).items()
        }

    def prepare(self) -> "Workload":
        """Make whatever is missing. Nothing here is timed."""
        self.root.mkdir(parents=True, exist_ok=True)
        _once(self.release, _unpack_release)
        _once(self.release_film, lambda new: self._run_release("init", new))
        _once(self.film, self._upgrade)
        _once(
            self.release_out,
            lambda new: self._run_release("measure", "--film", self.release_film, "--out", new),
        )
        _once(self.out, lambda new: shutil.copytree(self.release_out, new))
        spoken = self._speak()
        self.takes_file.write_text(json.dumps(spoken, default=Take.model_dump), "utf-8")
        return self

    def _run_release(self, *arguments: object) -> None:
        run(*TOKENTRIP, *arguments, env=self.release_environment)

    def _upgrade(self, new: Path) -> None:
        shutil.copytree(self.release_film, new)
        run(*TOKENTRIP, "upgrade", new)

    def _speak(self) -> dict[str, dict[str, Take]]:
        film, facts = Film(self.film), self.facts
        script = Script(film.script_folder, facts)
        cache = open_takes(DEFAULT_VOICE, self.out / "cache" / "voice", (), print)
        return {
            name: {line.id: cache.take(line) for line in script.lines(name, facts.__getitem__)}
            for name in film.scenes
        }


def _once(folder: Path, make: Callable[[Path], object]) -> None:
    """A folder that a stopped run left half made never counts as ready."""
    if not folder.exists():
        unfinished = folder.with_suffix(".unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        make(unfinished)
        unfinished.rename(folder)


def _unpack_release(folder: Path) -> None:
    done = subprocess.run(["git", "archive", RELEASE], cwd=REPOSITORY, capture_output=True)
    if done.returncode:
        raise SystemExit(
            f"The benchmarks need commit {RELEASE}, so a clone with its whole history: "
            f"{done.stderr.decode(errors='replace').strip()}"
        )
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
