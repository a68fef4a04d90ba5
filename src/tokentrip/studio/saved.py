"""What the studio remembers from one start to the next."""

from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from tokentrip.cuts import FULL
from tokentrip.errors import InputError
from tokentrip.facts.record import Schema
from tokentrip.files import write_text
from tokentrip.studio.file_changes import Change

FORMAT = 1


class Draft(Schema):
    """Words that were typed and have not been saved."""

    scene: str
    key: str
    was: str
    text: str


class Saved(Schema):
    format: int = Field(default=FORMAT, le=FORMAT)
    #: The copy that was made of the installed film.
    copy_of_film: Path | None = None
    cut: str = FULL
    #: Only those that may be published.
    options: dict[str, Any] = Field(default_factory=dict)
    undo: list[Change] = Field(default_factory=list)
    redo: list[Change] = Field(default_factory=list)
    draft: Draft | None = None
    #: Set while a render runs, so that it is still set if the studio was killed.
    unfinished: dict[str, Any] | None = None

    def save(self, path: Path) -> None:
        write_text(path, self.model_dump_json(indent=1))


def read_saved(path: Path) -> Saved:
    try:
        return Saved.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return Saved()
    except ValidationError:
        raise InputError(
            f"{path} is damaged, or from a newer tokentrip. Delete it: it holds the studio's "
            "last question and what can be undone, and no film or saved edit."
        ) from None
