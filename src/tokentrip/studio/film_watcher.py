"""Notices the film's files that other programs save."""

import threading
from collections.abc import Callable
from pathlib import Path

from watchfiles import watch

from tokentrip.dependencies.reads import is_scratch
from tokentrip.dependencies.snapshot import source_folders
from tokentrip.film_file import FILM_FILE
from tokentrip.film_folder import STUDIO_FILE
from tokentrip.studio.workspace import Workspace


class FilmWatcher:
    def __init__(self, workspace: Workspace, saved: Callable[[list[Path]], None]) -> None:
        self._workspace, self._saved = workspace, saved
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopped.is_set():
            root, brand = self._workspace.root, self._workspace.brand_file
            folders = self._folders(root)
            changes = watch(
                *filter(Path.is_dir, {root, brand.parent, *folders}),
                watch_filter=lambda _, path: not is_scratch(Path(path).name),
                recursive=False,
                rust_timeout=200,
                yield_on_timeout=True,
                stop_event=self._stopped,
            )
            for changed in changes:
                paths = {Path(path).absolute() for _, path in changed}
                own = (root / FILM_FILE, root / STUDIO_FILE, brand)
                files = (each for each in paths if each in own or each.parent in folders)
                if news := [
                    each for each in files if not each.is_dir() and each != self._workspace.out
                ]:
                    self._saved(news)
                if root != self._workspace.root or (paths and folders != self._folders(root)):
                    break

    def _folders(self, root: Path) -> list[Path]:
        out = self._workspace.out
        inside = source_folders(root)
        return (
            inside if root.is_relative_to(out) else [f for f in inside if not f.is_relative_to(out)]
        )
