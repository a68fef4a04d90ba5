"""`studio.yaml`: which of a film's options and facts the studio puts before its maker."""

from pydantic import Field

from tokentrip import yaml_file
from tokentrip.errors import FilmError
from tokentrip.facts.fact import unknown_fact
from tokentrip.facts.formula import inputs_of
from tokentrip.facts.record import Schema
from tokentrip.film_file import Condition, Name
from tokentrip.film_folder import STUDIO_FILE, Film
from tokentrip.narration import template


class Confirming(Schema):
    #: It takes the answer's text.
    option: Name
    fact: str


class Chosen(Schema):
    """A fact, and the option that overrules it."""

    fact: str
    option: Name
    unless: Condition | None = None


class Odds(Schema):
    title: str
    after: str
    names: str
    values: str
    #: The name and the value that stand out, also where they are not among the rest.
    name: str
    value: str
    caption: str


class Caution(Schema):
    when: Condition
    text: str
    #: A fact that holds a better key word, or null.
    better: str | None = None


class Question(Schema):
    option: Name
    invitation: str = ""
    examples: list[str] = Field(default_factory=list)
    #: What is run before any film is made, in order, each with words for the wait.
    measurements: dict[str, str] = Field(default_factory=dict)
    answer: Chosen
    confirm: Confirming | None = None
    key_word: Chosen | None = None
    odds: Odds | None = None
    #: Fact ids, by their labels.
    samples: dict[str, str] = Field(default_factory=dict)
    #: An integer option whose next value gives other samples.
    resample: Name | None = None
    cautions: list[Caution] = Field(default_factory=list)

    def fact_ids(self) -> list[str]:
        odds, named = self.odds, (self.answer, self.confirm, self.key_word)
        conditions = [self.answer.unless or "True", *(each.when for each in self.cautions)]
        return [
            *(each.fact for each in named if each),
            *([odds.after, odds.names, odds.values, odds.name, odds.value] if odds else []),
            *self.samples.values(),
            *(each.better for each in self.cautions if each.better),
            *(name for condition in conditions for name in inputs_of(condition)),
        ]


class StudioFile(Schema):
    format: int = Field(default=1, ge=1, le=1)
    question: Question | None = None


def read_question(film: Film) -> Question | None:
    """A film with no such file is asked about what its `summary.review` names, if anything."""
    path = film.root / STUDIO_FILE
    if not path.is_file():
        return _from_review(film)
    question = yaml_file.validated(path, yaml_file.read_tree(path), StudioFile).question
    if question:
        known = film.catalogue().definitions
        for fact_id in question.fact_ids():
            if fact_id not in known:
                raise FilmError(f"{path}: {unknown_fact(fact_id, known)}")
        odds = [question.odds.title, question.odds.caption] if question.odds else []
        for text in (*odds, *(each.text for each in question.cautions)):
            template.parse(text, known, str(path))
        named = (question, question.answer, question.confirm, question.key_word)
        for option in filter(None, [*(each.option for each in named if each), question.resample]):
            if option not in film.declared.options:
                raise FilmError(f"{path}: film.yaml declares no option `{option}`.")
    return question


def _from_review(film: Film) -> Question | None:
    review = film.declared.summary.review
    corrections = [each.asks for each in review.choices if each.asks] if review else []
    if not (review and corrections):
        return None
    return Question(
        option=review.of,
        answer=Chosen(fact=review.about, option=corrections[0]),
        samples=review.facts,
        resample=next((each.advances for each in review.choices if each.advances), None),
    )
