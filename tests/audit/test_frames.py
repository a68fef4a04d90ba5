import shutil
import tempfile
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

from tokentrip.typography import fonts

pytestmark = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")


@pytest.fixture(autouse=True)
def _keep_frames_here(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def writing(text, height):
    """Paints at a share of the picture's height, in the film's first two seconds."""

    def paint(picture, time):
        font = ImageFont.truetype(fonts.shipped("bold"), picture.height // 16)
        if time < 2:
            place = picture.width * 0.7, picture.height * height
            ImageDraw.Draw(picture).text(place, text, "white", font)

    return paint


def test_an_honest_film_passes_and_is_really_read(handed):
    check = handed.checks("--frames", "--every", 1)["frames"]
    assert check["faults"] == []
    assert "has 3 figures in these frames, and 3 were read" in check["notes"][0]


@pytest.mark.parametrize(
    ("text", "height"),
    [("4,817", 0.45), ("4,817", 0.9), ("204,000", 0.45)],
    ids=["made up", "among the captions", "from another moment"],
)
def test_a_painted_numeral_is_caught_with_its_frame(handed, text, height):
    handed.repaint(writing(text, height))
    handed.rehash()
    assert handed.faults() == []
    [fault] = handed.faults("--frames")
    assert fault.startswith(f"frames tour.mp4: at 0:01.0, shows {text}: not in the ledger.")
    with Image.open(Path(fault.partition("ledger. ")[2])) as frame:
        assert (255, 0, 0) in {color for _, color in frame.getcolors(10**6)}


def test_a_blank_video_of_the_same_length_is_caught(handed):
    handed.repaint(lambda picture, time: picture.paste("black", (0, 0, *picture.size)))
    handed.rehash()
    [fault] = handed.faults("--frames", "--every", 1)
    assert "shows none of the ledger's figures" in fault


@pytest.mark.slow
def test_captions_that_are_drawn_in_may_run_ahead_of_the_figure(hostile_film, hand_over):
    handed = hand_over(hostile_film)
    assert handed.faults("--frames") == []
    handed.replace("tour.srt", "37 letters", "some letters")
    assert any("at 0:01.0, shows 37" in fault for fault in handed.faults("--frames"))


def test_without_tesseract_it_says_what_to_install(handed, monkeypatch):
    monkeypatch.setenv("PATH", "")
    code, printed = handed.run("--frames")
    assert code == 2
    assert "apt install tesseract-ocr" in printed.err
