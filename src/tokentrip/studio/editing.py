"""Makes the maker's changes to the film's files, and takes them back."""

import re
from itertools import count
from pathlib import Path

from tokentrip.errors import InputError
from tokentrip.film_copy import copy_film
from tokentrip.film_folder import Film
from tokentrip.studio.board import Board
from tokentrip.studio.file_changes import Change, Conflict
from tokentrip.studio.saved import Draft
from tokentrip.studio.workspace import Workspace

_DEPTH = 200


class NeedsCopy(InputError):
    """The installed film is never changed."""

    def __init__(self) -> None:
        super().__init__("This is the installed film. Make a copy of your own to edit.")
        names = (f"my-film-{number}".removesuffix("-1") for number in count(1))
        self.suggestion = Path(next(name for name in names if not Path(name).exists())).resolve()


class Editor:
    def __init__(self, board: Board, workspace: Workspace) -> None:
        self._board, self._workspace, self._saved = board, workspace, workspace.saved
        self.post()

    def require_own(self, file: Path) -> None:
        if self._workspace.is_installed and file != self._given_brand:
            raise NeedsCopy

    def copy_film(self, name: str) -> None:
        """Into a folder beside where the studio was started."""
        if not self._workspace.is_installed:
            raise InputError("This film is your own already.")
        if not re.fullmatch(r"\w[\w -]{0,59}(?<! )", name):
            raise InputError("Name the folder with up to 60 letters, digits, spaces or hyphens.")
        copy_film(Film(self._workspace.root), Path(name))
        self._workspace.use_copy(Path(name).resolve())
        self._workspace.save()

    def keep_draft(self, draft: Draft | None) -> None:
        self._saved.draft = draft
        self._save()

    def _save(self) -> None:
        self._workspace.save()
        self.post()

    def make(self, change: Change) -> None:
        self.require_own(change.file)
        if change.old != change.new:
            change.apply()
            self._saved.undo, self._saved.redo = [*self._saved.undo, change][-_DEPTH:], []
        self._save()

    def step(self, is_back: bool) -> Change:
        """Undo or redo. A change that another editor has overtaken is dropped."""
        saved = self._saved
        source, target = (saved.undo, saved.redo) if is_back else (saved.redo, saved.undo)
        if (change := self._last(source)) is None:
            raise InputError(f"There is nothing to {'undo' if is_back else 'redo'}.")
        try:
            (change.reversed() if is_back else change).apply()
            target.append(change)
        except Conflict:
            source.pop()
            raise
        else:
            source.pop()
        finally:
            self._save()
        return change

    def post(self) -> None:
        undo, redo, draft = (
            self._last(self._saved.undo),
            self._last(self._saved.redo),
            self._saved.draft,
        )
        self._board.post(
            "edits",
            {
                "undo": undo and undo.title,
                "redo": redo and redo.title,
                "draft": draft and draft.model_dump(),
            },
        )

    @property
    def _given_brand(self) -> Path | None:
        return self._workspace.brand_file if self._workspace.start.brand else None

    def _last(self, changes: list[Change]) -> Change | None:
        """Only one of this film's: the same output folder may have served another."""
        file = changes[-1].file.resolve() if changes else None
        is_ours = file and (file.is_relative_to(self._workspace.root) or file == self._given_brand)
        return changes[-1] if is_ours else None
