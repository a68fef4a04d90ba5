import shutil
import subprocess

import numpy as np
import pptx
import pytest
from PIL import Image


@pytest.fixture(scope="module")
def show(decks):
    return pptx.Presentation(decks / "slides.pptx")


def test_each_slide_is_filled_by_its_clip_which_starts_by_itself(show, decks, beats):
    assert show.slide_width * 9 == show.slide_height * 16
    assert len(show.slides) == len(beats)
    for number, slide in enumerate(show.slides, 1):
        title, movie = slide.shapes
        assert title == slide.shapes.title and title.text
        assert (movie.left, movie.top) == (0, 0)
        assert (movie.width, movie.height) == (show.slide_width, show.slide_height)
        assert beats[number - 1]["narration"] in movie.element.xpath(".//p:cNvPr/@descr")[0]
        link = movie.element.xpath(".//a:videoFile/@r:link")[0]
        assert slide.part.related_part(link).blob == (decks / f"clips/{number:03}.mp4").read_bytes()
        played = slide.element.xpath("//p:cTn[@nodeType='afterEffect']//p:cmd//p:spTgt/@spid")
        assert played == [str(movie.shape_id)]


def test_notes_give_each_beat_its_own_words_figures_and_sources(show):
    count, speed, *_ = (slide.notes_slide.notes_text_frame.text for slide in show.slides)
    assert "letters: Worked out from measurements for this film." in count
    assert "gauge" not in count and "Sources" not in count
    assert speed.splitlines() == [
        "Light moves at 204,000 km/s.",
        "",
        "Figures",
        "204,000 km/s: From A test.",
        "",
        "Sources",
        "A test: Light in glass, https://example.org/glass",
    ]


def test_chapters_are_sections(show):
    sections = show.element.xpath("//*[local-name()='section']")
    assert [(each.get("name"), len(each[0])) for each in sections] == [
        ("A simple question", 1),
        ("To the coast", 3),
    ]


def test_the_prompt_stays_text(show):
    due = "</script><img src=x onerror=alert(1)> & ‹1B›[31m‹07›"
    assert show.core_properties.title == due
    assert due in show.slides[2].notes_slide.notes_text_frame.text


@pytest.mark.skipif(
    not (shutil.which("soffice") and shutil.which("pdftoppm")),
    reason="needs LibreOffice and Poppler",
)
def test_libreoffice_prints_a_page_a_beat_that_shows_its_poster(decks, beats, tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for command in (
        ["soffice", profile, "--headless", "--convert-to", "pdf", decks / "slides.pptx"],
        ["pdftoppm", "-png", "-r", "32", "slides.pdf", "page"],
    ):
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)
    pages, posters = sorted(tmp_path.glob("page*.png")), sorted(decks.glob("clips/*.jpg"))
    assert len(pages) == len(beats)

    def small(path):
        return np.asarray(Image.open(path).convert("L").resize((96, 54)), float)

    for number, page in enumerate(pages):
        errors = [np.square(small(page) - small(poster)).mean() for poster in posters]
        assert np.argmin(errors) == number
