"""Formulas and conditions: Python expressions over fact ids, run without `eval`."""

import ast
import math
import statistics
from collections.abc import Callable
from functools import cache
from typing import Any

import simpleeval

from tokentrip import syntax

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{f.__name__: f for f in (abs, all, any, len, max, min, round, sorted, sum)},
    "ceil": math.ceil,
    "floor": math.floor,
    "log": math.log,
    "sqrt": math.sqrt,
    "mean": statistics.fmean,
    "median": statistics.median,
    "index": lambda items, item: items.index(item) if item in items else None,
    "zip": lambda *lists: list(zip(*lists, strict=False)),
    "range": lambda *bounds: list(range(*bounds)[: simpleeval.MAX_COMPREHENSION_LENGTH]),
}


class FormulaError(ValueError):
    """The expression cannot be read or computed."""


class _IdsAsNames(ast.NodeTransformer):
    """Reads `route.km` as one name. No other attribute is allowed."""

    def __init__(self) -> None:
        self.ids: dict[str, None] = {}

    def visit_Attribute(self, node: ast.Attribute) -> ast.Name:
        if not isinstance(node.value, ast.Name):
            raise FormulaError(f"`{ast.unparse(node)}` is not a fact id")
        fact_id = f"{node.value.id}.{node.attr}"
        self.ids[fact_id] = None
        return ast.Name(fact_id)


@cache
def _parse(formula: str) -> tuple[ast.expr, tuple[str, ...]]:
    reader = _IdsAsNames()
    try:
        tree = reader.visit(syntax.expression(formula.strip()))
    except (SyntaxError, RecursionError) as error:
        raise FormulaError(f"cannot read `{formula}`: {error.args[0]}") from None
    return tree.body, tuple(reader.ids)


def inputs_of(formula: str) -> tuple[str, ...]:
    return _parse(formula)[1]


def evaluate(formula: str, value_of: Callable[[str], Any]) -> Any:
    """The formula's value, which is null where it does arithmetic on an unknown input."""
    tree, ids = _parse(formula)
    names = {fact_id: value_of(fact_id) for fact_id in ids}
    evaluator = simpleeval.EvalWithCompoundTypes(functions=dict(_FUNCTIONS), names=dict(names))
    try:
        return evaluator.eval(formula, previously_parsed=tree)
    except (TypeError, ArithmeticError, LookupError, ValueError) as error:
        if isinstance(error, TypeError) and any(value is None for value in names.values()):
            return None
        raise FormulaError(f"cannot compute `{formula}`: {error}") from None
    except simpleeval.InvalidExpression as error:
        raise FormulaError(f"cannot compute `{formula}`: {error}") from None
