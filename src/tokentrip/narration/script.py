"""Every word that the film shows or speaks, from `assets/script/` and from its cut."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from tokentrip import yaml_file
from tokentrip.errors import FilmError
from tokentrip.facts.fact import Fact
from tokentrip.facts.formula import FormulaError, evaluate
from tokentrip.facts.wording import UnknownValue, spoken
from tokentrip.film_file import FILM_FILE
from tokentrip.film_folder import Film
from tokentrip.narration.line import Line, compose
from tokentrip.narration.page import Page, PageReader, Waiver, Wording, typed_text
from tokentrip.narration.rewording import Rewordings
from tokentrip.narration.template import Cue, Slot
from tokentrip.narration.words import Mention, Words, _approved

RESPELLINGS = "respellings"
FactLookup = Callable[[str], Fact]


class Script:
    """Lines are named `file.name`. A file is read and checked when it is first needed."""

    def __init__(
        self, folder: Path, known_facts: Collection[str], rewordings: Rewordings | None = None
    ) -> None:
        self.folder, self.known_facts = folder, known_facts
        self._rewordings = rewordings
        self.pages: dict[str, Page] = {}
        #: What the cut words otherwise, for each file that has been read.
        self._of_cut: dict[str, Page] = {}
        #: The lines and labels that have been asked for, as `section/file.name`.
        self.looked_at: set[str] = set()
        self._waivers: dict[str, list[Waiver]] = {}
        #: The id of the label that gave each text.
        self.labels: dict[str, str] = {}

    @classmethod
    def of(cls, film: Film, known_facts: Collection[str]) -> Self:
        """As the film's cut has it."""
        is_reworded = film.cut.say or film.cut.show or film.cut.chapters
        rewordings = Rewordings(film.root / FILM_FILE, film.cut_name) if is_reworded else None
        return cls(film.script_folder, known_facts, rewordings)

    def page(self, name: str) -> Page:
        """The error has a row for each of the file's mistakes."""
        if name not in self.pages:
            path = self.folder / f"{name}.yaml"
            if not path.is_file():
                raise FilmError(f"{path} is missing. It holds the words for `{name}`.")
            reader = PageReader(self.known_facts)
            page, self._waivers[name] = reader.read(path)
            own: Page = {"say": {}, "show": {}}
            if self._rewordings:
                own = self._rewordings.of_page(name, page, reader)
            reader.raise_mistakes()
            if name == "chapters" and own["show"]:
                page["show"] = {}
            page["show"] |= own["show"]
            self.pages[name], self._of_cut[name] = page, own
        return self.pages[name]

    def require_no_mistakes(self, names: Iterable[str]) -> None:
        """Of these files, and of any other that the cut rewords."""
        mistakes = []
        for name in dict.fromkeys([*names, *(self._rewordings.pages if self._rewordings else ())]):
            try:
                self.page(name)
            except FilmError as error:
                mistakes += str(error).splitlines()
        if len(mistakes) > 1:
            mistakes.insert(0, f"the script has {len(mistakes)} mistakes:")
        if mistakes:
            raise FilmError("\n".join(mistakes))

    def waivers(self, name: str) -> list[Waiver]:
        self.page(name)
        return self._waivers[name]

    def words(self, label_id: str, fact: FactLookup, **given: Fact) -> Words:
        """A label, in the wording that the facts call for."""
        wording = self.choose("show", label_id, fact)
        parts = list(_fill(wording, fact, given))
        text = "".join(
            part if isinstance(part, str) else part[0].text
            for part in parts
            if not isinstance(part, Cue)
        )
        self.labels[text] = label_id
        return _approved(text, tuple(part[0] for part in parts if isinstance(part, tuple)))

    def line(self, line_id: str, fact: FactLookup) -> Line:
        """A spoken line, in the wording that the facts call for. A dropped one is the film's."""
        wording = self.choose("say", line_id, fact)
        if wording.unsaid:
            raise FilmError(f"{wording.place}: these facts leave the line out. Ask `says` first.")
        line = compose(line_id, _fill(wording, fact, {}), self._respellings)
        own = self.reworded(line_id, fact)
        if own is None or own.unsaid:
            return line
        return compose(line_id, _fill(own, fact, {}), self._respellings).with_cues_of(line)

    def trying(self, line_id: str, wording: Wording, fact: FactLookup) -> Line:
        """The line as it would be, if it were worded so."""
        return compose(line_id, _fill(wording, fact, {}), self._respellings)

    def quoting(self, fact: Fact) -> Line:
        """One fact alone, as a line would say it."""
        return compose(fact.id, [(Mention.of(fact), spoken(fact))], self._respellings)

    def says(self, line_id: str, fact: FactLookup) -> bool:
        """False if the facts call for leaving the line out."""
        return not self.choose("say", line_id, fact).unsaid

    def drops(self, line_id: str, fact: FactLookup) -> bool:
        """Whether the cut skips the line, and with it the beat."""
        own = self.reworded(line_id, fact)
        return own is not None and own.unsaid

    def lines(self, name: str, fact: FactLookup) -> Iterator[Line]:
        """The lines of one file that can be said with these facts."""
        for line_name in self.page(name)["say"]:
            line_id = f"{name}.{line_name}"
            try:
                if self.says(line_id, fact) and not self.drops(line_id, fact):
                    yield self.line(line_id, fact)
            except UnknownValue:
                continue  # an error only if the scene goes on to say it

    def choose(self, section: str, line_id: str, fact: FactLookup) -> Wording:
        page, _, name = line_id.partition(".")
        self.looked_at.add(f"{section}/{line_id}")
        if name not in self.page(page)[section]:
            raise FilmError(f"{self.folder / page}.yaml has no `{name}` under `{section}`.")
        *conditional, otherwise = self.page(page)[section][name]
        return _first_that_holds(conditional, fact) or otherwise

    def reworded(self, line_id: str, fact: FactLookup) -> Wording | None:
        """The cut's own wording of a spoken line, if it has one for these facts."""
        return _first_that_holds(self.cuts_wordings(line_id), fact)

    def cuts_wordings(self, line_id: str) -> list[Wording]:
        page, _, name = line_id.partition(".")
        self.looked_at.add(f"say/{line_id}")
        self.page(page)
        return self._of_cut[page]["say"].get(name, [])

    def as_written(self, page: str) -> dict[str, str]:
        """All that a file and the cut say under each name, by `section/file.name`."""
        return {
            f"{section}/{page}.{name}": repr(
                [
                    [replace(each, place="") for each in choices]
                    for choices in (wordings, self._of_cut[page][section].get(name, []))
                ]
            )
            for section, entries in self.page(page).items()
            for name, wordings in entries.items()
        }

    @cached_property
    def _respellings(self) -> dict[str, str]:
        path = self.folder / f"{RESPELLINGS}.yaml"
        tree = yaml_file.read_tree(path) if path.exists() else None
        return {word: typed_text(path, node) for word, node in yaml_file.entries(path, tree)}


def _first_that_holds(wordings: Iterable[Wording], fact: FactLookup) -> Wording | None:
    for wording in wordings:
        try:
            if wording.when is None or evaluate(wording.when, lambda name: fact(name).value):
                return wording
        except FormulaError as error:
            raise FilmError(f"{wording.place}: {error}") from None
    return None


def _fill(
    wording: Wording, fact: FactLookup, given: Mapping[str, Fact]
) -> Iterator[str | Cue | tuple[Mention, str]]:
    for part in wording.parts:
        if not isinstance(part, Slot):
            yield part
            continue
        try:
            value = fact(part.name) if "." in part.name else given.get(part.name)
            if not isinstance(value, Fact):
                raise FilmError(f"the scene must hand in a fact for {{{part.name}}}.")
            for index in part.indices:
                value = value[index]
            yield Mention.of(value, part.style), spoken(value, part.style)
        except FilmError as error:
            raise type(error)(f"{wording.place}: {error}") from None
