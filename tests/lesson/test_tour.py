"""The tour's lesson, on the whole film and on what another prompt or a cut would leave of it."""

import re
from dataclasses import replace

import pytest

from tokentrip.audit.folder import Folder
from tokentrip.facts.wording import is_number
from tokentrip.film_folder import Film
from tokentrip.lesson import gift
from tokentrip.lesson.questions import read_lesson
from tokentrip.lesson.source import Source
from tokentrip.slides.deck import read_deck

pytestmark = pytest.mark.slow
SOURCE = Source.of(Film(), "the tour")


def lesson_of(path, keep=lambda beat: True, changed=None):
    folder = Folder(path)
    folder.beats.beats[:] = filter(keep, folder.beats.beats)
    for fact_id, value in (changed or {}).items():
        folder.facts[fact_id] = replace(folder.facts[fact_id], value=value)
    return read_lesson(folder, SOURCE, ["wheel"])


def by_name(lesson):
    return {question.name: question for part in lesson.parts for question in part.questions}


def test_every_question_that_fits_the_default_film_is_there(default_film, parse_gift):
    lesson = lesson_of(default_film)
    written = re.findall(
        r"^      question:", SOURCE.files["questions.yaml"].read_text("utf-8"), re.M
    )
    assert len(by_name(lesson)) == len(written) - 1, "only the count for a long question is spared"
    assert len(parse_gift("\n\n".join(gift.quiz(lesson)))) == len(gift.quiz(lesson)) > 25


def test_any_one_scene_makes_a_worksheet_and_a_quiz_about_itself(default_film):
    for scene in Film().scenes:
        lesson = lesson_of(default_film, lambda beat, scene=scene: beat.scene == scene)
        assert {each.beat.scene for each in by_name(lesson).values()} == {scene}
        assert gift.quiz(lesson), scene


def test_no_prediction_is_answered_by_another(default_film):
    predict = lesson_of(default_film).parts[0]
    for question in predict.questions:
        others = [each for each in predict.questions if each is not question]
        page = " ".join(" ".join([each.ask, *each.choices]) for each in others)
        assert len(question.answer.text) < 5 or question.answer.text not in page


def test_the_key_follows_the_facts(default_film):
    changed = {"answer.confirmed": False, "lab.is_mostly_model": False, "swap.flips": False}
    lesson = lesson_of(default_film, changed=changed | {"model.target_rank": 1})
    questions = by_name(lesson)
    assert "call it a guess" in " ".join(lesson.for_the_teacher)
    assert questions["predict-wait"].answer.text.startswith("Messages travelling")
    assert len(set(questions["predict-wait"].choices)) == 3
    assert "only" not in questions["predict-favourite"].why and "watch-graft" not in questions


def test_notes_name_every_number_that_a_slide_rests_on_in_plain_words(default_film):
    folder = Folder(default_film)
    deck = read_deck(folder, SOURCE, for_stills=False)
    for slide, beat in zip(deck.slides, folder.beats.beats, strict=True):
        end = (beat.first_frame + beat.frames - 1) / deck.fps
        listed = " ".join(note.text for note in slide.figures)
        for entry in folder.ledger.entries:
            is_numeral = entry.style in ("", "bare") and not entry.chart
            if is_numeral and entry.scene == beat.scene and entry.start < end < entry.end:
                assert not is_number(folder.part(entry.fact, entry.item).value) or (
                    entry.text in listed
                )
        for note in slide.figures:
            assert not re.match("Measured|Worked out|From ", note.told), "add it to figures.yaml"
            assert not set(re.findall(r"\w+\.\w+", note.told)) & folder.facts.keys()
