import shutil

import pytest
import web_page
from browser import BROWSERS, open_browser
from selenium.webdriver import Keys


class Page(web_page.Page):
    @property
    def pointed_at(self):
        return int(self.texts("#overview :focus b")[0])

    @property
    def number(self):
        return int(self.driver.current_url.rpartition("#")[2])


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request):
    with open_browser(request.param) as driver:
        yield driver


@pytest.fixture
def page(driver, decks):
    page = Page(driver)
    page.errors()
    page.open(decks / "slides.html")
    return page


def test_keys_and_clicks_step_through_every_clip(page, beats):
    steps = [lambda: page.press(Keys.RIGHT), page.find("#screen").click, page.find("#next").click]
    for number, (step, beat) in enumerate(
        zip([*steps, lambda: page.press(" ")], beats, strict=True), 1
    ):
        step()
        page.until(lambda: page.video("currentTime") > 0 and page.find("video").is_displayed())
        assert page.number == number
        assert page.video("currentSrc").endswith(f"{number:03}.mp4")
        assert page.video("duration") == pytest.approx(beat["frames"] / 15, abs=0.03)
    page.until(lambda: page.video("ended"))
    page.press(Keys.RIGHT)
    assert page.number == len(beats)
    page.press(Keys.LEFT)
    assert page.number == len(beats) - 1 and page.video("paused")
    assert page.errors() == []


def test_a_link_rests_on_its_slide_with_its_notes(page, decks):
    page.open(decks / "slides.html", "#2")
    assert page.find("#place").text.splitlines() == ["To the coast", "2 / 4"]
    page.until(lambda: page.find("#still").get_property("naturalWidth") == 854)
    assert page.find("#still").get_property("src").endswith("002.jpg")
    assert not page.find("#notes").is_displayed()
    page.press("n")
    assert "Light moves at 204,000 km/s." in page.find("#notes").text
    assert "Your question has" not in page.find("#notes").text
    assert page.find(".current a").get_property("href") == "https://example.org/glass"
    page.open(decks / "slides.html", "#99")
    assert page.number == 1


def test_mute_lasts_from_slide_to_slide(page):
    assert not page.video("muted")
    page.find("#mute").click()
    page.press(" ", " ")
    assert page.number == 2 and page.video("muted")
    page.press("m")
    assert not page.video("muted")


def test_chapters_lead_to_a_slide_and_the_prompt_stays_text(page):
    page.press("c")
    assert page.find("h1").text.startswith("</script><img src=x onerror=alert(1)> & ‹1B›")
    page.find("#overview ol:last-of-type li:nth-child(2) a").click()
    page.press("n")
    assert page.number == 3 and not page.find("#overview").is_displayed()
    assert "</script><img src=x onerror=alert(1)>" in page.find(".current .narration").text
    assert not page.driver.find_elements("css selector", "[onerror]")


def test_the_overview_has_the_arrows_to_itself(page):
    page.press("c")
    for key, number in [(Keys.DOWN, 2), (Keys.RIGHT, 3), (Keys.UP, 1), ("]", 2), (Keys.END, 4)]:
        page.press(key, "k")
        assert (page.pointed_at, page.number, page.video("paused")) == (number, 1, True)
    page.press(Keys.LEFT, Keys.ENTER)
    assert page.number == 3 and not page.find("#overview").is_displayed()
    page.press("c", Keys.HOME, Keys.ESCAPE)
    assert page.number == 3 and not page.find("#overview").is_displayed()


def test_keys_move_by_chapter(page):
    page.press("]")
    assert page.number == 2
    page.press("]", Keys.END, "[")
    assert page.number == 2
    page.press(Keys.LEFT, holding=Keys.SHIFT)
    assert page.number == 1
    page.press(Keys.RIGHT, holding=Keys.SHIFT)
    assert page.number == 2 and page.video("paused")


@pytest.mark.parametrize(("jump", "number"), [("]", 2), (Keys.END, 4), (f"c{Keys.DOWN} ", 2)])
def test_after_a_jump_the_next_step_plays_that_slide(page, jump, number):
    page.press(jump)
    assert page.find("#play").text == "Play this slide"
    picture = page.find("#screen").rect
    assert page.find("#play").rect["y"] >= picture["y"] + picture["height"]
    page.press(Keys.RIGHT)
    page.until(lambda: page.video("currentTime") > 0)
    assert page.number == number and page.video("currentSrc").endswith(f"{number:03}.mp4")


def test_a_step_back_and_on_does_not_say_a_line_twice(page):
    page.press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT, Keys.RIGHT)
    assert page.number == 2


@pytest.mark.parametrize("window", [(1000, 420), (500, 620)])
def test_long_notes_scroll_from_the_keyboard(page, window):
    with page.sized(*window):
        page.press("n")
        assert not page.is_in_sight(".current .coming")
        page.until(lambda: page.press(Keys.DOWN) or page.is_in_sight(".current .coming"))
        assert page.number == 1 and all(map(page.is_in_sight, ("#screen", "#next", "#fill")))


def test_a_page_without_its_clips_says_so(page, decks, tmp_path):
    shutil.copy(decks / "slides.html", tmp_path)
    page.open(tmp_path / "slides.html")
    page.until(page.find("#no-clip").is_displayed)
    page.press(Keys.RIGHT)
    assert page.number == 2
