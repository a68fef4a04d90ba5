"""What the page shows of a question, from the facts that have arrived so far."""

from contextlib import suppress
from typing import Any

from tokentrip.errors import FilmError
from tokentrip.facts.fact import Fact, Facts
from tokentrip.facts.wording import shown
from tokentrip.narration import template
from tokentrip.options import Options
from tokentrip.studio.filling import filled, holds
from tokentrip.studio.studio_file import Odds, Question

_BARS = 6


def described(question: Question, options: Options, facts: Facts) -> dict[str, Any]:
    def value(fact_id: str | None) -> Any:
        return facts[fact_id].value if fact_id and fact_id in facts else None

    answer, key_word = question.answer, question.key_word
    cautions = [
        {"text": text, "better": value(each.better)}
        for each in question.cautions
        if holds(each.when, facts) and (text := _text(each.text, facts))
    ]
    return {
        "declared": question.model_dump(exclude={"odds", "cautions", "samples"}),
        "asked": options.given.get(question.option),
        "usual": options.declared[question.option].default,
        "answer": value(answer.fact),
        "own_answer": options.given.get(answer.option),
        "can_correct": not (answer.unless and holds(answer.unless, facts)),
        "is_confirmed": value(question.confirm.fact) if question.confirm else None,
        "key_word": key_word and (value(key_word.fact) or options.given.get(key_word.option)),
        "has_odds": question.odds is not None,
        "odds": question.odds and _odds(question.odds, facts),
        "samples": [
            {"label": label, "texts": _texts(facts[name]) if name in facts else None}
            for label, name in question.samples.items()
        ],
        "cautions": cautions,
    }


def _text(typed: str, facts: Facts) -> str | None:
    with suppress(FilmError):
        return filled(template.parse(typed, facts, ""), facts)
    return None


def _texts(fact: Fact) -> list[str]:
    items = list(fact) if isinstance(fact.value, list) else [fact]
    return [shown(each) for each in items if each.value not in (None, "")]


def _odds(odds: Odds, facts: Facts) -> dict[str, Any] | None:
    if not {odds.after, odds.names, odds.values, odds.name, odds.value} <= facts.keys():
        return None
    own = facts[odds.name], facts[odds.value]
    rows = list(zip(facts[odds.names], facts[odds.values], strict=False))[:_BARS]
    if own[0].value not in [name.value for name, _ in rows]:
        rows[-1:] = [own]
    return {
        "title": _text(odds.title, facts),
        "after": shown(facts[odds.after]),
        "figure": shown(own[1]),
        "caption": _text(odds.caption, facts),
        "rows": [
            {
                "name": shown(name),
                "text": shown(value),
                "value": value.value,
                "is_own": name.value == own[0].value,
            }
            for name, value in rows
        ],
    }
