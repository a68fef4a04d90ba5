"""Conditions and slots, worked out from facts of which some may not have been measured yet."""

from collections.abc import Iterable

from tokentrip.facts.fact import Facts
from tokentrip.facts.formula import FormulaError, evaluate, inputs_of
from tokentrip.facts.wording import shown
from tokentrip.narration.template import Part, Slot


def holds(condition: str, facts: Facts) -> bool:
    """False also where it cannot be told."""
    try:
        is_known = all(name in facts for name in inputs_of(condition))
        return is_known and bool(evaluate(condition, lambda name: facts[name].value))
    except FormulaError:
        return False


def filled(parts: Iterable[Part], facts: Facts) -> str:
    """A slot that only a scene can fill keeps its braces."""

    def text_of(slot: Slot) -> str:
        if "." not in slot.name:
            return f"{{{slot.name}}}"
        fact = facts[slot.name]
        for index in slot.indices:
            fact = fact[index]
        return shown(fact, slot.style)

    pieces = (text_of(part) if isinstance(part, Slot) else part for part in parts)
    return "".join(piece for piece in pieces if isinstance(piece, str))
