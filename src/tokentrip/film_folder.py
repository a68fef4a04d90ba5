"""A film's folder: its scenes, measurements, assets and `film.yaml`."""

import os
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from tokentrip import yaml_file
from tokentrip.brand import BRAND_FILE, Brand, EndCard, read_brand, voice_from
from tokentrip.cuts import FULL, LEAST_TEXT_AREA, Cut, Joints
from tokentrip.errors import FilmError, InputError
from tokentrip.facts.catalogue import Catalogue
from tokentrip.facts.fact import Fact
from tokentrip.facts.formula import FormulaError, evaluate
from tokentrip.facts.wording import shown
from tokentrip.film_colours import film_palette
from tokentrip.film_file import FILM_FILE, TITLE_SLOT, FilmFile, read_film_file
from tokentrip.options import Options, default_out
from tokentrip.palette import Palette

_PACKAGE = Path(__file__).resolve().parent
_IS_INSTALLED = (_PACKAGE / "film").is_dir()
#: The film that commands make unless `--film` names another, and the one that `--blank` copies.
INSTALLED_FILM = _PACKAGE / "film" if _IS_INSTALLED else _PACKAGE.parents[1]
BLANK_FILM = (_PACKAGE if _IS_INSTALLED else INSTALLED_FILM) / "blank"

STUDIO_FILE = "studio.yaml"
SOURCE_FOLDERS = ("scenes", "measurements", "assets")
#: A scene outside the playing order, whose first frame becomes `thumbnail.jpg`.
THUMBNAIL = "thumbnail"


@dataclass(frozen=True)
class Film:
    """Its settings, facts and list of scenes are read once: make a new `Film` to see an edit."""

    root: Path = INSTALLED_FILM
    #: Whether the defaults under `light` in `film.yaml` are in force.
    light: bool = field(
        default_factory=lambda: os.environ.get("TOKENTRIP_LIGHT", "") not in ("", "0")
    )
    cut_name: str = FULL
    #: With none, the film's own `assets/brand.yaml`, if it has one.
    given_brand: Brand | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "root", Path(self.root).resolve())
        require_film_parts(self.root)
        if not (self.root / FILM_FILE).is_file():
            raise InputError(
                f"{self.root} has no {FILM_FILE}, so it is a copy from release 0.1. Bring it up "
                f"to date with: tokentrip upgrade {shlex.quote(str(self.root))}"
            )

    def __getstate__(self) -> dict[str, Any]:
        """A worker is sent the film with every job, and never needs the catalogue."""
        return {name: value for name, value in vars(self).items() if name != "_catalogue"}

    @cached_property
    def declared(self) -> FilmFile:
        """With the cut's own frame, and with the defaults of `--light` where that is given."""
        declared = self._as_typed
        if self.cut_name in declared.cuts:
            declared = declared.model_copy(update=declared.cuts[self.cut_name].framing())
        elif self.cut_name != FULL:
            known = ", ".join(self.cut_names)
            raise InputError(f"There is no cut `{self.cut_name}`. Choose from: {known}.")
        if not declared.has_room_for_text:
            least = f"be at least {LEAST_TEXT_AREA} wide and high, inside the frame"
            raise FilmError(f"{self.root / FILM_FILE}: text_area must {least} {declared.frame}.")
        return declared.lightened() if self.light else declared

    @cached_property
    def _as_typed(self) -> FilmFile:
        return read_film_file(self.root / FILM_FILE)

    @property
    def cut_names(self) -> list[str]:
        """The whole film's comes first."""
        return list(dict.fromkeys([FULL, *self._as_typed.cuts]))

    @property
    def cut(self) -> Cut:
        return self.declared.cuts.get(self.cut_name) or Cut()

    @cached_property
    def brand(self) -> Brand:
        own = self.root / "assets" / BRAND_FILE
        return self.given_brand or (read_brand(own) if own.exists() else Brand())

    @property
    def voice(self) -> str:
        """As `--voice` takes it."""
        return self.brand.voice or voice_from(self.root, self.declared.voice)

    @cached_property
    def palette(self) -> Palette:
        return film_palette(self.theme_file, self.declared, self.brand)

    def palette_for(self, facts: Mapping[str, Fact], usual: Palette | None = None) -> Palette:
        """The colours that a film with these facts is drawn in."""
        palette = usual = usual or self.palette
        for rule in self.declared.recolour:
            try:
                holds = evaluate(rule.when, lambda name: facts[name].value)
            except FormulaError as error:
                raise FilmError(f"{self.root / FILM_FILE}: recolour: {error}") from None
            if holds:
                known = self.palette | usual
                palette = palette | {role: known[other] for role, other in rule.colours.items()}
        return palette

    def options(self, **given: Any) -> Options:
        return Options(self.declared.options, given)

    def default_out(self, options: Options) -> Path:
        naming = (name for name, option in options.declared.items() if option.names_folder)
        full = default_out(next(filter(None, map(options.value_of, naming)), self.declared.title))
        return full.with_name(full.name + cut_suffix(self.cut_name))

    def title(self, facts: Mapping[str, Fact]) -> str:
        return TITLE_SLOT.sub(lambda slot: shown(facts[slot[1]]), self.declared.title)

    @cached_property
    def scenes(self) -> dict[str, Path]:
        """The cut's scene files by name, in playing order."""
        numbered, cut = self._numbered_scenes, self.cut
        names = cut.scenes or list(numbered)
        found = {name: numbered.get(name) or self._unnumbered(name) for name in names}
        for index, name in enumerate(names):
            if not found[name].is_file():
                known = ", ".join(numbered)
                raise self.cut_mistake(f"there is no scene `{name}`. Choose from: {known}.", index)
            if name in names[:index]:
                raise self.cut_mistake(f"`{name}` is listed twice.", index)
        for name in cut.chapters.keys() - found.keys():
            raise self.cut_mistake(f"a chapter opens on `{name}`, which this cut leaves out.")
        if cut.chapters and list(cut.chapters) != [names[0], *filter(cut.chapters.get, names[1:])]:
            raise self.cut_mistake(f"list the chapters in playing order, from `{names[0]}` on.")
        return found

    def cut_mistake(self, problem: str, scene: int | None = None) -> FilmError:
        path = self.root / FILM_FILE
        steps = ["cuts", self.cut_name, *(["chapters"] if scene is None else ["scenes", scene])]
        return FilmError(f"{yaml_file.place_of(path, yaml_file.read_tree(path), steps)}: {problem}")

    def joints(self, name: str) -> Joints:
        if name == THUMBNAIL or name not in (order := list(self.scenes)):
            return Joints()
        return self.cut.joints(name, order, list(self._numbered_scenes), self.line_ids)

    def end_card_of(self, scene: str) -> EndCard | None:
        """The brand's card, if this scene is the one that shows it."""
        return self.brand.end_card if self.cut.end_card and self.joints(scene).is_last else None

    def line_ids(self, scene: str) -> list[str]:
        path = self.script_folder / f"{scene}.yaml"
        tree = yaml_file.read_tree(path) if path.is_file() else None
        said = dict(yaml_file.entries(path, tree)).get("say")
        return [f"{scene}.{name}" for name, _ in yaml_file.entries(path, said)]

    @property
    def has_thumbnail(self) -> bool:
        """It is composed for the film's own frame."""
        is_wanted = self.cut.thumbnail and "frame" not in self.cut.framing()
        return is_wanted and self._unnumbered(THUMBNAIL).exists()

    def scene_file(self, name: str) -> Path:
        return self._unnumbered(name) if name == THUMBNAIL else self.scenes[name]

    def _unnumbered(self, name: str) -> Path:
        return self.root / "scenes" / f"{Path(name).name}.py"

    @cached_property
    def _numbered_scenes(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path in sorted((self.root / "scenes").glob("s[0-9]*_*.py"), key=_playing_order):
            if found.setdefault(scene_name(path), path) != path:
                raise InputError(f"{path} and {found[scene_name(path)].name} share a name.")
        if not found:
            raise InputError(f"{self.root / 'scenes'} has no scene, such as s01_opening.py.")
        return found

    def catalogue(self) -> Catalogue:
        return self._catalogue

    @cached_property
    def _catalogue(self) -> Catalogue:
        return catalogue_of(self.root)

    @property
    def measurements(self) -> dict[str, Path]:
        """The scripts by name. A module whose name starts with `_` is a helper."""
        return {path.stem: path for path in sorted((self.root / "measurements").glob("[!_.]*.py"))}

    @property
    def script_folder(self) -> Path:
        return self.root / "assets" / "script"

    @property
    def lesson_folder(self) -> Path:
        return self.root / "assets" / "lesson"

    @property
    def facts_folder(self) -> Path:
        return facts_folder(self.root)

    @property
    def theme_file(self) -> Path:
        return self.root / "assets" / "theme.yaml"


def open_film(
    folder: Path | None, light: bool = False, cut: str = FULL, brand: Path | None = None
) -> Film:
    """As `--film`, `--light`, `--cut` and `--brand` name it."""
    given = read_brand(brand) if brand else None
    film = Film(folder or INSTALLED_FILM, cut_name=cut, given_brand=given)
    return replace(film, light=True) if light else film


def require_film_parts(root: Path) -> None:
    for part in ("scenes", "assets/script", "assets/facts"):
        if not (root / part).is_dir():
            raise InputError(f"{root} is not a film folder: it has no {part}/.")


def facts_folder(root: Path) -> Path:
    return root / "assets" / "facts"


def catalogue_of(root: Path) -> Catalogue:
    """Its defined facts, and the words that its script and its cuts mark as given."""
    folder = root / "assets" / "script"
    # Translations come last, since they quote the English and are not where its words were typed.
    english, translated = sorted(folder.glob("[!.]*.yaml")), sorted(folder.glob("*/[!.]*.yaml"))
    scripts = [*english, *root.glob(FILM_FILE), *translated]
    return Catalogue(facts_folder(root), scripts)


def cut_suffix(cut: str) -> str:
    """What sets a cut's folders apart from the whole film's."""
    return "" if cut == FULL else f"-{cut}"


def _playing_order(path: Path) -> tuple[int, str]:
    """`s6_` comes before `s10_`, and `s06b_` between `s06_` and `s07_`."""
    number = path.stem[1:].partition("_")[0]
    rest = number.lstrip("0123456789")
    return int(number.removesuffix(rest)), rest


def scene_name(path: Path) -> str:
    """`opening` for `s01_opening.py`."""
    return re.sub(r"^s\d[^_]*_", "", path.stem)
