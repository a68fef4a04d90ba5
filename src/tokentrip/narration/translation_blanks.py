"""Starts or updates a translation, by adding a blank for all that it lacks."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import get_args

from tokentrip import yaml_file
from tokentrip.facts.languages import Language
from tokentrip.facts.localised import Form
from tokentrip.film_folder import Film
from tokentrip.narration.script import Script
from tokentrip.narration.translation_files import LANGUAGE_FILE, MirrorFile, Original, originals
from tokentrip.narration.translation_terms import LanguageFile, Term, terms_needed
from tokentrip.yaml_growth import GrowingFile

_LINES_HEAD = "# Put each `english` into {name} as its `text`, with the same {{slots}}.\n"
_LANGUAGE_HEAD = """\
# Who made the {name} captions, and their terms. tokentrip's docs/captions.md explains each key.
model_translated: false
"""


@dataclass
class Update:
    folder: Path
    added: int = 0
    #: How many wordings and terms are blank, with those that were added.
    blank: int = 0
    #: The wordings whose English is gone, each after its file and keys.
    spare: list[str] = field(default_factory=list)


def add_blanks(film: Film, language: Language) -> Update:
    """For every cut. What is there stays as it is, and after a mistake no file has changed."""
    definitions = film.catalogue().definitions
    english: dict[object, Original] = {}
    for cut in film.cut_names:
        version = replace(film, cut_name=cut)
        script = Script.of(version, definitions)
        script.require_no_mistakes(version.scenes)
        for each in originals(script, version.scenes, cut):
            english.setdefault((each.file, each.steps, each.when, each.english), each)
    update, needed = Update(film.script_folder / language.code), list(english.values())
    files = _with_lines(update, needed, language)
    files.append(_with_terms(update, terms_needed(needed, definitions), language))
    for file in files:
        file.save()
    return update


def _with_lines(update: Update, english: list[Original], language: Language) -> list[GrowingFile]:
    read = cache(MirrorFile)
    head = _LINES_HEAD.format(name=language.name)
    files = {name: GrowingFile(update.folder / name, head) for name in {o.file for o in english}}
    for original in english:
        mirrors = read(update.folder / original.file).mirrors(original.steps)
        own = [each for each in mirrors if each.is_of(original)]
        update.blank += not any(each.text for each in own)
        if not own:
            when = {"when": original.when} if original.when else {}
            files[original.file].add(
                original.steps, [when | {"english": original.english, "text": ""}]
            )
            update.added += 1
    for name in sorted(files):
        file = read(update.folder / name)
        for steps in file.lines:
            here = [each for each in english if (each.file, each.steps) == (name, steps)]
            stale = (each for each in file.mirrors(steps) if not any(map(each.is_of, here)))
            update.spare += [": ".join([name, *steps, each.english]) for each in stale]
    return list(files.values())


def _with_terms(update: Update, terms: list[Term], language: Language) -> GrowingFile:
    path = update.folder / LANGUAGE_FILE
    tree = yaml_file.read_tree(path) if path.is_file() else None
    declared = yaml_file.validated(path, tree, LanguageFile)
    file = GrowingFile(path, _LANGUAGE_HEAD.format(name=language.name))
    forms = [
        form for form in get_args(Form) if form in {*language.locale.plural_form.tags, "other"}
    ]
    for term in terms:
        update.blank += not term.is_in(declared)
        if not file.has(term.steps):
            file.add(term.steps, dict.fromkeys(forms, "") if term.steps[0] == "units" else "")
            update.added += 1
    return file
