"""Checks that each text in the ledger is its fact, rightly rounded."""

import re
from functools import cache

from tokentrip.audit.folder import Folder
from tokentrip.audit.report import Check, excerpt, stamp
from tokentrip.audit.rounding import after_number, is_fair
from tokentrip.errors import FilmError
from tokentrip.facts.fact import Fact
from tokentrip.facts.wording import is_number, shown
from tokentrip.publishing.ledger import Entry

_SLACK = 0.25


def check_entries(folder: Folder) -> Check:
    ledger, part = folder.ledger, cache(folder.part)
    used = {entry.fact for entry in ledger.entries}
    check = Check(name="ledger", scope=f"{len(ledger.entries):,} entries of {len(used)} facts")
    check.notes += [f"accepted by the maker: {fault}" for fault in ledger.accepted_faults]
    check.notes += [f"waived: {each.fault}. Reason: {each.reason}" for each in ledger.waivers]
    if ledger.brand.end_card and ledger.brand.end_card.text:
        check.notes.append(f"the end card's words are the maker's: {ledger.brand.end_card.text}")
    is_ours = folder.is_of_this_release
    for entry in ledger.entries:
        try:
            problem = _misshown(entry, part(entry.fact, entry.item), is_ours)
            if not is_number(folder.counter_start(entry)):
                problem = f"counts from {entry.origin}, which is not a number."
        except FilmError as error:
            problem = str(error)
        except (ArithmeticError, ValueError):
            problem = "has a value or a count of digits that cannot be shown."
        if not is_within_its_scene(entry, folder):
            problem = f"has times outside the scene `{entry.scene}`."
        elif not _is_seen_while_drawn(entry):
            problem = "is said to be in view at a time when it is not drawn."
        if problem:
            check.fail(entry.fact + entry.item, f"at {stamp(entry.start)}, {problem}")
    return check


def is_within_its_scene(entry: Entry, folder: Folder) -> bool:
    return any(
        scene.start - _SLACK <= entry.start <= entry.end <= scene.end + _SLACK
        for scene in folder.scenes_by_name.get(entry.scene, ())
    )


def _is_seen_while_drawn(entry: Entry) -> bool:
    if entry.sight is None:
        return True
    times = [entry.sight.best, *(time for span in entry.sight.in_view for time in span)]
    return entry.channel == "screen" and entry.start <= min(times) and max(times) <= entry.end


def _misshown(entry: Entry, fact: Fact, is_of_this_release: bool) -> str | None:
    due = "" if entry.chart else shown(fact, entry.style)
    if entry.text != due and (is_of_this_release or not _means_the_same(entry, due, fact)):
        return f"reads {excerpt(entry.text)}, but its value reads {excerpt(due)}."
    if entry.chart or entry.style in ("source", "unit") or not is_number(fact.value):
        return None
    is_whole = entry.style == "ordinal" or fact.unit in ("id", "year")
    value, digits = (round(fact.value), None) if is_whole else (fact.value, fact.digits)
    number = entry.text.removesuffix(shown(fact, "unit"))  # a unit may itself be "million words"
    if not is_fair(number if entry.style == "" else entry.text, value, fact.unit, digits):
        return f"reads {excerpt(entry.text)}, which is not a fair rounding of {fact.value}."
    return None


def _means_the_same(entry: Entry, due: str, fact: Fact) -> bool:
    """Another release may round, space, mark or cut otherwise. Its rounding is checked next."""
    if entry.chart:
        return False
    if is_number(fact.value) and entry.style != "source":
        unit, units = after_number(entry.text), (after_number(due), fact.unit or "")
        return _letters(unit).removesuffix("s") in {_letters(u).removesuffix("s") for u in units}
    if entry.style == "short" and entry.text.endswith("…"):
        return _letters(str(fact.value)).startswith(_letters(entry.text))
    return _letters(entry.text) in (_letters(due), _letters(str(fact.value)))


def _letters(text: str) -> str:
    return re.sub(r"‹[0-9A-F ]+›|[\s␣↵⇥…]", "", text)
