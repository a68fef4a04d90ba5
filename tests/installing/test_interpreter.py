import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tokentrip.installing.platforms import NEWEST_PYTHON, OLDEST_PYTHON

SYSTEM_PACKAGES = Path(__file__).parents[2] / "tools" / "system-packages.sh"


@pytest.fixture
def second_python(other_pythons):
    fit = [each for each in other_pythons if OLDEST_PYTHON <= each <= NEWEST_PYTHON]
    if not fit:
        pytest.skip("needs a second Python")
    return "{}.{}".format(*min(fit)), other_pythons[min(fit)]


@pytest.mark.slow
def test_a_named_python_replaces_the_one_in_use_and_stays(begun, second_python):
    version, python = second_python
    assert f"rendered by {sys.version}" in begun.succeed("video")
    assert begun.succeed("setup", f"PYTHON={sys.executable}") == ""

    said = begun.succeed("video", f"PYTHON={python}")
    assert f"rendered by {version}." in said
    assert f"system packages for {python}" in said
    assert [path.name for path in (begun.venv / "lib").iterdir()] == [f"python{version}"]
    assert "sympy-1" in begun.installed()

    assert begun.succeed("setup", f"PYTHON={python}") == ""
    assert begun.succeed("--silent", "video").startswith(f"rendered by {version}.")


@pytest.mark.slow
def test_a_python_that_will_not_do_leaves_the_environment_alone(begun, other_pythons):
    old = [path for version, path in other_pythons.items() if version < OLDEST_PYTHON]
    before = (begun.venv / "pyvenv.cfg").stat()
    for python in [*old, "no-such-python"]:
        done = begun.make("video", f"PYTHON={python}")
        assert done.returncode == 2
        assert "Python 3.11 to 3.14" in done.stdout and "PYTHON=python3.12" in done.stdout
        assert "Traceback" not in done.stdout and "system packages" not in done.stdout
    assert (begun.venv / "pyvenv.cfg").stat().st_mtime_ns == before.st_mtime_ns


@pytest.mark.slow
def test_a_failed_installation_is_not_taken_for_ready(begun):
    shutil.move(begun.usual_index.folder / "sympy", begun.folder)
    done = begun.make("video")
    assert done.returncode == 2
    assert "pip could not install" in done.stdout and "rendered" not in done.stdout
    shutil.move(begun.folder / "sympy", begun.usual_index.folder)
    assert "rendered" in begun.succeed("video")
    assert "sympy-1" in begun.installed()


@pytest.mark.parametrize("kind", ["a link", "not a virtual environment"])
def test_a_folder_that_is_not_ours_is_never_emptied(project, tmp_path, kind):
    if kind == "a link":
        (tmp_path / "shared").mkdir()
        (tmp_path / "shared" / "pyvenv.cfg").touch()
        project.venv.symlink_to(tmp_path / "shared")
    project.venv.mkdir(exist_ok=True)
    (project.venv / "notes.txt").write_text("mine")
    done = project.make("setup", f"PYTHON={sys.executable}")
    assert f".venv is {kind}, and was left alone" in done.stdout
    assert (done.returncode, (project.venv / "notes.txt").read_text()) == (2, "mine")


def packages_asked_for(folder, manager, python):
    """On a PATH with no compiler, where the package manager only repeats its arguments."""
    for name in ("sh", "dirname", "uname"):
        (folder / name).symlink_to(shutil.which(name))
    for name, script in {manager: 'echo "$@"', "id": "echo 0"}.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    command = [folder / "sh", SYSTEM_PACKAGES, python]
    done = subprocess.run(command, env={"PATH": folder}, capture_output=True, text=True)
    assert "Manim needs system libraries" in done.stderr
    asked = done.stdout if manager == "apt-get" else done.stderr
    return {word for word in asked.split() if word.startswith("python")}


@pytest.mark.parametrize(("manager", "ends"), [("apt-get", ["dev", "venv"]), ("dnf", ["devel"])])
def test_a_python_of_the_system_gets_its_own_packages(tmp_path, manager, ends):
    pythons = [Path(f"/usr/bin/python3.{n}") for n in range(OLDEST_PYTHON[1], NEWEST_PYTHON[1] + 1)]
    python = next(filter(Path.exists, pythons), None) or pytest.skip("needs a system Python")
    expected = {f"{python.name}-{end}" for end in ends}
    assert packages_asked_for(tmp_path, manager, python) == expected


def test_a_python_from_elsewhere_asks_for_no_package_that_apt_lacks(tmp_path, second_python):
    if os.path.commonpath([second_python[1], "/usr"]) == "/usr":
        pytest.skip("needs a Python from pyenv")
    assert packages_asked_for(tmp_path, "apt-get", second_python[1]) == set()
