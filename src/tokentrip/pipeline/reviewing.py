"""Lets a film's maker accept or correct what was measured, and remembers what they chose."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import Field, ValidationError

from tokentrip.errors import InputError
from tokentrip.facts.fact import Facts
from tokentrip.facts.formula import evaluate
from tokentrip.facts.record import Schema
from tokentrip.facts.wording import shown
from tokentrip.files import digest, write_json
from tokentrip.film_file import Choice, Review
from tokentrip.options import Option, Options
from tokentrip.output.layout import Layout
from tokentrip.pipeline.measuring import Measured, Unexpected
from tokentrip.progress import Progress

#: `once` leaves a maker in peace who has already seen the same things.
Asking = Literal["never", "once", "again"]


class Chosen(Schema):
    """`choices.json`."""

    #: The values of the review's `of` and `about`, for which alone these choices hold.
    of: Any
    about: Any
    #: Of all that was shown.
    seen_sha256: str
    options: dict[str, Any]
    #: What the command line said for those options. Another value there overrules the choice.
    instead_of: dict[str, Any] = Field(default_factory=dict)

    def usable(self, review: Review, declared: Mapping[str, Option]) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.options.items()
            if name in review.changed_options()
            and (value is None or type(value) is declared[name].type)
        }


def remembered_options(review: Review, options: Options, out: Layout) -> dict[str, Any]:
    """Those that were chosen for the same subject."""
    with suppress(OSError, ValueError):
        chosen = Chosen.model_validate_json(out.choices.read_bytes())
        if chosen.of == options.value_of(review.of):
            usable = chosen.usable(review, options.declared)
            return {name: value for name, value in usable.items() if value is not None}
    return {}


def remember_options(review: Review, options: Options, facts: Facts, out: Layout) -> None:
    """For choices that were made elsewhere than at a terminal."""
    chosen = {n: v for n, v in options.given.items() if n in review.changed_options()}
    if review.about in facts and chosen != remembered_options(review, options, out):
        subject, about = options.value_of(review.of), facts[review.about].value
        made = Chosen(of=subject, about=about, seen_sha256="", options=chosen)
        write_json(out.choices, made.model_dump())


@dataclass
class Reviewing:
    review: Review
    #: As the command line gave them.
    options: Options
    out: Layout
    progress: Progress
    #: Takes the options, and the values that some facts are expected to have.
    measure: Callable[[Options, Mapping[str, Any]], Measured]
    #: The lines of the film's summary.
    summary: Callable[[Facts], list[str]]
    #: Whether the summary has been shown.
    has_asked: bool = False
    _changes: dict[str, Any] = field(default_factory=dict)

    def run(self, asking: Asking) -> Measured:
        earlier = None if asking == "again" else self._earlier()
        if earlier and (measured := self._measure_as_chosen(earlier)):
            if earlier.seen_sha256 == digest(self._lines(measured.facts)):
                return measured
        else:
            self._changes = {}
            measured = self._measure({})
        subject = self.review.of
        is_own = self.options.value_of(subject) != self.options.declared[subject].default
        return (
            self._ask(measured) if asking == "again" or (asking == "once" and is_own) else measured
        )

    def _earlier(self) -> Chosen | None:
        try:
            chosen = Chosen.model_validate_json(self.out.choices.read_bytes())
        except FileNotFoundError:
            return None
        except ValidationError:
            raise InputError(
                f"{self.out.choices} is damaged. Delete it, or choose anew with --ask."
            ) from None
        return chosen if chosen.of == self.options.value_of(self.review.of) else None

    def _measure_as_chosen(self, earlier: Chosen) -> Measured | None:
        """None if the choices turn out to have been about something else."""
        given, declared = self.options.given, self.options.declared
        self._changes = {
            name: value
            for name, value in earlier.usable(self.review, declared).items()
            if given.get(name) in (None, earlier.instead_of.get(name))
        }
        flags = [self.options.flag_of(n) for n, value in self._changes.items() if value is not None]
        try:
            options = self.options.but(**self._changes)
            measured = self.measure(options, {self.review.about: earlier.about})
        except (Unexpected, InputError) as error:
            # An error that opens with the flag of a remembered choice is that choice's fault.
            if isinstance(error, InputError) and not str(error).startswith(tuple(flags)):
                raise
            self.progress.tell(f"Setting {self.out.choices} aside: it is about another result.")
            return None
        if flags:
            kept = f"Keeping your choice of {', '.join(flags)} from {self.out.choices}."
            self.progress.tell(f"{kept} --ask starts afresh.")
        return measured

    def _measure(self, changes: Mapping[str, Any]) -> Measured:
        return self.measure(self.options.but(**changes), {})

    def _ask(self, measured: Measured) -> Measured:
        self.has_asked = True
        while True:
            facts = measured.facts
            self.progress.tell("\n".join(["", *self._lines(facts), ""]))
            choice = self._pick(facts)
            changes = self._changes | self._changes_of(choice, facts)
            try:
                if changes != self._changes:
                    measured = self._measure(changes)
            except InputError as error:
                self.progress.tell(f"That cannot be used: {error}")
                measured = self._measure(self._changes)
                continue
            self._changes = changes
            self._remember(measured.facts, is_settled=choice.settles)
            if choice.settles:
                return measured

    def _pick(self, facts: Facts) -> Choice:
        offered = [
            choice
            for choice in self.review.choices
            if choice.when is None or evaluate(choice.when, lambda name: facts[name].value)
        ]
        numbered = {str(number): choice for number, choice in enumerate(offered, 1)}
        self.progress.tell("\n".join(f"  {n}  {each.label}" for n, each in numbered.items()))
        while (typed := self.progress.ask(f"Choose from 1 to {len(offered)}: ")) not in numbered:
            pass
        return numbered[typed]

    def _changes_of(self, choice: Choice, facts: Facts) -> dict[str, Any]:
        changes = {name: facts[fact_id].value for name, fact_id in choice.sets.items()}
        if name := choice.asks:
            self.progress.tell(f"{self.options.declared[name].help} Enter alone goes back.")
            if not (typed := self.progress.ask(f"{self.options.flag_of(name)}: ")):
                return {}
            changes[name] = typed
        if name := choice.advances:
            changes[name] = (self.options.but(**self._changes).value_of(name) or 0) + 1
        return dict.fromkeys(choice.clears) | changes

    def _lines(self, facts: Facts) -> list[str]:
        lines = self.summary(facts)
        for label, name in self.review.facts.items():
            if fact := facts.get(name):
                texts = list(fact) if isinstance(fact.value, list) else [fact]
                lines += [f"{label}: {shown(text).strip()}" for text in texts if text]
        return lines

    def _remember(self, facts: Facts, is_settled: bool) -> None:
        """A correction is kept at once, so that Ctrl-C at the next question does not lose it."""
        given = self.options.given
        chosen = Chosen(
            of=self.options.value_of(self.review.of),
            about=facts[self.review.about].value,
            seen_sha256=digest(self._lines(facts)) if is_settled else "",
            options=self._changes,
            instead_of={name: given[name] for name in self._changes if name in given},
        )
        write_json(self.out.choices, chosen.model_dump())
