"""Reads one YAML file of a lesson by the script's rules, and gathers all its mistakes."""

import difflib
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import yaml

from tokentrip import yaml_file
from tokentrip.errors import FilmError
from tokentrip.facts.catalogue import FACT_ID
from tokentrip.facts.fact import Fact, unknown_fact
from tokentrip.facts.formula import FormulaError, inputs_of
from tokentrip.facts.marked import marked_id, marked_in
from tokentrip.facts.record import Schema
from tokentrip.lesson.source import Source
from tokentrip.narration.page import PageReader, Wording, typed_text
from tokentrip.narration.template import Slot

#: Its wordings in order. The first whose condition holds is used.
Text = list[Wording]
Fields = dict[str, yaml.Node]


class Formula(Schema):
    formula: str
    unit: str | None = None
    digits: int | None = None


@dataclass(frozen=True)
class Condition:
    formula: str
    place: str


class LessonFile:
    """`top` has its entries. `facts` among them defines further facts, for this file alone."""

    def __init__(self, source: Source, name: str, needed: Collection[str], others: Collection[str]):
        self.path, self._lines = source.files[name], source.names.lines
        tree = yaml_file.read_tree(self.path)
        self.top = self.fields(tree, needed, [*others, "facts"])
        self.marked = {
            marked_id(words): Fact(marked_id(words), words, "text", "given")
            for words in marked_in(self.path)
        }
        self.formulas: dict[str, tuple[Formula, str]] = {}
        self._known = {*source.names.facts}
        self._reader = PageReader(self._known)
        for fact_id, node in self.entries(self.top.get("facts")):
            with self.noting():
                self._define(fact_id, node)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """A mistake ends the block, and reading goes on after it."""
        with self._reader.noting():
            yield

    def raise_mistakes(self) -> None:
        self._reader.raise_mistakes()

    def mistake(self, node: yaml.Node | None, problem: str) -> FilmError:
        return FilmError(f"{yaml_file.where(self.path, node) if node else self.path}: {problem}")

    def entries(self, node: yaml.Node | None) -> list[tuple[str, yaml.Node]]:
        return list(yaml_file.entries(self.path, node))

    def fields(
        self, node: yaml.Node | None, needed: Collection[str], others: Collection[str]
    ) -> Fields:
        found, known = dict(self.entries(node)), [*needed, *others]
        for key, _ in node.value if node else ():
            if key.value not in known:
                advice = _nearest(str(key.value), known) or f" Use: {', '.join(known)}."
                raise self.mistake(key, f"there is no key `{key.value}`.{advice}")
        for name in needed:
            if name not in found:
                raise self.mistake(node, f"`{name}` is missing.")
        return found

    def text(self, node: yaml.Node | None) -> Text:
        wordings = self._reader.wordings(self.path, node) if node else []
        for wording in wordings:
            with self.noting():
                _check(wording, is_last=wording is wordings[-1])
        return wordings

    def texts(self, node: yaml.Node | None) -> list[Text]:
        return [self.text(each) for each in _items(node)]

    def condition(self, node: yaml.Node | None) -> Condition | None:
        if node is None:
            return None
        formula = typed_text(self.path, node)
        self._require_inputs(formula, node)
        return Condition(formula, yaml_file.where(self.path, node))

    def fact_id(self, fact_id: str, node: yaml.Node) -> str:
        if fact_id not in self._known:
            raise self.mistake(node, unknown_fact(fact_id, self._known))
        return fact_id

    def lines(self, node: yaml.Node | None) -> list[str]:
        """Lines of the script. One that only an earlier release had is marked `old:`."""
        lines = []
        for item in _items(node):
            line = typed_text(self.path, item)
            if not line.startswith("old:") and line not in self._lines:
                near = _nearest(line, self._lines)
                raise self.mistake(item, f"the script has no line `{line}`.{near}")
            lines.append(line.removeprefix("old:"))
        return lines

    def count(self, node: yaml.Node | None, usual: int) -> int:
        if node is None:
            return usual
        typed = typed_text(self.path, node)
        if not re.fullmatch("[0-9]{1,2}", typed):
            raise self.mistake(node, f"expected a whole number from 0 to 99, not `{typed}`.")
        return int(typed)

    def _define(self, fact_id: str, node: yaml.Node) -> None:
        if not re.fullmatch(FACT_ID, fact_id) or fact_id in self._known:
            raise self.mistake(node, f"`{fact_id}` must be a new id, of the form `area.name`.")
        defined = yaml_file.validated(self.path, node, Formula)
        if not self._require_inputs(defined.formula, node):
            raise self.mistake(node, "a formula needs at least one fact as its input.")
        self._known.add(fact_id)
        self.formulas[fact_id] = defined, yaml_file.where(self.path, node)

    def _require_inputs(self, formula: str, node: yaml.Node) -> list[str]:
        try:
            return [self.fact_id(fact_id, node) for fact_id in inputs_of(formula)]
        except FormulaError as error:
            raise self.mistake(node, str(error)) from None


def _check(wording: Wording, is_last: bool) -> None:
    if wording.when is None and not is_last:
        raise FilmError(f"{wording.place}: only the last wording can go without a `when`.")
    for cue in wording.cues:
        raise FilmError(f"{wording.place}: a lesson is not spoken, so it has no cue <{cue.name}>.")
    for part in wording.parts:
        if isinstance(part, Slot) and "." not in part.name:
            raise FilmError(f"{wording.place}: `{part.name}` is no fact id, such as `area.name`.")


def _items(node: yaml.Node | None) -> list[yaml.Node]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else [node] if node else []


def _nearest(typed: str, known: Collection[str]) -> str:
    near = difflib.get_close_matches(typed, list(known), n=1)
    return f" Did you mean `{near[0]}`?" if near else ""
