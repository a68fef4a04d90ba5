"""Notes the files and models that a film's code reads while it runs."""

import inspect
import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from tokentrip.brand import BRAND_FILE
from tokentrip.dependencies.code import ENGINE
from tokentrip.dependencies.models import noting_models
from tokentrip.facts.record import Schema
from tokentrip.files import digest, file_digest
from tokentrip.film_folder import SOURCE_FOLDERS, Film

_EVENTS = frozenset(("open", "os.listdir", "os.scandir", "sqlite3.connect"))
_LIBRARIES = map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))
_LOOKS = ("theme.yaml", "theme-light.yaml", "theme-dark.yaml", BRAND_FILE)
_NOT_DATA = tuple(f"{folder}{os.sep}" for folder in ("/proc", "/sys", "/dev", *_LIBRARIES))


class Reads(Schema):
    """Each file and listed folder has its `content_hash` from the moment when it was opened."""

    #: By their paths in the film's folder.
    files: dict[str, str] = Field(default_factory=dict)
    #: By their whole paths, which are never published.
    outside: dict[str, str] = Field(default_factory=dict)
    #: The revision of each model, by name.
    models: dict[str, str] = Field(default_factory=dict)
    #: The values of the film's options that a measurement looked up, if they may be published.
    options: dict[str, Any] = Field(default_factory=dict)


def content_hash(path: Path) -> str:
    """Changes with a file's content, or with a folder's files. Empty for what is not there."""
    with suppress(OSError):
        if path.is_dir():
            inside = (each for each in sorted(path.iterdir()) if not is_scratch(each.name))
            return digest([(each.name, each.is_file() and file_digest(each)) for each in inside])
        if path.is_file():
            return file_digest(path)
    return ""


def is_scratch(name: str) -> bool:
    """What Python, editors and file managers leave lying about."""
    return name.startswith((".", "~", "#")) or name.endswith(("~", "__pycache__", "Thumbs.db"))


def is_tracked_separately(film: Film, path: Path) -> bool:
    """Words, facts and colours reach a scene one by one, and are tracked so.

    The lesson reaches no scene.
    """
    is_page = path.parent == film.facts_folder or path.is_relative_to(film.script_folder)
    is_look = path.parent == film.theme_file.parent and path.name in _LOOKS
    is_lesson = path.is_relative_to(film.lesson_folder)
    return is_look or is_lesson or (is_page and path.suffix == ".yaml")


@contextmanager
def noting_reads(film: Film) -> Iterator[Reads]:
    _start_listening()
    _listeners.append(listener := _Listener(film))
    try:
        with noting_models(listener.reads.models):
            yield listener.reads
    finally:
        _listeners.pop()


def note_file(path: Path) -> None:
    """For engine code that opens a file on the film's behalf."""
    for listener in _listeners[-1:]:
        listener.note(path.absolute())


class _Listener:
    def __init__(self, film: Film) -> None:
        self.film, self.reads = film, Reads()
        self._source = tuple(f"{film.root / part}{os.sep}" for part in SOURCE_FOLDERS)
        self._seen: set[Path] = set()

    def hear(self, event: str, target: Any, flags: int) -> None:
        path = Path(os.path.abspath(os.fsdecode(target)))  # noqa: PTH100 (it drops `..`)
        if path in self._seen:
            return
        if flags & (os.O_WRONLY | os.O_CREAT):
            self._seen.add(path)  # what the code wrote itself is no input
        elif str(path).startswith(self._source):
            is_plain_file = event == "open" and not is_tracked_separately(self.film, path)
            if is_plain_file or self._is_asked_by_the_film():
                self.note(path)
        elif not f"{path}{os.sep}".startswith(_NOT_DATA) and self._is_asked_by_the_film():
            self.note(path)

    def note(self, path: Path) -> None:
        self._seen.add(path)
        if path.is_relative_to(self.film.root):
            self.reads.files[path.relative_to(self.film.root).as_posix()] = content_hash(path)
        else:
            self.reads.outside[str(path)] = content_hash(path)

    def _is_asked_by_the_film(self) -> bool:
        """Directly or through a library, and not by the engine or by an import."""
        frame = inspect.currentframe()
        while frame and frame.f_code.co_filename == __file__:
            frame = frame.f_back
        while frame:
            file = frame.f_code.co_filename
            if file.startswith((*self._source, str(ENGINE), "<frozen importlib")):
                return file.startswith(self._source)
            frame = frame.f_back
        return False


_listeners: list[_Listener] = []


@cache
def _start_listening() -> None:
    """Python has no way to take a hook out again, so there is one for the whole process."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS and _listeners and isinstance(arguments[0], str | bytes | os.PathLike):
            _listeners[-1].hear(event, arguments[0], arguments[2] if event == "open" else 0)

    sys.addaudithook(hook)
