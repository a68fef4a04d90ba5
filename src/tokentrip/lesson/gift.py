"""The quiz, in Moodle's GIFT format: every question that can mark itself."""

import html
import re

from tokentrip.facts.wording import is_number, shown
from tokentrip.lesson.questions import Lesson, Question

FILE = "quiz.gift"


def quiz(lesson: Lesson) -> list[str]:
    """A paragraph for each question."""
    questions = (question for part in lesson.parts for question in part.questions)
    return [
        f"::{_escaped(question.name)}::[html]{_stem(question, hint)}{{\n{answers}\n}}"
        for question in questions
        for hint, answers in _marking(question)
    ]


def _marking(question: Question) -> list[tuple[str, str]]:
    """A hint and the answers, or nothing if only a teacher can mark it."""
    right = question.answer
    feedback = [f"####{_html(question.why)}"] if question.why else []
    if question.choices:
        # The format's tag also keeps a choice such as %50% from being read as a weight.
        rows = [f"{'~='[each == right.text]}[html]{_html(each)}" for each in question.choices]
        return [("", "\n".join([*rows, *feedback]))]
    if right.is_one_fact and is_number(right.facts[0].value):
        fact = right.facts[0]
        if found := re.fullmatch(r"(−?[0-9,.]+)(%?)", shown(fact, "bare")):
            number = found[1].replace(",", "").replace("−", "-")
            unit = "per cent" if found[2] else shown(fact, "unit")
            hint = f"Type only the number{f' ({unit})' if unit else ''}, as the film gives it."
            return [(hint, "\n".join([f"#{number}:0", *feedback]))]
    return []


def _stem(question: Question, hint: str) -> str:
    quote = question.quote and f"<code>{_html(question.quote)}</code>"
    return "".join(f"<p>{each}</p>" for each in (_html(question.ask), quote, _html(hint)) if each)


def _html(text: str) -> str:
    return _escaped(html.escape(text, quote=False))


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", " ".join(text.splitlines()))
