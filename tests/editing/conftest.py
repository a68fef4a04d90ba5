import os
import shutil
import sys
from functools import partial

import pytest

from tokentrip.cli.main import main


@pytest.fixture
def command(capsys):
    """Runs a command in this process, and gives its exit code and all that it said."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([*map(str, arguments)])
        return ended.value.code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def export(command):
    return partial(command, "export")


@pytest.fixture
def render(command):
    def run(workshop, *options):
        code, said = command("render", "--film", workshop.root, "--out", workshop.out, *options)
        assert code == 0, said

    return run


@pytest.fixture
def folder(small_film, tmp_path):
    """The small film as it is handed on: elsewhere, and without its cache."""
    return shutil.copytree(small_film.out, tmp_path / "out", ignore=shutil.ignore_patterns("cache"))


def lacking(what):
    """In CI it is a fault of the set-up, which a skip would hide."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"install {what}")


@pytest.fixture
def read_timeline():
    """OpenTimelineIO's own reader of both formats."""
    try:
        import opentimelineio
        import otio_fcp_adapter  # noqa: F401
    except ImportError:
        if sys.version_info >= (3, 14):
            pytest.skip("OpenTimelineIO has no wheel for this Python")
        lacking("opentimelineio otio-fcp-adapter")
    return lambda path: opentimelineio.adapters.read_from_file(str(path))


@pytest.fixture
def melt():
    return shutil.which("melt") or lacking("melt")
