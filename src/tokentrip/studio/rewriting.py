"""Tries new words for a line or a label by the script's own rules, before any file is touched."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tokentrip.errors import FilmError, InputError
from tokentrip.facts import marked
from tokentrip.facts.fact import Fact, Facts
from tokentrip.film_file import FILM_FILE
from tokentrip.film_folder import Film
from tokentrip.narration import template
from tokentrip.narration.line import Line
from tokentrip.narration.page import Wording
from tokentrip.narration.rewording import Rewordings
from tokentrip.narration.script import Script
from tokentrip.studio import file_changes, yaml_text
from tokentrip.studio.file_changes import Change
from tokentrip.studio.filling import filled
from tokentrip.studio.wordings import SAY, Typed

LONGEST = 2000
_OWN_SLOT = re.compile(r"\{([a-z][a-z0-9_]*)[\[:}]")


@dataclass(frozen=True)
class Rewrite:
    change: Change
    #: With its slots filled.
    shown: str
    mistakes: list[str]
    #: If it is one that the voice would say.
    line: Line | None = None


def rewrite(film: Film, facts: Facts, typed: Typed, text: str) -> Rewrite:
    text = " ".join(text.split()) if typed.section == SAY else text.strip()
    if len(text) > LONGEST:
        raise InputError(f"That has {len(text):,} characters. The limit is {LONGEST:,}.")
    if not text.replace("\n", "").replace("\u00a0", "").isprintable():
        raise InputError("That holds a control character, which cannot be shown or said.")
    before = file_changes.read(typed.file).text
    after = yaml_text.with_text(before, typed.steps, text)
    change = Change.between(f"the change to {typed.id}", typed.file, before, after)
    try:
        parts = template.parse(text, facts, "")
        shown = filled(parts, _with_marked(facts, text)) if typed.is_used else text
    except FilmError as error:
        return Rewrite(change, "", [row.removeprefix(": ") for row in str(error).splitlines()])
    found = _mistakes(film, facts, typed, after) - _mistakes(film, facts, typed, before)
    handed_in = set(_OWN_SLOT.findall(typed.text))
    mistakes = [
        *([] if shown.strip() else ["There are no words."]),
        *found,
        *(
            f"`{{{name}}}` is not a fact's id, which has the form area.name."
            for name in _OWN_SLOT.findall(text)
            if name not in handed_in
        ),
    ]
    if typed.file.name != FILM_FILE:  # a cut's wording may leave cues out
        kept = [part for part in parts if isinstance(part, template.Cue)]
        cues = (template.Cue(name) for name in re.findall(r"<([a-z_]+)>", typed.text))
        if lost := [f"<{cue.name}>" for cue in cues if cue not in kept]:
            mistakes = [f"Keep {', '.join(lost)}: the picture waits for the word after it."]
    if mistakes or typed.section != SAY or not typed.is_used:
        return Rewrite(change, shown, mistakes)
    script, known = Script.of(film, facts), _with_marked(facts, text)
    return Rewrite(
        change, shown, [], script.trying(typed.id, Wording(None, parts, ""), known.__getitem__)
    )


def _with_marked(facts: Facts, text: str) -> Facts:
    words = map(marked.marked_words, re.findall(marked.MARK, text))
    own = (Fact(marked.marked_id(each), each, "text", "given") for each in words)
    return Facts(facts | {fact.id: fact for fact in own})


def _mistakes(film: Film, facts: Facts, typed: Typed, source: str) -> Counter[str]:
    """Of the wording's script file, if the file that holds the wording had this text."""
    page = typed.id.partition(".")[0]
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file in (film.script_folder / f"{page}.yaml", film.root / FILM_FILE):
            text = source if file == typed.file else file_changes.read(file).text
            (folder / file.name).write_text(text, "utf-8", newline="")
        has_cut = film.cut_name in film.declared.cuts
        cut = Rewordings(folder / FILM_FILE, film.cut_name) if has_cut else None
        try:
            Script(folder, facts, cut).page(page)
        except FilmError as error:
            return Counter(
                row.partition(".yaml:")[2].partition(": ")[2] for row in str(error).splitlines()
            )
    return Counter()
