"""Fills a lesson's wordings from one finished film, which may be a cut, a part or an old one."""

from collections.abc import Sequence
from dataclasses import dataclass

from tokentrip.audit.folder import Folder
from tokentrip.errors import FilmError
from tokentrip.facts.fact import Fact
from tokentrip.facts.formula import FormulaError, evaluate, inputs_of
from tokentrip.facts.wording import Style, shown
from tokentrip.lesson.reading import Condition, LessonFile, Text
from tokentrip.narration.template import Slot
from tokentrip.publishing.beats import Beat
from tokentrip.xml_text import plain

_BETWEEN_ITEMS = " | "


class LeftOut(Exception):
    """This film cannot support it: a line or a fact is missing, or no condition holds."""


@dataclass(frozen=True)
class Filled:
    text: str
    facts: tuple[Fact, ...] = ()
    #: Whether it is one slot and nothing else.
    is_one_fact: bool = False


class Filler:
    def __init__(self, folder: Folder, file: LessonFile) -> None:
        self.folder, self._file = folder, file

    def fact(self, fact_id: str) -> Fact:
        if fact_id in self._file.formulas:
            how, place = self._file.formulas[fact_id]
            value, inputs = self._value(how.formula, place), list(inputs_of(how.formula))
            return Fact(fact_id, value, how.unit, "derived", inputs=inputs, digits=how.digits)
        for facts in (self._file.marked, self.folder.facts):
            if fact_id in facts:
                return facts[fact_id]
        raise LeftOut

    def require(self, condition: Condition | None) -> None:
        if condition and not self._holds(condition.formula, condition.place):
            raise LeftOut

    def beat(self, lines: Sequence[str]) -> Beat:
        """That of the first of these lines which the film has."""
        for line in lines:
            for beat in self.folder.beats.beats:
                if beat.line == line:
                    return beat
        raise LeftOut

    def fill(self, text: Text) -> Filled:
        wording = next((w for w in text if not w.when or self._holds(w.when, w.place)), None)
        if wording is None or wording.unsaid:
            raise LeftOut
        pieces, facts = [], []
        try:
            for part in wording.parts:
                if isinstance(part, Slot):
                    facts.append(self._slot(part))
                    pieces.append(_written(facts[-1], part.style))
                else:
                    pieces.append(str(part))
        except FilmError as error:
            raise FilmError(f"{wording.place}: {error}") from None
        whole = plain(" ".join("".join(pieces).split("\n")))
        return Filled(whole, tuple(facts), len(pieces) == len(facts) == 1)

    def fill_or_empty(self, text: Text) -> Filled:
        try:
            return self.fill(text)
        except LeftOut:
            return Filled("")

    def optional(self, text: Text) -> str:
        return self.fill_or_empty(text).text

    def each(self, texts: Sequence[Text]) -> list[str]:
        return list(filter(None, map(self.optional, texts)))

    def _slot(self, slot: Slot) -> Fact:
        fact = self.fact(slot.name)
        for index in slot.indices:
            if fact.value is not None:
                fact = fact[index]
        if fact.value is None:
            raise LeftOut
        return fact

    def _holds(self, formula: str, place: str) -> bool:
        try:
            return bool(self._value(formula, place))
        except LeftOut:
            return False

    def _value(self, formula: str, place: str) -> object:
        try:
            return evaluate(formula, lambda fact_id: self.fact(fact_id).value)
        except FormulaError as error:
            raise FilmError(f"{place}: {error}") from None


def _written(fact: Fact, style: Style) -> str:
    if isinstance(fact.value, list) and style != "source":
        return _BETWEEN_ITEMS.join(shown(item, style) for item in fact)
    return shown(fact, style)
