"""The package makes a film from outside the checkout, in an environment of its own."""

import os
import shutil
import subprocess
import sys
import venv

import pytest
from served import Served
from workshop import DEFAULT_PROMPT, frames

from tokentrip.film_folder import Film
from tokentrip.options import default_out

pytestmark = pytest.mark.slow
CHECKOUT = Film().root


def run(*command, **settings):
    """What is imported is compiled once, and the rest never."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, capture_output=True, text=True, env=env, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    yield folder / "bin"
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    """The first package measures. Its records hold for the next, if that has the same files."""
    return tmp_path_factory.mktemp("measured")


def wheel_through_sdist(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel_through_sdist, git_url])
def test_an_installed_package_renders_a_scene(scripts, source, measured, tmp_path):
    run(scripts / "pip", "uninstall", "--yes", "tokentrip")
    locked = "--no-compile", "--constraint", CHECKOUT / "requirements.lock"
    run(scripts / "pip", "install", *locked, source(tmp_path / "dist"), cwd=tmp_path)
    where = "from tokentrip.film_folder import Film; print(Film().root)"
    assert run(scripts / "python", "-c", where, cwd=tmp_path).startswith(str(scripts.parent))
    run(scripts / "tokentrip", "init", "mine", cwd=tmp_path)
    run(scripts / "tokentrip", "measure", "--out", measured, cwd=tmp_path)
    shutil.copytree(measured / "data", tmp_path / default_out(DEFAULT_PROMPT) / "data")
    options = "--quality", "draft", "--scene", "ask"
    film = run(scripts / "tokentrip", "render", *options, cwd=tmp_path).strip()
    assert sum(1 for _ in frames(tmp_path / film)) > 15 * 15
    with Served(cwd=tmp_path, command=[scripts / "tokentrip"]) as served:
        assert served.wait_for("question")["declared"]["examples"]
        for file in ("", "main.js", "base.css", "fonts/Inter-Bold.otf"):
            assert served.request(file)[0] == 200
        version = served.ready("ask")["version"]
        assert served.send("frame", scene="ask", version=version, number=0, quality="draft")[
            "texts"
        ]
