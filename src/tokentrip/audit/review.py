"""`review.html`: one file that holds its own data, code and fonts, and fetches only the film."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import jinja2

from tokentrip.audit.captions import read_cues
from tokentrip.audit.figures import Figure, Part, figures
from tokentrip.audit.folder import Folder
from tokentrip.audit.report import excerpt
from tokentrip.audit.table import table
from tokentrip.audit.views import View, best_time, lead, views
from tokentrip.facts.fact import Fact
from tokentrip.facts.record import Record
from tokentrip.output.layout import CAPTIONS, PAGE, TABLE
from tokentrip.rendering.quality import Quality
from tokentrip.web_page import inlined

TEMPLATES = Path(__file__).with_name("page")
_SCRIPTS = ("elements.js", "chain.js", "player.js", "list.js", "review.js")
_LONGEST_VALUE, _LONGEST_ITEM = 700, 520
_FIRST_WITH_SIGHTS = 3  # of the ledger's formats


def files(folder: Folder) -> dict[str, str]:
    return {PAGE: page(folder), TABLE: table(figures(folder))}


def page(folder: Folder, base: str = "") -> str:
    """`base` is the folder's URL, for a page that is kept somewhere else."""
    script = "\n".join(map(_read, _SCRIPTS))
    environment = jinja2.Environment(autoescape=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    ledger = folder.ledger
    return environment.from_string(_read(PAGE)).render(
        title=ledger.title,
        frame=ledger.frame,
        accepted_faults=ledger.accepted_faults,
        waivers=ledger.waivers,
        data=_data(folder),
        base=base,
        **inlined(script, _read("review.css"), ledger.theme, ledger.frame),
    )


def _read(name: str) -> str:
    return (TEMPLATES / name).read_text("utf-8")


def _data(folder: Folder) -> dict[str, Any]:
    found = figures(folder)
    facts = _behind(found, folder)
    return {
        "fps": (folder.ledger.quality or Quality.HD).fps,
        "estimated": folder.ledger.schema_version < _FIRST_WITH_SIGHTS,
        "scenes": [scene.model_dump() for scene in folder.ledger.scenes],
        "captions": [[cue.start, cue.end, cue.text] for cue in read_cues(folder, CAPTIONS[1])],
        "figures": [_figure(each, folder) for each in found],
        "facts": {fact.id: fact_for_page(fact) for fact in facts},
        "records": {name: record_for_page(folder.record(name)) for name in folder.record_names},
    }


def _behind(found: Sequence[Figure], folder: Folder) -> list[Fact]:
    """The facts that the figures show, or rest on."""
    ids = [figure.fact.id for figure in found]
    ids += [entry.origin.partition("/")[0] for entry in folder.ledger.entries if entry.origin]
    for fact_id in ids:
        ids += [each for each in folder.facts[fact_id].inputs or () if each not in ids]
    return [folder.facts[fact_id] for fact_id in dict.fromkeys(ids)]


def _figure(figure: Figure, folder: Folder) -> dict[str, Any]:
    own = [views(part, folder.ledger.entries) for part in figure.parts]
    parts = list(map(_part, figure.parts, own))
    return {
        "scene": figure.scene,
        "fact": figure.fact.id,
        "lead": lead(figure, own),
        "parts": parts,
    }


def _part(part: Part, own: list[View]) -> dict[str, Any]:
    counters = [entry.origin or "" for entry in part.entries if entry.counter]
    fields = {
        "item": part.fact.item,
        "text": part.text,
        "value": excerpt(part.fact.value, _LONGEST_ITEM) if part.fact.item else None,
        "views": [{"how": view.how, "text": view.text, **dict(view.sight)} for view in own],
        "speech": part.spans("speech"),
        "counters": list(dict.fromkeys(counters)),
    }
    always = {"rank": part.rank, "seek": best_time(part, own)}
    return always | {key: each for key, each in fields.items() if each}


def fact_for_page(fact: Fact) -> dict[str, Any]:
    """Values travel as text, so that a browser rounds nothing and a huge array costs little."""
    entry = fact.to_json() | {"value": excerpt(fact.value, _LONGEST_VALUE)}
    if shape := " × ".join(f"{length:,}" for length in _lengths(fact.value)):
        entry["shape"] = shape
    if fact.source and re.match(r"https?://", fact.source["url"]):
        entry["link"] = fact.source["url"]
    return entry


def _lengths(value: object) -> Iterator[int]:
    """As far down as the rows are all of one length."""
    rows: list[Any] = [value]
    while all(isinstance(row, list) for row in rows) and len({len(row) for row in rows}) == 1:
        yield len(rows[0])
        rows = [item for row in rows for item in row]


def record_for_page(record: Record) -> dict[str, Any]:
    shown = record.model_dump(include={"script", "script_sha256", "created", "libraries", "load"})
    return shown | {"models": list(record.models.items())}
