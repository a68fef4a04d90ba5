import errno
import os
import platform
import subprocess
import sys
import sysconfig
import tomllib
from itertools import product
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet
from packaging.tags import cpython_tags, mac_platforms
from workshop import tokentrip

from tokentrip.installing.platforms import Platform, obstacles, this_platform
from tokentrip.installing.torch_builds import suitable_build

ROOT = Path(__file__).parents[2]
LINUX = Platform("Linux", "x86_64", (2, 36))
MAC = Platform("Darwin", "arm64", (14, 0))
WINDOWS = Platform("Windows", "amd64")

LINUXES = ["manylinux_2_28_x86_64", "manylinux_2_28_aarch64"]
CURRENT = ["cp311-cp311", "cp312-cp312", "cp313-cp313", "cp314-cp314"]
#: The published wheels of the pins with the fewest, from `pip index versions -vv NAME`.
WHEELS = {
    "torch==2.13.0": [
        (["cp310-cp310", *CURRENT, "cp314-cp314t"], [*LINUXES, "macosx_14_0_arm64", "win_amd64"])
    ],
    "onnxruntime==1.32.0": [
        (CURRENT, [*LINUXES, "macosx_14_0_arm64", "win_amd64", "win_arm64"]),
        (["cp313-cp313t", "cp314-cp314t"], LINUXES),
    ],
    "piper-tts==1.8.0": [
        (["cp39-abi3"], [*LINUXES, "macosx_10_9_x86_64", "macosx_11_0_arm64", "win_amd64"]),
        (["cp39-abi3"], ["manylinux_2_17_x86_64", "manylinux_2_17_aarch64"]),
    ],
}


def has_wheel(pin, here):
    if here.system == "Darwin":
        systems = list(mac_platforms(here.release, here.processor))
    elif here.system == "Windows":
        systems = [f"win_{here.processor}"]
    elif here.release:
        systems = [f"manylinux_2_{n}_{here.processor}" for n in range(here.release[1] + 1)]
    else:
        systems = [f"musllinux_1_2_{here.processor}"]
    abi = "cp{}{}".format(*here.python) + "t" * here.free_threaded
    accepted = set(map(str, cpython_tags(here.python, [abi], systems)))
    return any("-".join(tag) in accepted for group in WHEELS[pin] for tag in product(*group))


def test_the_wheel_lists_are_those_of_the_pins():
    assert WHEELS.keys() <= set((ROOT / "requirements.lock").read_text("utf-8").split())


def test_set_up_stops_exactly_where_a_wheel_is_missing_and_blames_the_right_package():
    systems = [
        *product(["Linux"], ["x86_64", "aarch64", "ppc64le"], [(), (2, 27), (2, 28), (2, 41)]),
        *product(["Darwin"], ["x86_64", "arm64"], [(11, 7), (13, 7), (14, 0), (26, 1)]),
        *product(["Windows"], ["amd64", "arm64"], [()]),
    ]
    for system, minor, free in product(systems, range(9, 17), [False, True]):
        here = Platform(*system, python=(3, minor), free_threaded=free)
        lacking = {pin for pin in WHEELS if not has_wheel(pin, here)}
        reasons = " ".join(each.reason for each in obstacles(here))
        assert bool(reasons) == bool(lacking), here
        assert {pin for pin in WHEELS if pin.partition("==")[0] in reasons} <= lacking, here


def test_pip_accepts_the_same_pythons():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for minor in range(9, 17):
        refused = any(obstacles(LINUX._replace(python=(3, minor))))
        assert (f"3.{minor}.1" not in SpecifierSet(project["requires-python"])) == refused


@pytest.mark.parametrize(
    ("here", "reason", "way_out"),
    [
        (LINUX._replace(python=(3, 15)), "Python 3.15", "make video PYTHON=python3.12"),
        (LINUX._replace(free_threaded=True), "free-threaded", "the usual build"),
        (LINUX._replace(implementation="PyPy"), "PyPy", "the usual build"),
        (LINUX._replace(release=()), "Alpine", "container"),
        (LINUX._replace(release=(2, 27)), "glibc 2.27", "container"),
        (LINUX._replace(processor="32-bit"), "32-bit", "64-bit"),
        (MAC._replace(processor="x86_64", release=(12, 7)), "Intel Macs", "virtual machine"),
        (MAC._replace(processor="x86_64", under_rosetta=True), "Rosetta", "Apple silicon"),
        (MAC._replace(release=(13, 7)), "macOS 13.7", "Update to macOS 14"),
        (WINDOWS._replace(processor="arm64"), "Windows on ARM", "WSL"),
        (WINDOWS._replace(processor="32-bit"), "32-bit", "x64"),
        (WINDOWS._replace(python=(3, 15)), "Python 3.15", "py -3.12"),
        (Platform("FreeBSD", "amd64"), "FreeBSD", "Linux"),
    ],
)
def test_each_obstacle_has_its_reason_and_way_out(here, reason, way_out):
    [found] = obstacles(here)
    assert reason in found.reason and way_out in found.way_out


def test_this_machine_will_do():
    assert list(obstacles(this_platform())) == []


def test_musl_is_told_from_glibc(monkeypatch):
    def confstr(name):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(os, "confstr", confstr)
    assert "Alpine" in next(obstacles(this_platform())).reason


@pytest.mark.parametrize(("built_for", "refused"), [("win-arm64", True), ("win-amd64", False)])
def test_on_windows_the_python_counts_and_not_the_processor(monkeypatch, built_for, refused):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setattr(platform, "machine", lambda: "ARM64")
    monkeypatch.setattr(sysconfig, "get_platform", lambda: built_for)
    assert any(obstacles(this_platform())) == refused


def test_a_mac_is_asked_for_its_true_version_and_for_rosetta(monkeypatch):
    def answer(command, env):
        if "sysctl.proc_translated" in command:
            return b"1\n"
        return b"13.6.1\n" if env["SYSTEM_VERSION_COMPAT"] == "0" else b"10.16\n"

    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(subprocess, "check_output", answer)
    rosetta, old = obstacles(this_platform())
    assert "Rosetta" in rosetta.reason and "macOS 13.6" in old.reason


def test_set_up_stops_before_it_does_anything_and_doctor_says_the_same(project, old_glibc):
    [obstacle] = obstacles(LINUX._replace(release=(2, 17)))
    done = project.make("video", f"PYTHON={sys.executable}", PYTHONPATH=str(old_glibc))
    assert done.returncode == 2
    assert obstacle.reason in done.stdout and obstacle.way_out in done.stdout
    assert "system packages" not in done.stdout
    assert (project.venv.exists(), project.usual_index.asked) == (False, [])

    for name in ("manim", "torch", "transformers", "piper"):
        (old_glibc / f"{name}.py").write_text("raise ImportError('GLIBC_2.28 not found')")
    path = os.pathsep.join([str(old_glibc), str(ROOT / "src")])
    done = tokentrip("doctor", env=os.environ | {"PYTHONPATH": path})
    assert done.returncode == 1
    assert f"MISSING  {obstacle.reason}: {obstacle.way_out}" in done.stdout
    assert "0.9 GB of models and about 1.5 GB a film" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_doctor_tells_a_build_of_torch_that_does_not_suit(tmp_path):
    has_card = suitable_build() == "cuda"
    version, better = ("2.13.0+cpu", "cuda") if has_card else ("2.13.0", "cpu")
    (tmp_path / "torch-2.13.0.dist-info").mkdir()
    (tmp_path / "torch-2.13.0.dist-info/METADATA").write_text(f"Name: torch\nVersion: {version}")
    for slow_to_import in ("manim", "torch", "transformers"):
        (tmp_path / f"{slow_to_import}.py").touch()
    path = os.pathsep.join([str(tmp_path), str(ROOT / "src")])
    done = tokentrip("doctor", env=os.environ | {"PYTHONPATH": path})
    assert done.returncode == 0, done.stderr
    assert f"`make setup TORCH_BUILD={better}` takes the {better.upper()} build" in done.stdout
