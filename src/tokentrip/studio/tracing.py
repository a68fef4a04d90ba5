"""A figure's kind, value and chain, and the facts that a line can use."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from tokentrip.audit.report import excerpt
from tokentrip.audit.review import fact_for_page, record_for_page
from tokentrip.errors import FilmError, InputError
from tokentrip.facts.fact import Fact, Facts
from tokentrip.facts.marked import is_marked
from tokentrip.facts.record import Record
from tokentrip.facts.wording import shown

_BRIEF = 60


def traced(fact_id: str, item: str, facts: Facts, records: Mapping[str, Record]) -> dict[str, Any]:
    try:
        fact = facts[fact_id].at(item)
    except ValueError:
        raise InputError(f"{fact_id} has no item `{item}`.") from None
    record = records.get(PurePosixPath(fact.record or "").stem)
    return {
        "id": fact_id,
        "item": item,
        "text": _brief(fact),
        "fact": fact_for_page(fact),
        "record": record and record_for_page(record),
        "inputs": [_listed(facts[each]) for each in fact.inputs or ()],
    }


def offered(facts: Facts) -> list[dict[str, Any]]:
    return [_listed(facts[name]) for name in sorted(facts) if not is_marked(name)]


def _listed(fact: Fact) -> dict[str, Any]:
    return {"id": fact.id, "text": _brief(fact), "kind": fact.kind, "likely": fact.likely}


def _brief(fact: Fact) -> str:
    if isinstance(fact.value, list):
        return f"{len(fact.value):,} items"
    with suppress(FilmError):
        return shown(fact, "short")
    return excerpt(fact.value, _BRIEF)
