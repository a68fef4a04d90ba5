"""From the installed film to a download, with a cancel and a kill on the way."""

import io
import signal
import zipfile

import pytest
from selenium.webdriver import Keys
from served import Served
from workshop import audit_faults, living, until

from tokentrip.film_folder import BLANK_FILM

pytestmark = pytest.mark.slow
#: The scene waits there for as long as the file exists, but only when it is to be encoded.
HELD = """\
import os, time
from manim import config
while config.frame_rate == 15 and config.pixel_height == 480 and os.path.lexists({!r}):
    time.sleep(0.05)
"""


def start_draft(page):
    page.click(".choice", "Draft")
    page.click("#start")


def test_the_first_edit_of_an_installed_film_goes_into_a_copy(page, tmp_path):
    installed = BLANK_FILM / "assets" / "script" / "climb.yaml"
    before = installed.read_bytes()
    (tmp_path / "taken").mkdir()
    (tmp_path / "taken" / "notes.txt").touch()
    with Served("--film", BLANK_FILM, "--voice", "none", cwd=tmp_path) as served:
        page.open(served)
        page.click("button.words", "High on a volcano")
        page.press(" Daily.", Keys.ENTER)
        page.click("#copy-cancel")
        assert not list(tmp_path.glob("my-*"))
        page.click(".editor button", "Save")
        for name, told in (("../away", "Name the folder"), ("taken", "is in use")):
            page.click("#copy-name")
            page.retype(name, Keys.ENTER)
            page.shows("#copy-problem", told)
        page.retype("mine", Keys.ENTER)
        page.shows("#lines", "Daily.")
    assert installed.read_bytes() == before
    with Served("--voice", "none", cwd=tmp_path) as served:
        page.open(served)
        page.shows("#lines", "Daily.")
        page.click("#undo")
        page.shows("#toast", "Undid the change to climb.place")
    assert (tmp_path / "mine" / installed.relative_to(BLANK_FILM)).read_bytes() == before


def test_a_cancel_a_reload_and_a_kill_lose_no_finished_scene(page, own_film, tmp_path):
    own_film.forget_scenes()
    (hold := tmp_path / "hold").touch()
    own_film.edit("scenes/s01_count.py", "class Trial", HELD.format(str(hold)) + "class Trial")
    studio = Served("--film", own_film.root, "--out", own_film.out, cwd=tmp_path)
    with studio as served:
        page.open(served, "#make")
        page.shows("#films", "No film yet")
        start_draft(page)
        page.shows("#making", "Drawing")
        assert page.text(":focus") == "Cancel"
        served.wait_for("making", lambda now: any("Played speed" in row for row in now["told"]))
        page.reload()
        page.click("#making button", "Cancel")
        page.click("#making button", "Go on")
        page.shows("#making", "Making the film")
        served.process.kill()
        page.shows("#stopped", "The studio has stopped")
        until(lambda: not living(served.process.pid))
    hold.unlink()
    with studio as served:
        page.open(served, "#make")
        page.click("#making button", "Go on")
        page.shows("#making", "The film is ready")
        told = "\n".join(served.wait_for("making")["told"])
        assert ("Played count" in told, "Played speed" in told) == (True, False)
        assert audit_faults(own_film.out, own_film.root) == []


def test_a_film_is_listed_with_its_slides_lesson_and_timeline(page, blank_studio):
    served, out = blank_studio
    page.open(served, "#make")
    if not served.wait_for("films", lambda films: True):
        start_draft(page)
    page.shows("#films", "The air over Mauna Loa")
    page.run("HTMLAnchorElement.prototype.click = () => {}")
    wanted = {
        "Film": None,
        "Slides": "slides.html",
        "Short deck": "slides.html",
        "Lesson": "worksheet.docx",
        "Timeline": "tour.otio",
    }
    for label, name in wanted.items():
        if f"{label} ↓" not in page.text("#films"):
            page.click("#films button", label)
        page.shows("#films a", f"{label} ↓")
        link = page.driver.find_element("link text", f"{label} ↓").get_attribute("href")
        status, body = served.request(link)
        assert status == 200
        if name:
            assert any(each.endswith(name) for each in zipfile.ZipFile(io.BytesIO(body)).namelist())
        else:
            assert body == next(out.glob("*/tour.mp4")).read_bytes()
    page.driver.get(page.driver.find_element("partial link text", "Every").get_attribute("href"))
    page.shows("body", "ppm")
    until(lambda: page.run("return document.querySelector('video').duration") or 0)


def test_a_mistake_stops_a_film_and_so_do_faults_until_they_are_accepted(page, own_film, tmp_path):
    own_film.edit("scenes/s01_count.py", "96, 800", "2, 800")
    own_film.edit("assets/script/count.yaml", "gauge.letters", "gauge.leters")
    with Served("--film", own_film.root, "--out", own_film.out, cwd=tmp_path) as served:
        page.open(served, "#make")
        start_draft(page)
        page.shows("#making .mistake", "Did you mean `gauge.letters`?")
        own_film.edit("assets/script/count.yaml", "gauge.leters", "gauge.letters")
        start_draft(page)
        page.shows("#making .mistake", "outside the margins")
        page.click("#making button", "all the same")
        page.shows("#making", "The film is ready")
    assert own_film.saved("ledger.json")["accepted_faults"]


def test_ctrl_c_ends_it_and_its_workers_in_mid_work(small_film, tmp_path):
    def heeding():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with Served("--film", small_film.root, cwd=tmp_path, preexec_fn=heeding) as served:
        served.ready("count")
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait() == 130
        until(lambda: not living(served.process.pid))


@pytest.fixture(scope="session")
def blank_studio(tmp_path_factory):
    home = tmp_path_factory.mktemp("blank")
    with Served("--film", BLANK_FILM, "--voice", "none", cwd=home) as served:
        yield served, home / "out"
