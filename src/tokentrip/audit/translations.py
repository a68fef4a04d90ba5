"""Holds each translation's figures to their facts, to the voice and to its captions."""

from collections.abc import Iterable, Iterator

from tokentrip.audit.captions import mismatches, read_cues
from tokentrip.audit.entries import is_within_its_scene
from tokentrip.audit.folder import Folder, Unreadable
from tokentrip.audit.localised_reading import is_fair_in
from tokentrip.audit.report import Check, excerpt, stamp
from tokentrip.errors import FilmError, InputError
from tokentrip.facts.languages import Language
from tokentrip.facts.localised import NUMBER, Terms, localised
from tokentrip.facts.marked import is_marked
from tokentrip.facts.wording import is_number
from tokentrip.narration.template import is_digit
from tokentrip.output.layout import LEDGER, TRANSLATED_CAPTIONS, translated_captions
from tokentrip.publishing.ledger import Entry, Translated
from tokentrip.publishing.subtitles import vtt


def check_translations(folder: Folder) -> list[Check]:
    """One check, or none for a folder with no translated captions."""
    listed = folder.ledger.translations
    present = {p.name for r in folder.roots for each in TRANSLATED_CAPTIONS for p in r.glob(each)}
    if not (listed or present):
        return []
    counts = (
        f"{sum(any(map(is_digit, entry.text)) for entry in each.entries)} figures in {code}"
        for code, each in listed.items()
    )
    check = Check(name="translations", scope=", ".join(counts) or "none in the ledger")
    for name in sorted(present - {name for code in listed for name in translated_captions(code)}):
        check.fail(name, "is not in the ledger, so nothing vouches for its figures.")
    for code, translated in listed.items():
        try:
            _check_one(check, folder, Language.named(code), translated)
        except InputError:
            check.fail(LEDGER, f"has a translation into `{code}`, which is no known language.")
    return [check]


def _check_one(check: Check, folder: Folder, language: Language, translated: Translated) -> None:
    credit, entries = translated.credit.told(language), translated.entries
    check.notes.append(credit)
    if own := ", ".join(dict.fromkeys(_own_words(folder, translated))):
        check.notes.append(f"{language.code}: these are in the translator's words: {own}")
    for entry in entries:
        if problem := _miswritten(entry, folder, language, translated.terms):
            subject = entry.fact + entry.item
            check.fail(subject, f"at {stamp(entry.start)} in {language.code}, {problem}")
    said = _slots(entry for entry in folder.ledger.entries if entry.channel == "speech")
    written = _slots(entries)
    for scene, subject, _ in sorted(said - written):
        check.fail(subject, f"is said in `{scene}`, but {language.code} lacks it there.")
    for scene, subject, _ in sorted(written - said):
        check.fail(subject, f"is not said in `{scene}`, but {language.code} has it there.")
    number_word = language.number_word(translated.terms.number_words)
    heads = "", vtt([], credit).strip()
    for name, head in zip(translated_captions(language.code), heads, strict=True):
        try:
            for problem in mismatches(read_cues(folder, name, [head]), entries, number_word):
                check.fail(name, problem)
        except Unreadable as error:
            check.fail(name, error.problem)


def _miswritten(entry: Entry, folder: Folder, language: Language, terms: Terms) -> str | None:
    if not is_within_its_scene(entry, folder):
        return f"has times outside the scene `{entry.scene}`."
    try:
        fact, reads = folder.part(entry.fact, entry.item), f"reads {excerpt(entry.text)}"
        is_figure = is_number(fact.value) and entry.style not in ("source", "unit")
        if is_figure and not is_fair_in(entry.text, fact, entry.style, language.locale, terms):
            return f"{reads}, which is not a fair rounding of {fact.value}."
        due = localised(fact, entry.style, language.locale, terms)
    except FilmError as error:
        return str(error)
    except (ArithmeticError, ValueError):
        return "has a value or a count of digits that cannot be shown."
    # Another release may round a figure otherwise.
    if entry.text != due and (folder.is_of_this_release or not is_figure):
        return f"{reads}, but its value reads {excerpt(due)}."
    return None


def _slots(entries: Iterable[Entry]) -> set[tuple[str, str, str]]:
    return {(e.scene, e.fact + e.item, e.style) for e in entries if not is_marked(e.fact)}


def _own_words(folder: Folder, translated: Translated) -> Iterator[str]:
    """The units and texts in use, which no audit can hold to the English."""
    terms = translated.terms
    for english, pattern in (("under", terms.under), ("over", terms.over)):
        words = pattern.replace(NUMBER, "").strip()
        if words and any(words in entry.text for entry in translated.entries):
            yield f"{excerpt(words)} for {excerpt(english)}"
    for entry in translated.entries:
        fact = folder.facts.get(entry.fact)
        unit = "" if fact is None else fact.unit or ""
        pairs = [(unit, word) for word in terms.units.get(unit, {}).values()]
        for english, own in [*pairs, *terms.texts.get(entry.fact, {}).items()]:
            if own and own != english and own in entry.text:
                yield f"{excerpt(own)} for {excerpt(english)}"
