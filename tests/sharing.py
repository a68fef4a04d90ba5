"""What lets several processes run the suite: folders that one makes for all, and the order."""

import os
import shutil
from itertools import chain, groupby

from filelock import FileLock


def place_of(name, tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    return (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / name


def made_once(name, tmp_path_factory, make):
    """A folder that the first process to ask fills with `make(folder)`, while the others wait."""
    folder = place_of(name, tmp_path_factory)
    finished = folder.with_suffix(".finished")
    with FileLock(folder.with_suffix(".lock")):
        if not finished.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            finished.touch()
    return folder


def in_order(items):
    """Long files come first and short ones last, so that no process is left with a long tail.

    One file sets the default film going. The others that need it come once it should be ready.
    """

    def needs(fixture, file):
        return any(fixture in item.fixturenames for item in file)

    def is_slow(file):
        return any(item.get_closest_marker("slow") for item in file)

    files = [list(file) for _, file in groupby(items, lambda item: item.path)]
    files.sort(key=lambda file: (not needs("default_film", file), not is_slow(file)))
    waiting = [file for file in files if needs("default_out", file)]
    free = [file for file in files if not needs("default_out", file)]
    third = len(free) // 3
    return list(chain(*waiting[:1], *free[:third], *waiting[1:], *free[third:]))
