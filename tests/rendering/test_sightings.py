"""The ledger's word on when a figure is in view, held against what OCR and pixels find there."""

import shutil
from itertools import islice

import pytest
from PIL import Image
from workshop import frames

from tokentrip.audit.folder import Folder
from tokentrip.audit.ocr import read_numerals

FPS = 15


@pytest.fixture(scope="module")
def entries(elusive_film):
    ledger = Folder(elusive_film.out).ledger
    return {(e.fact, e.style, e.counter): e for e in ledger.entries if e.channel == "screen"}


@pytest.fixture(scope="module")
def picture_at(elusive_film):
    return lambda time: next(islice(frames(elusive_film.out / "tour.mp4"), int(time * FPS), None))


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs tesseract")
@pytest.mark.parametrize("fact", ["trial.typed", "trial.covered", "trial.arriving"])
def test_a_text_is_in_view_only_while_it_can_be_read(entries, picture_at, fact):
    entry = entries[fact, "", False]
    [(since, till)] = entry.sight.in_view

    def places(time):
        readings = read_numerals(Image.fromarray(picture_at(time)))
        return [each.box for each in readings if each.numeral == entry.text]

    assert not places((entry.start + entry.end) / 2), "the scene hides it halfway"
    assert places(since + 0.01) and places(till - 0.01)
    [box] = places(entry.sight.best)
    assert [edge * 1080 / 480 for edge in box] == pytest.approx(entry.sight.box, abs=25)


def test_the_best_time_is_the_middle_of_a_frame(entries):
    for entry in entries.values():
        assert entry.sight.best * FPS % 1 == pytest.approx(0.5, abs=0.02)


def test_what_stays_behind_a_shape_or_beyond_the_frame_is_never_in_view(entries):
    assert entries["trial.buried", "", False].sight.in_view == []
    assert entries["trial.beyond", "", False].sight.in_view == []


@pytest.mark.parametrize(("fact", "row", "length"), [("grown", 640, 600), ("shrunk", 740, 200)])
def test_a_bar_is_best_seen_at_its_own_length(entries, picture_at, fact, row, length):
    sight = entries[f"trial.{fact}", "", False].sight
    lit = picture_at(sight.best)[row * 480 // 1080].min(1) > 200
    assert lit.sum() * 1080 / 480 == pytest.approx(length, abs=5)
    assert sight.box == pytest.approx((200, row - 30, 200 + length, row + 30), abs=10)
