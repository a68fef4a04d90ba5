"""Gives a user a film of their own to edit."""

import shutil
from pathlib import Path

from tokentrip.dependencies.reads import is_scratch
from tokentrip.errors import InputError
from tokentrip.film_file import FILM_FILE
from tokentrip.film_folder import SOURCE_FOLDERS, STUDIO_FILE, Film


def copy_film(film: Film, folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is in use, and nothing was copied. Name a new or empty folder.")
    inside = (path for part in SOURCE_FOLDERS for path in (film.root / part).rglob("*"))
    for path in filter(Path.is_file, [*inside, film.root / STUDIO_FILE, film.root / FILM_FILE]):
        name = path.relative_to(film.root)
        if not any(map(is_scratch, name.parts)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            # Without the permissions of an installed package, which may be read-only.
            shutil.copyfile(path, folder / name)
