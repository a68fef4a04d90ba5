"""Captions in another language: their files, their figures, their times and their audit."""

import json
import re
import shutil
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from workshop import Workshop, audit_faults, tokentrip

from tokentrip.audit.captions import read_cues
from tokentrip.audit.folder import Folder
from tokentrip.audit.localised_reading import is_fair_in
from tokentrip.errors import FilmError, InputError
from tokentrip.facts.fact import Fact
from tokentrip.facts.languages import Language
from tokentrip.facts.localised import Terms, localised
from tokentrip.files import file_digest
from tokentrip.film_folder import Film
from tokentrip.narration.line import compose
from tokentrip.narration.script import Script
from tokentrip.narration.timeline import Utterance
from tokentrip.narration.translation_blanks import add_blanks
from tokentrip.narration.translation_times import retimed
from tokentrip.pipeline.settings import RenderSettings

SPANISH = Language.named("es")
TERMS = Terms(
    ordinal="{n}.º",
    under="menos de {n}",
    over="más de {n}",
    millions="{n} de {unit}",
    units={"years": {"one": "año", "other": "años"}},
    texts={"some.fact": {"a hose": "una manguera"}},
)
LANGUAGE = """\
translator: A test --> <b>
model_translated: true
units:
  letters: {one: letra, other: letras}
number_words: [mitad]
"""
COUNT_ENGLISH = """\
say:
  count: You asked {chat.prompt} It has <figure>{gauge.letters}, as it had [[two weeks ago]].
show:
  name: length
"""
COUNT = """\
say:
  count:
    - english: You asked {chat.prompt} It has {gauge.letters}, as it had [[two weeks ago]].
      text: Preguntaste {chat.prompt} Como [[hace dos semanas]], tiene {gauge.letters}.
"""
SPEED = """\
# Mine.
say:
  speed:
    - english: Light  moves at <cue>{fibre.speed}.
      text: La luz va a {fibre.speed}.
"""
PROMPT = "Is <b>1,000</b> --> 2?"
QUIET = ("--voice", "none", "--no-music", "--jobs", "1", "--prompt", PROMPT)
SRT, VTT = "tour.es.srt", "tour.es.vtt"


def translate(workshop):
    for name, text in (("language", LANGUAGE), ("count", COUNT), ("speed", SPEED)):
        workshop.write(f"assets/script/es/{name}.yaml", text)


def english_film(folder):
    workshop = Workshop(folder, None)
    workshop.add_two_scenes()
    workshop.write("assets/script/count.yaml", COUNT_ENGLISH)
    return workshop


@pytest.fixture
def written(tmp_path):
    """A film and its translation, not rendered."""
    translate(workshop := english_film(tmp_path))
    return workshop


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """It is rendered in English first, and only then translated."""
    workshop = english_film(tmp_path_factory.mktemp("translated"))
    assert workshop.render(*QUIET) == {"count", "speed"}
    assert "translations" not in workshop.saved("ledger.json")
    translate(workshop)
    assert workshop.render(*QUIET, "--captions", "ES", "--captions", "es-mx") == set()
    return workshop


def mistakes(film, *codes, scenes=()):
    settings = RenderSettings(scenes, voice="none", captions=codes or ["es"])
    with pytest.raises(FilmError) as error:
        settings.validate(film)
    return str(error.value).replace(f"{film.root}/", "").replace("assets/script/", "")


def test_captions_have_the_languages_figures_and_say_who_translated_them(finished):
    srt, vtt = ((finished.out / name).read_text("utf-8") for name in (SRT, VTT))
    assert "La luz va a 204.000 km/s." in srt
    assert "204,000 km/s" in (finished.out / "tour.es-MX.srt").read_text("utf-8")
    assert f"{len(PROMPT)} letras" in srt
    assert "1,000" in srt  # the user's own text stays as it is
    assert "<b>" not in srt + vtt
    assert vtt.startswith("WEBVTT\n\nNOTE Spanish captions, model-translated by A test --&gt;")
    described = (finished.out / "description.txt").read_text("utf-8")
    assert "Spanish captions, model-translated by A test --› ‹b›." in described
    done = tokentrip("audit", finished.out, "--film", finished.root)
    assert done.returncode == 0, done.stdout
    assert "note: Spanish captions, model-translated" in done.stdout
    assert '"letras" for "letters"' in done.stdout


def test_a_line_is_captioned_while_the_voice_says_it(finished):
    own, english = (read_cues(Folder(finished.out), name) for name in (SRT, "tour.srt"))
    assert (own[0].start, own[-1].end) == (english[0].start, english[-1].end)
    assert all(first.end <= second.start for first, second in pairwise(own))


def test_an_edit_remakes_the_captions_and_a_render_without_them_removes_them(finished, tmp_path):
    film = finished.copy_to(tmp_path)
    both = ("--captions", "es", "--captions", "es-MX")
    film.render(*QUIET, *both)
    film.edit("assets/script/es/speed.yaml", "La luz va", "La luz viaja")
    assert film.render(*QUIET, *both) == set()
    assert "La luz viaja" in (film.out / SRT).read_text("utf-8")
    (film.out / SRT).write_text("My own corrections")
    assert film.render(*QUIET) == set()
    assert not list(film.out.glob("tour.*.*"))
    assert [path.read_text() for path in film.out.glob("kept/*/tour*")] == ["My own corrections"]
    assert "Spanish" not in (film.out / "description.txt").read_text("utf-8")


def replaced(old, new, *names):
    def tamper(out):
        for name in names:
            text = (out / name).read_text("utf-8")
            assert old in text
            (out / name).write_text(text.replace(old, new), "utf-8")

    return tamper


def without_the_speed(out):
    replaced("204.000 km/s", "toda prisa", SRT, VTT)(out)
    ledger = json.loads((out / "ledger.json").read_bytes())
    ledger["translations"]["es"]["entries"].pop()
    (out / "ledger.json").write_text(json.dumps(ledger))


EVERYWHERE = (SRT, VTT, "ledger.json")
TAMPERINGS = {
    "figure": (replaced("204.000", "304.000", SRT), SRT, "lacks"),
    "figure and ledger": (replaced("204.000", "205.000", *EVERYWHERE), "fibre.speed", "fair"),
    "decimal mark": (replaced("204.000", "204,000", *EVERYWHERE), "fibre.speed", "fair"),
    "unit": (replaced("204.000 km/s", "204.000 m/s", *EVERYWHERE), "fibre.speed", "fair"),
    "numeral": (replaced("La luz", "La luz 7", VTT), VTT, "a numeral that the ledger lacks"),
    "number word": (replaced("La luz", "Once luces", SRT), SRT, "a number that the ledger lacks"),
    "dropped figure": (without_the_speed, "fibre.speed", "is said in `speed`"),
    "credit": (replaced("model-translated", "translated", VTT), VTT, "does not start with"),
    "stray": (lambda out: shutil.copy(out / SRT, out / "tour.fr.srt"), "tour.fr.srt", "vouches"),
    "lost": (lambda out: (out / VTT).unlink(), VTT, "is missing"),
    "language": (replaced('"es":', '"qq":', "ledger.json"), "ledger.json", "no known language"),
}


@pytest.mark.parametrize(("tamper", "subject", "words"), TAMPERINGS.values(), ids=TAMPERINGS)
def test_tampering_fails_even_with_new_hashes(finished, tmp_path, tamper, subject, words):
    out = shutil.copytree(finished.out, tmp_path / "out", ignore=shutil.ignore_patterns("cache"))
    tamper(out)
    ledger = json.loads((out / "ledger.json").read_bytes())
    ledger["files"] = {n: file_digest(out / n) for n in ledger["files"] if (out / n).exists()}
    (out / "ledger.json").write_text(json.dumps(ledger))
    faults = audit_faults(out, finished.root)
    assert any(subject == name and words in problem for name, problem in faults), faults


def test_all_mistakes_are_named_in_one_run_before_anything_is_measured(written):
    written.edit("assets/script/speed.yaml", "moves", "races")
    written.edit("assets/script/count.yaml", "show:", "  more: And so on.\nshow:")
    written.edit("assets/script/es/count.yaml", "tiene {gauge.letters}", "tiene {gauge.doubled}")
    written.edit("assets/script/es/language.yaml", "letters:", "metres:")
    done = written.run("check", "--voice", "none", "--captions", "es")
    assert done.returncode == 1
    assert not written.out.exists()
    told = done.stderr.replace(f"{written.root}/assets/script/", "")
    assert "5 mistake(s)" in told
    assert "es/speed.yaml:4: the English of `speed.speed` has changed" in told
    assert "speed.yaml:2 now has: Light races at {fibre.speed}." in told
    assert "count.yaml:3: `count.more` is missing from es/count.yaml" in told
    assert "es/count.yaml:4: `count.count` lacks {gauge.letters}" in told
    assert "es/count.yaml:4: `count.count` has {gauge.doubled}" in told
    assert "es/language.yaml:3: `units: letters` needs" in told
    assert "count" not in mistakes(written.film, scenes=["speed"])


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("La luz", "Las 2 luces", "speed.yaml:5: `2` is a typed number"),
        ("La luz", "¿Dos luces", "speed.yaml:5: `Dos` is a typed number"),
        ("La luz", "La mitad", "speed.yaml:5: `mitad` is a typed number"),
        ("La luz va a {fibre.speed}.", "", "speed.yaml:5: `speed.speed` is not translated yet"),
        (
            "- english",
            "- when: fibre.speed > 0\n      english",
            "4: the condition of `speed.speed`",
        ),
        ("text:", "texto:", "speed.yaml:4: a wording has `english` and `text`"),
        ("say:", "show:", "speed.yaml:2: expected `say` or `cuts`"),
    ],
)
def test_a_mistake_in_a_line_is_named(written, old, new, told):
    written.edit("assets/script/es/speed.yaml", old, new)
    assert told in mistakes(written.film)


def test_a_term_cannot_bring_in_a_figure(written):
    written.edit("assets/script/es/language.yaml", "other: letras", "other: 000 letras")
    assert "`000 letras` has other digits than `letters`" in mistakes(written.film)


def test_a_cut_needs_its_own_lines_and_not_those_that_it_replaces(written):
    cut = "cuts:\n  quick:\n    say:\n      speed.speed: Just {fibre.speed}.\n"
    written.write("film.yaml", (written.root / "film.yaml").read_text("utf-8") + cut)
    (written.root / "assets/script/es/speed.yaml").unlink()
    film = replace(written.film, cut_name="quick")
    assert re.search(r"1 mistake.*\nfilm.yaml:\d+: .* missing from es/cuts.yaml", mistakes(film))
    add_blanks(film, SPANISH)
    written.edit("assets/script/es/cuts.yaml", 'text: ""', "text: Ten {fibre.speed}.")
    facts = film.catalogue().build({}, film.options())
    script = Script.of(film, film.catalogue().definitions)
    [spanish] = RenderSettings(captions=["es"]).translations(film, script)
    assert spanish.line("speed.speed", script, facts.__getitem__).shown == "Ten 204.000 km/s."


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_translate_adds_blanks_and_keeps_every_line_that_is_there(written, ending):
    mine = SPEED.replace("text: La", "text: >-\n        La") + "# The end"
    path = written.root / "assets/script/es/speed.yaml"
    path.write_bytes(mine.replace("\n", ending).encode())
    written.edit("assets/script/speed.yaml", "moves at {fibre.speed}.", "races.\n  more: 'So: on.'")
    update = add_blanks(written.film, SPANISH)
    assert (update.added, update.blank, len(update.spare)) == (2, 2, 1)
    blanks = '    - english: Light races.\n      text: ""\n'
    blanks += '  more:\n    - english: "So: on."\n      text: ""\n'
    due = mine.replace("# The end", f"{blanks}# The end\n").replace("\n", ending)
    assert path.read_bytes().decode().rstrip() == due.rstrip()
    assert add_blanks(written.film, SPANISH).added == 0


def test_translate_changes_nothing_in_a_file_that_it_cannot_add_to(written):
    path = written.write("assets/script/es/speed.yaml", "say: {old: {english: A., text: B.}}\n")
    with pytest.raises(FilmError, match="nothing was changed, since `say: speed` cannot be added"):
        add_blanks(written.film, SPANISH)
    assert path.read_text() == "say: {old: {english: A., text: B.}}\n"


def test_a_started_translation_passes_once_its_blanks_are_filled(written):
    done = tokentrip("translate", "pt_br", "--film", written.root)
    assert "4 blank(s) added" in done.stdout, done.stderr
    assert "Portuguese (Brazil) translation has 4 mistake(s)" in mistakes(written.film, "pt-BR")
    for name, text in (("count", "{chat.prompt} {gauge.letters}"), ("speed", "{fibre.speed}")):
        written.edit(f"assets/script/pt-BR/{name}.yaml", '""', f'"Eis {text}"')
    written.edit("assets/script/pt-BR/language.yaml", '""', "algo")
    RenderSettings(voice="none", captions=["PT-br"]).validate(written.film)


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("fr", "no French translation .* The film has: es. Start one with: tokentrip translate fr"),
        ("spanish", "is not a language code"),
        ("es,fr", "Give one code"),
        ("../es", "is not a language code"),
        ("qq", "No language is known by the code `qq`"),
        ("spa", "Did you mean `es`"),
    ],
)
def test_a_code_that_cannot_be_used_gets_a_clear_message(written, code, told):
    with pytest.raises(InputError, match=told):
        RenderSettings(voice="none", captions=[code]).validate(written.film)


@pytest.mark.parametrize(
    ("value", "unit", "style", "text"),
    [
        (1.67, "s", "", "1,7 s"),
        (-0.049, "ms", "bare", "-0,049"),
        (1, "years", "", "1 año"),
        (1.5, "years", "", "1,5 años"),
        (124.4e6, "years", "", "124 millones de años"),
        (2025, "year", "", "2025"),
        (28383, "rank", "ordinal", "28.383.º"),
        (0.11287, "probability", "", "11\xa0%"),
        (1e-6, "probability", "", "menos de 0,01\xa0%"),
        (0.9999, "probability", "", "más de 99\xa0%"),
        ("a hose", "text", "", "una manguera"),
        ("1,000 hoses", "text", "", "1,000 hoses"),
    ],
)
def test_a_fact_is_written_as_spanish_writes_it(value, unit, style, text):
    assert localised(Fact("some.fact", value, unit, "given"), style, SPANISH.locale, TERMS) == text


@given(
    st.sampled_from(["es", "es-MX", "fr", "de-CH", "hi", "ja", "tr", "ar", "he", "ru", "sv"]),
    st.integers(-(10**13), 10**13) | st.floats(-1e15, 1e15) | st.floats(0, 1),
    st.sampled_from([None, "km", "years", "probability"]),
    st.sampled_from([None, 2, 3, 6]),
)
def test_a_figure_reads_back_as_its_fact_and_as_no_other(code, value, unit, digits):
    value = abs(value) % 1 if unit == "probability" else value
    fact, locale = Fact("a.b", value, unit, "given", digits=digits), Language.named(code).locale
    text = localised(fact, "", locale, TERMS)
    assert is_fair_in(text, fact, "", locale, TERMS), text
    assert not is_fair_in(text, replace(fact, value=abs(value) * 2 + 2), "", locale, TERMS)


def test_sentences_keep_to_the_voice_and_otherwise_share_the_line():
    phrases = [("Yes.", 1, 2), ("Go", 5, 6), ("on.", 6, 9)]
    said = Utterance(line="", take="", start=1, end=9, phrases=phrases, spoken="")

    def times(text):
        return [(start, end) for _, start, end in retimed(said, compose("", [text], {})).phrases]

    assert times("Así es. Sigue.") == [(1, 1.5), (1.5, 2), (5, 9)]
    assert times("Sí, ve.") == [(1, 5), (5, 9)]


@pytest.mark.parametrize("cut", Film().cut_names)
def test_the_shipped_spanish_is_complete_and_current(cut):
    film = Film(cut_name=cut)
    script = Script.of(film, film.catalogue().definitions)
    [spanish] = RenderSettings(captions=["es"]).translations(film, script)
    assert "model-translated" in spanish.declared.credit.told(spanish.language)


def test_every_file_of_the_shipped_spanish_says_that_a_model_translated_it():
    for path in (Film().script_folder / "es").iterdir():
        assert re.search("model-translated|model_translated: true", path.read_text("utf-8")), path
