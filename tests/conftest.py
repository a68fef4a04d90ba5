import compileall
import gc
import os
import shutil
from pathlib import Path

import elusive
import kokoro_files
import pytest
import sharing
import warm
from hypothesis import settings
from workshop import Workshop, tokentrip

from tokentrip.facts.fact import Facts
from tokentrip.film_folder import INSTALLED_FILM
from tokentrip.narration.piper_voice import PiperVoice
from tokentrip.narration.take import TakeCache

# As with --light, for every command and every Film.
os.environ["TOKENTRIP_LIGHT"] = "1"
# The other cores run other tests, and threads that wait for one another would spin meanwhile.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
warm.USUAL.update(os.environ)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--regenerate-frames", action="store_true", help="Keep today's pictures.")


def pytest_sessionstart():
    """Where Python is told to keep no bytecode, each new process would compile the engine."""
    compileall.compile_dir(INSTALLED_FILM / "src", quiet=2)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Each scene ends with a garbage collection, which would go through all of torch again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    if "PYTEST_XDIST_WORKER" in os.environ:
        items[:] = sharing.in_order(items)


@pytest.fixture(scope="session")
def take_cache(tmp_path_factory):
    return TakeCache(PiperVoice(), tmp_path_factory.mktemp("voice"))


@pytest.fixture(scope="session")
def kokoro_voices(tmp_path_factory):
    kokoro_files.fetch(folder := tmp_path_factory.mktemp("kokoro"))
    return folder


@pytest.fixture
def workshop(tmp_path, take_cache):
    """An empty film."""
    return Workshop(tmp_path, take_cache)


@pytest.fixture(scope="session")
def small_film(tmp_path_factory, take_cache):
    """A rendered draft of two scenes. To change it, use `own_film`."""
    workshop = Workshop(tmp_path_factory.mktemp("small"), take_cache)
    workshop.add_two_scenes()
    assert workshop.render() == {"count", "speed"}
    return workshop


@pytest.fixture(scope="session")
def elusive_film(tmp_path_factory, take_cache):
    workshop = Workshop(tmp_path_factory.mktemp("elusive"), take_cache)
    elusive.write(workshop)
    workshop.render("--accept-faults", "--no-music")
    return workshop


@pytest.fixture
def own_film(small_film, tmp_path):
    return small_film.copy_to(tmp_path)


@pytest.fixture
def own_engine(tmp_path, monkeypatch):
    """A copy of the package, which commands run in place of the installed one."""
    checkout = tmp_path / "checkout"
    shutil.copytree(INSTALLED_FILM / "src", checkout / "src")
    shutil.copytree(INSTALLED_FILM / "assets", checkout / "assets")
    for part in ("scenes", "measurements", "blank", "film.yaml"):
        (checkout / part).symlink_to(INSTALLED_FILM / part)
    monkeypatch.setenv("PYTHONPATH", str(checkout / "src"))
    return checkout / "src" / "tokentrip"


@pytest.fixture(scope="session")
def default_out(tmp_path_factory):
    """The default film, measured. TOKENTRIP_TEST_RECORDS names an output folder to start from."""

    def measure(out):
        if earlier := os.environ.get("TOKENTRIP_TEST_RECORDS"):
            for part in ("data", "cache/voice"):
                shutil.copytree(Path(earlier) / part, out / part)
        done = tokentrip("measure", "--out", out)
        assert done.returncode == 0, done.stderr

    return sharing.made_once("default_out", tmp_path_factory, measure)


@pytest.fixture(scope="session")
def default_facts(default_out):
    return Facts.load(default_out / "facts.json")


@pytest.fixture(scope="session")
def default_takes(default_out, take_cache, tmp_path_factory):
    """Speaks only those lines of the default film that no other test has had spoken."""
    films = default_out, sharing.place_of("default_film", tmp_path_factory)
    return TakeCache(take_cache.voice, take_cache.folder, [out / "cache/voice" for out in films])


@pytest.fixture(scope="session")
def default_film(default_out, tmp_path_factory):
    """The output folder of the whole default film, as a draft. Do not change it."""

    def render(out):
        shutil.copytree(default_out, out, dirs_exist_ok=True)
        done = tokentrip("render", "--quality", "draft", "--out", out)
        assert done.returncode == 0, done.stderr

    return sharing.made_once("default_film", tmp_path_factory, render)
