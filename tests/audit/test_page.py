"""The review page, opened from a file in real browsers."""

import io
import json
import shutil

import pytest
import web_page
from browser import BROWSERS, open_browser
from PIL import Image
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tokentrip.audit import review
from tokentrip.audit.folder import Folder
from tokentrip.audit.ocr import read_numerals

needs_ocr = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs tesseract")


class Page(web_page.Page):
    def until_traced(self, text):
        self.until(lambda: text in self.texts("#trace")[0])

    def until_resting(self):
        self.until(lambda: self.video("readyState") >= 2 and not self.video("seeking"))

    def choose(self, scene, fact):
        row = self.find(f'.pick[href="#{scene}/{fact}"]')
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", row)
        row.click()
        self.until(lambda: self.texts("#trace p.id") == [fact])
        self.until_resting()

    def numerals(self, selector):
        """What OCR reads in the browser's own pixels."""
        picture = Image.open(io.BytesIO(self.find("#screen").screenshot_as_png)).convert("RGB")
        screen, part = self.find("#screen").rect, self.find(selector).rect
        left, top = part["x"] - screen["x"], part["y"] - screen["y"]
        alone = Image.new("RGB", picture.size, picture.getpixel((20, 20)))
        box = [round(edge) for edge in (left, top, left + part["width"], top + part["height"])]
        inside = box[0] + 6, box[1] + 6, box[2] - 6, box[3] - 6
        alone.paste(picture.crop(inside), inside)
        return [each.numeral for each in read_numerals(alone)]

    @property
    def listed(self):
        return set(self.texts(".pick:not([hidden]) .id"))


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request):
    with open_browser(request.param) as driver:
        yield driver


@pytest.fixture
def blank(driver):
    """A script's error, or anything that the page's policy had to block, fails the test."""
    page = Page(driver)
    yield page
    assert page.errors() == []


@pytest.fixture
def elusive(blank, elusive_film):
    blank.open(elusive_film.out / "review.html")
    return blank


@pytest.fixture
def page(blank, handed):
    blank.open(handed.path / "review.html")
    return blank


@needs_ocr
def test_the_frame_shows_the_chosen_figure_inside_its_ring(elusive):
    for scene, name, numeral in [
        ("homes", "counted", "98"),
        ("puzzle", "typed", "73514"),
        ("puzzle", "covered", "417"),
        ("puzzle", "arriving", "652"),
        ("puzzle", "flashed", "286"),  # for a single frame
        ("puzzle", "power", "120"),  # its counter is cut short, and it is written a scene later
    ]:
        elusive.choose(scene, f"trial.{name}")
        elusive.until(elusive.find("#ring.on rect").is_displayed)
        assert elusive.numerals("#ring rect") == [numeral]
        assert f"trial.{name}" in elusive.texts("#now .id")


@needs_ocr
def test_a_step_of_one_frame_leaves_a_figure_of_one_frame(elusive):
    elusive.choose("puzzle", "trial.flashed")
    for keys, is_there in [(".", False), (",", True), (",", False)]:
        elusive.press(keys)
        elusive.until_resting()
        assert ("286" in elusive.numerals("video")) == is_there
        assert ("286" in elusive.texts("#now b")) == is_there


def test_this_moment_lists_only_what_the_frame_has(elusive):
    elusive.choose("puzzle", "trial.flashed")
    charts = {"Drawn from 60", "Drawn from 20"}
    assert set(elusive.texts("#now b")) == {"286", "Counting to 120 kW", *charts}
    elusive.choose("homes", "trial.town")
    assert set(elusive.texts("#now b")) <= {"Counting to 98 homes", "Source: Acme"}
    assert elusive.texts("#said a") == ["spoken: Lisbon"]
    assert "Lisbon" in elusive.find("#caption").text
    assert "only spoken" in elusive.find(".caveat").text
    elusive.choose("puzzle", "trial.buried")
    assert "never whole and in plain view" in elusive.find(".caveat").text


def test_hearing_a_figure_ends_on_its_frame(elusive):
    elusive.choose("homes", "trial.counted")
    resting = elusive.video("currentTime")
    heard_from = "return arguments[0].played.start(0)"
    elusive.find(".chain .moments button:last-child").click()
    elusive.until(lambda: elusive.video("paused"))
    elusive.until_resting()
    assert elusive.video("currentTime") == pytest.approx(resting, abs=0.01)
    assert elusive.driver.execute_script(heard_from, elusive.find("video")) < resting


def test_choosing_a_figure_seeks_to_it_and_shows_its_source(page):
    page.choose("speed", "fibre.speed")
    assert page.texts("#now .card b") == ["204,000 km/s"]
    assert page.find("#trace .exact").text == "204190 km/s"
    assert page.find("#trace .publisher").text == "A test"
    assert page.find("#trace a.url").get_attribute("href") == "https://example.org/glass"


def test_a_chain_leads_through_the_formula_to_the_record(page, handed):
    page.find('.pick[href$="gauge.doubled"]').click()
    page.until_traced("gauge.letters * 2")
    page.find("#trace a.input").click()
    page.until_traced("/data/letters")
    record = json.loads(handed.read("data/gauge.json"))
    expected = {"data/gauge.json", "measurements/gauge.py", record["script_sha256"]}
    assert expected <= set(page.texts("#trace dd"))
    page.driver.back()
    page.until_traced("gauge.letters * 2")


def test_filters_combine_and_outlast_a_reload(page):
    assert page.texts("#kinds b") == ["1", "1", "1", "1", "0"]
    for kind in ("derived", "cited", "given"):
        page.find(f"#kinds .{kind}").click()
    assert page.listed == {"gauge.doubled", "fibre.speed", "chat.prompt"}
    Select(page.find("#chapter")).select_by_index(1)
    assert page.texts("#scene option") == ["All scenes", "count"]
    assert page.listed == {"gauge.doubled", "chat.prompt"}
    page.find("#search").send_keys("gauge")
    page.choose("count", "gauge.doubled")
    page.driver.refresh()
    assert page.listed == {"gauge.doubled"}
    assert page.find("#count").text == "1 of 4 figures"
    assert page.texts("#kinds [aria-pressed=true]") == ["derived1", "cited0", "given0"]
    assert page.texts("#trace p.id") == ["gauge.doubled"]
    page.find("#search").send_keys(" (")
    assert page.find("#nothing").text == "No figure matches these filters."
    page.find("#clear").click()
    assert len(page.listed) == 4 and "?" not in page.driver.current_url


def test_a_search_finds_figures_as_people_type_them(elusive):
    everything = elusive.listed
    for typed, names in {
        "120kW": {"power"},
        "98 HOMES": {"counted"},
        "likely": {"power"},
        "to the coast": {"counted", "town", "power"},
        "lísbon": {"town"},
        "20": {"shrunk"},
    }.items():
        elusive.press("/", typed, Keys.ESCAPE)
        assert elusive.listed == {f"trial.{name}" for name in names}, typed
    elusive.press("/", "figures.example")
    assert elusive.listed == everything


def test_the_keyboard_is_enough(page):
    page.press("/", "gauge", Keys.ENTER)
    page.until_traced("gauge.letters * 2")
    page.press(Keys.DOWN, Keys.ENTER)
    page.until_traced("/data/letters")
    page.press("p")
    page.until_traced("gauge.letters * 2")
    page.press("/", Keys.ENTER, "k")
    page.until(lambda: "fibre.speed" in page.texts("#now .id"))
    assert page.find("#search").get_property("value") == "gauge"
    page.press("?")
    page.until_traced("Choose any figure")


def test_a_link_opens_on_its_figure(blank, handed):
    blank.open(handed.path / "review.html", "#speed/fibre.speed")
    assert blank.find("#trace .figure").text == "204,000 km/s"
    blank.until(lambda: blank.video("readyState") >= 2 and blank.video("currentTime") > 2)
    blank.open(handed.path / "review.html", "#%E0/constructor")
    assert "Choose any figure" in blank.find("#trace").text


def test_a_page_of_ones_own_plays_the_folders_film(blank, handed, tmp_path):
    assert handed.faults("--page", tmp_path / "own.html") == []
    blank.open(tmp_path / "own.html")
    blank.until(lambda: blank.video("videoWidth"))


def test_a_hostile_prompt_stays_text(blank, hostile_film):
    blank.open(hostile_film.out / "review.html", "#count/chat.prompt")
    for selector in ("h1", "#trace .figure", '.pick[href$="chat.prompt"] b', ".card.spoken b"):
        assert blank.texts(selector) == [hostile_film.prompt]
    assert blank.driver.title.endswith(hostile_film.prompt)
    assert (len(blank.texts("img")), len(blank.texts("script"))) == (0, 2)


def test_on_a_phone_the_film_stays_in_sight_of_the_list_and_the_origin(blank, hostile_film):
    with blank.sized(500, 800):
        blank.open(hostile_film.out / "review.html")
        blank.find("#kinds .measured").click()
        assert all(map(blank.is_in_sight, ("video", "#kinds", ".pick:not([hidden])")))
        blank.choose("count", "gauge.letters")
        assert all(map(blank.is_in_sight, ("video", "#trace .figure")))
        blank.find("#panes [value=present]").click()
        assert all(map(blank.is_in_sight, ("video", "#now .card")))
        blank.press(Keys.ESCAPE)
        assert blank.is_in_sight(".pick:focus")
        assert blank.find("html").get_property("scrollWidth") <= 500


def test_a_page_without_its_film_says_so_and_still_traces(driver, handed):
    (handed.path / "tour.mp4").unlink()
    page = Page(driver)
    page.open(handed.path / "review.html", "#speed/fibre.speed")
    page.until(page.find("#no-film").is_displayed)
    page.press("k", ".", "p")
    page.until(lambda: page.texts("#trace p.id") != ["fibre.speed"])
    assert [each for each in page.errors() if "tour.mp4" not in each] == []


def test_an_older_ledger_gets_estimated_frames(blank, handed):
    def as_format_2(ledger):
        ledger["schema_version"] = 2
        for entry in ledger["entries"]:
            entry.pop("sight", None)

    handed.edit("ledger.json", as_format_2)
    (handed.path / "own.html").write_text(review.page(Folder(handed.path)), "utf-8")
    blank.open(handed.path / "own.html")
    blank.choose("speed", "fibre.speed")
    assert blank.texts("#now b") == ["204,000 km/s"]
    assert "estimate" in blank.find(".caveat").text
