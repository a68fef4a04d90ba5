"""The film, the options and the output folder that the studio is working on."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tokentrip.audit.folder import Folder
from tokentrip.brand import BRAND_FILE
from tokentrip.cuts import FULL
from tokentrip.errors import InputError, TokentripError
from tokentrip.film_folder import BLANK_FILM, INSTALLED_FILM, Film, open_film
from tokentrip.options import Options
from tokentrip.output.layout import Layout
from tokentrip.pipeline.job import FilmJob, folders_of_other_cuts
from tokentrip.pipeline.reviewing import remembered_options
from tokentrip.studio.saved import read_saved

_SAVED = ".studio.json"
#: How many of the latest films are searched for records and takes that would come out the same.
_NEIGHBOURS = 6


@dataclass(frozen=True)
class Start:
    """As the command line gave it."""

    out: Path
    film: Path | None = None
    light: bool = False
    cut: str | None = None
    brand: Path | None = None
    voice: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)


class Workspace:
    def __init__(self, start: Start) -> None:
        self.start, self.out = start, start.out.resolve()
        if self.out.exists() and not self.out.is_dir():
            raise InputError(f"{start.out} is a file. Give --out a folder.")
        #: Whether `out` is one film's own folder, and not the parent of many.
        self.is_one_folder = _is_output(self.out)
        self._saved_file = self.out / ("cache" if self.is_one_folder else "") / _SAVED
        self.saved = read_saved(self._saved_file)
        film = open_film(self.root, start.light)
        if self.is_one_folder and not self._saved_file.exists():
            self._take_over_folder(film)
        known = self.saved.cut in film.declared.cuts
        self.saved.cut = start.cut or (self.saved.cut if known else FULL)
        #: Those that can hold a path or an address are never saved.
        self._private = {n: v for n, v in start.options.items() if not _is_public(film, n)}
        self.saved.options |= self._chosen_before(film, self._options(film, self.saved.options))
        self.set_options({n: v for n, v in start.options.items() if _is_public(film, n)})

    def save(self) -> None:
        self.saved.save(self._saved_file)

    @property
    def root(self) -> Path:
        copy = self.saved.copy_of_film
        return (self.start.film or (copy if copy and copy.is_dir() else INSTALLED_FILM)).resolve()

    @property
    def is_installed(self) -> bool:
        return self.root in (INSTALLED_FILM, BLANK_FILM)

    @property
    def brand_file(self) -> Path:
        return (self.start.brand or self.root / "assets" / BRAND_FILE).resolve()

    def film(self) -> Film:
        """Read anew."""
        return open_film(self.root, self.start.light, self.saved.cut, self.start.brand)

    def job(self) -> FilmJob:
        film = self.film()
        options = self._options(film, self.saved.options)
        out = self._folder(film, options)
        cuts = [] if self.is_one_folder else folders_of_other_cuts(film, out)
        others = [each for each in map(Layout, self.folders()) if each not in (out, *cuts)]
        return FilmJob(film, options, out, other_cuts=cuts, other_folders=others[:_NEIGHBOURS])

    def folders(self) -> list[Path]:
        """The output folders, the one last used first."""
        found = [self.out] if self.is_one_folder else filter(_is_output, self.out.glob("[!.]*"))
        inside = (each for each in found if each.resolve().is_relative_to(self.out))
        return sorted(inside, key=lambda each: each.stat().st_mtime, reverse=True)

    def use_copy(self, folder: Path) -> None:
        self.saved.copy_of_film, self.start = folder, replace(self.start, film=None)

    def set_cut(self, name: str) -> None:
        _ = open_film(self.root, cut=name).scenes
        self.saved.cut = name

    def set_options(self, changes: Mapping[str, Any]) -> None:
        """None puts an option back to its default. A new subject brings its own earlier choices."""
        film = self.film()
        for name, value in changes.items():
            if not _is_public(film, name):
                raise InputError(f"The studio cannot set an option `{name}`.")
            kind = film.declared.options[name].type
            if value is not None and type(value) not in (
                (int, float) if kind is float else (kind,)
            ):
                wanted = {int: "a whole number", float: "a number"}.get(kind, "text")
                raise InputError(f"{film.options().flag_of(name)} must be {wanted}.")
        values = dict(self.saved.options)
        review = film.declared.summary.review
        if review and changes.get(review.of, values.get(review.of)) != values.get(review.of):
            values = {n: v for n, v in values.items() if n not in review.changed_options()}
            values |= self._chosen_before(film, self._options(film, values | dict(changes)))
        values |= changes
        self._options(film, values)
        self.saved.options = {name: value for name, value in values.items() if value is not None}

    def _options(self, film: Film, values: Mapping[str, Any]) -> Options:
        own = {name: value for name, value in values.items() if _is_public(film, name)}
        numbers = {
            name: float(value)
            for name, value in own.items()
            if value is not None and film.declared.options[name].type is float
        }
        return film.options(**(own | numbers | self._private))

    def _folder(self, film: Film, options: Options) -> Layout:
        return Layout(self.out if self.is_one_folder else self.out / film.default_out(options).name)

    def _chosen_before(self, film: Film, options: Options) -> dict[str, Any]:
        review = film.declared.summary.review
        return remembered_options(review, options, self._folder(film, options)) if review else {}

    def _take_over_folder(self, film: Film) -> None:
        """One film's folder opens on what it was made with."""
        with suppress(TokentripError):
            folder = Folder(self.out)
            for fact in folder.facts.values():
                name = (fact.option or "").removeprefix("--")
                if _is_public(film, name) and fact.value is not None:
                    self.saved.options[name] = fact.value
            self.saved.cut = folder.ledger.cut


def _is_public(film: Film, name: str) -> bool:
    return name in film.declared.options and film.declared.options[name].is_public


def _is_output(folder: Path) -> bool:
    return Layout(folder).has_film or (Layout(folder).cache / "CACHEDIR.TAG").is_file()
