from io import BytesIO

import numpy as np
import pptx
import pytest
from browser import BROWSERS, open_browser
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from workshop import frames, tokentrip

from tokentrip.audit.folder import Folder
from tokentrip.lesson.source import find_source
from tokentrip.slides.deck import read_deck


@pytest.fixture(scope="module")
def short(taught, tmp_path_factory):
    out = tmp_path_factory.mktemp("short")
    done = tokentrip("slides", taught / "out", "--short", "--out", out)
    assert done.returncode == 0, done.stderr
    return out


def test_an_idea_is_a_titled_picture_and_a_scene_with_none_gets_one_too(short, taught):
    folder = Folder(taught / "out")
    count, light = pptx.Presentation(short / "slides.pptx").slides
    assert count.shapes.title.text.startswith("Your question has")
    assert light.shapes.title.text.startswith("Quick: %50% a=b ~{c} #d: <b>e</b>")
    film = list(frames(taught / "out/tour.mp4"))
    for slide, beat in zip((count, light), folder.beats.beats, strict=True):
        title, picture = slide.shapes
        assert picture.top >= title.top + title.height
        shown = np.asarray(Image.open(BytesIO(picture.image.blob)), float)
        assert np.abs(shown - film[beat.first_frame + beat.frames - 1]).mean() < 1
    notes = light.notes_slide.notes_text_frame.text.split("\n\n")
    assert notes[:2] == ["Glass slows it.", "Ask the class: Why?"]
    assert notes[3] == "Figures\n204,000 km/s: Light in glass. From A test."


@pytest.mark.parametrize("browser", BROWSERS)
def test_the_page_steps_from_the_keyboard_and_shows_its_notes(short, browser):
    with open_browser(browser) as driver:

        def after(*keys):
            ActionChains(driver).send_keys(*keys).perform()
            return driver.find_element("css selector", "section:not([hidden])").text

        driver.get((short / "slides.html").as_uri())
        assert after(Keys.LEFT).startswith("Your question has")
        assert "<b>e</b>" in after(Keys.RIGHT) and "Glass slows it." not in after(Keys.SPACE)
        assert "Glass slows it." in after("n")
        driver.refresh()
        assert after().startswith("Quick") and after(Keys.HOME).startswith("Your question")
        assert driver.execute_script("return [...document.images].every(i => i.naturalWidth)")


def test_notes_hold_the_cells_of_a_table_too(old_folders):
    folder = Folder(old_folders["0.1"])
    slide = read_deck(folder, find_source(folder, None), for_stills=False).slides[2]
    listed = {text for note in slide.figures for text in note.text.split("; ")}
    assert "16%" not in slide.narration and listed >= {"16%", "11%", "6%", "98%"}
