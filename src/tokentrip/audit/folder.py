"""An output folder, read as a stranger's: all of it is validated, and no path leads out of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

import av
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from tokentrip.audit.report import printable
from tokentrip.errors import FilmError, InputError, TokentripError
from tokentrip.facts import record
from tokentrip.facts.catalogue import Source
from tokentrip.facts.fact import Fact, Facts
from tokentrip.facts.record import DamagedFile, Record, first_problem, read_versioned
from tokentrip.files import file_digest
from tokentrip.migrations import stored
from tokentrip.output.layout import FACTS, LEDGER, VIDEO, Layout
from tokentrip.publishing import beats, ledger
from tokentrip.publishing.beats import BEATS, Beats
from tokentrip.publishing.ledger import Entry, Ledger, Scene

_FACT = TypeAdapter(Fact)


class Unreadable(TokentripError):
    """A file of the folder is missing, damaged or too new."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(printable(f"{name}: {problem}"))
        self.name, self.problem = name, problem


class Folder:
    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise InputError(f"{root} is not a folder. Give one that `tokentrip render` wrote.")
        #: A file is taken from the first of these that has it.
        self.roots = Layout(root.resolve()).whole_film_folders()

    @property
    def is_of_this_release(self) -> bool:
        return self.ledger.release == version("tokentrip")

    def path(self, name: str) -> Path:
        for root in self.roots:
            try:
                path = (root / name).resolve()
                if not path.is_relative_to(root):
                    raise Unreadable(name, "leads out of the folder, so it was not read.")
                if path.is_file():
                    return path
            except (OSError, ValueError, RuntimeError):
                raise Unreadable(name, "is not a path that can be read.") from None
        raise Unreadable(name, "is missing. Ask for the whole folder, or render it again.")

    def require_finished(self, *names: str) -> None:
        """There must be a film, and these files must be the ones that its ledger names."""
        if not any((root / LEDGER).exists() for root in self.roots):
            raise InputError(f"{self.roots[0]} has no finished film. `tokentrip render` makes one.")
        for name in names:
            if file_digest(self.path(name)) != self.ledger.files.get(name):
                raise Unreadable(
                    name, "is not the file that the ledger was made from. Render again."
                )

    @cached_property
    def ledger(self) -> Ledger:
        with _reading(LEDGER):
            saved = self._versioned(LEDGER, ledger.SCHEMA_VERSION)
            return Ledger.model_validate(stored.current_ledger(saved, self.facts))

    @cached_property
    def scenes_by_name(self) -> dict[str, list[Scene]]:
        found: dict[str, list[Scene]] = {}
        for scene in self.ledger.scenes:
            found.setdefault(scene.name, []).append(scene)
        return found

    @cached_property
    def beats(self) -> Beats:
        with _reading(BEATS):
            return Beats.model_validate(self._versioned(BEATS, beats.SCHEMA_VERSION))

    @cached_property
    def facts(self) -> Facts:
        with _reading(FACTS):
            saved = TypeAdapter(dict[str, dict[str, Any]]).validate_python(self._json(FACTS))
            return Facts({fact_id: _fact(fact_id, entry) for fact_id, entry in saved.items()})

    @property
    def record_names(self) -> list[str]:
        return sorted({fact.record for fact in self.facts.values() if fact.record})

    def record(self, name: str) -> Record:
        with _reading(name):
            saved = self._versioned(name, record.SCHEMA_VERSION)
            return Record.model_validate(stored.current_record(saved))

    def part(self, fact_id: str, item: str) -> Fact:
        """What a ledger entry points at."""
        try:
            return self.facts[fact_id].at(item)
        except (ValueError, TypeError, ZeroDivisionError):
            raise FilmError(f"{fact_id} has no item {item}.") from None

    def counter_start(self, entry: Entry) -> Any:
        if entry.origin is None:
            return 0
        fact_id = entry.origin.partition("/")[0]
        return self.part(fact_id, entry.origin.removeprefix(fact_id)).value

    @contextmanager
    def video(self) -> Iterator[av.container.InputContainer]:
        """Opened as an MP4 only, since a playlist under this name could lead anywhere."""
        try:
            with self.path(VIDEO).open("rb") as file, av.open(file, "r", format="mp4") as video:
                if not video.streams.video:
                    raise Unreadable(VIDEO, "has no picture.")
                yield video
        except (av.FFmpegError, UnicodeError) as error:
            raise Unreadable(VIDEO, f"is damaged, or is not an MP4 ({error}).") from None

    def _json(self, name: str) -> Any:
        # Stricter than the standard parser: no NaN, broken Unicode or endless nesting.
        try:
            return from_json(self.path(name).read_bytes(), allow_inf_nan=False)
        except ValueError as error:
            raise DamagedFile(Path(name), f"not JSON: {error}") from None

    def _versioned(self, name: str, newest: int) -> dict[str, Any]:
        self._json(name)
        return read_versioned(self.path(name), newest)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    advice = "Ask for a good copy, or render it again."
    try:
        yield
    except ValidationError as error:
        raise Unreadable(name, f"is damaged ({first_problem(error)}). {advice}") from None
    except DamagedFile as error:
        raise Unreadable(name, f"is damaged ({error.args[1]}). {advice}") from None
    except Unreadable:
        raise
    except TokentripError as error:
        raise Unreadable(name, f"is from a newer version. {error}") from None


def _fact(fact_id: str, entry: dict[str, Any]) -> Fact:
    try:
        fact = _FACT.validate_python({**entry, "id": fact_id, "item": ""})
        if fact.source is not None:
            Source.model_validate(fact.source)
    except ValidationError as error:
        raise DamagedFile(Path(FACTS), f"{fact_id}: {first_problem(error)}") from None
    return fact
