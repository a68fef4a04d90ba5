"""The package makes a film from outside the checkout, in an environment of its own."""

import shutil
import subprocess
import sys
import venv

import pytest
from workshop import frames

from tokentrip.film_folder import Film

pytestmark = pytest.mark.slow
CHECKOUT = Film().root


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    yield folder / "bin"
    shutil.rmtree(folder)


def wheel_through_sdist(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel_through_sdist, git_url])
def test_an_installed_package_renders_a_scene(scripts, source, tmp_path):
    run(scripts / "pip", "uninstall", "--yes", "tokentrip")
    locked = "--no-compile", "--constraint", CHECKOUT / "requirements.lock"
    run(scripts / "pip", "install", *locked, source(tmp_path / "dist"), cwd=tmp_path)
    where = "from tokentrip.film_folder import Film; print(Film().root)"
    assert run(scripts / "python", "-c", where, cwd=tmp_path).startswith(str(scripts.parent))
    run(scripts / "tokentrip", "init", "mine", cwd=tmp_path)
    options = "--quality", "draft", "--scene", "ask"
    film = run(scripts / "tokentrip", "render", *options, cwd=tmp_path).strip()
    assert sum(1 for _ in frames(tmp_path / film)) > 15 * 15
