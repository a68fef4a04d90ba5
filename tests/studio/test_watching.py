"""Watching, tracing and editing, in each browser."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from served import Served
from workshop import ASSETS, DEFAULT_PROMPT, until

from tokentrip.narration.take import Take
from tokentrip.seeking import frame_at, open_scene

pytestmark = pytest.mark.slow
LETTERS = len(DEFAULT_PROMPT)
LINE = "Your question has <figure>{gauge.letters}."


@pytest.fixture
def script(film, served):
    """The first scene's words, which are put back afterwards."""
    file = film.root / "assets" / "script" / "count.yaml"
    before = file.read_text()
    yield file
    file.write_text(before)
    served.send("discard")
    served.send("attend", scene="count")
    served.wait_for(
        "scene count",
        lambda shown: (
            shown
            and shown["is_ready"]
            and [r["typed"] for r in shown["rows"]][:2] == [LINE, "length"]
        ),
    )


def watch(page, served, place="count/1.8"):
    page.open(served, f"#watch/{place}")
    page.shows("#scene-status", "No faults")
    until(lambda: page.frame_id()[1] == "hd")


def on_canvas(page):
    address = page.run("return document.querySelector('#frame').toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


def decibels(first, second):
    return 10 * np.log10(255**2 / np.mean((np.float32(first) - np.float32(second)) ** 2))


def test_the_frame_is_the_films_own_forwards_and_backwards(page, served, film):
    own = open_scene("speed", film.root, film.out)
    watch(page, served, "speed/3")
    for keys, number in (("", 90), (Keys.LEFT * 5, 85), (Keys.RIGHT, 86)):
        page.press(keys)
        until(lambda number=number: page.frame_id()[1:] == ["hd", str(number)])
        near = [decibels(on_canvas(page), frame_at(own, (number + by) / 30)) for by in (0, -1)]
        assert near[0] > max(40, near[1])


def test_the_timeline_has_chapters_scenes_and_lines_to_scrub(page, served):
    watch(page, served)
    page.shows("#scenes .ready", "speed")
    assert len(page.text("#chapters span").splitlines()) == 2
    assert page.text("#lines span") == f"Your question has {LETTERS} letters."
    track = page.find("#film-track")
    drag = ActionChains(page.driver).move_to_element_with_offset(track, -600, 10).click_and_hold()
    drag.move_by_offset(1150, 0).release().perform()
    page.shows("#lines", "Light moves at")
    page.press(Keys.PAGE_UP, Keys.PAGE_UP)
    page.shows("#time", "0:00:00")
    assert page.run("return document.documentElement.scrollHeight <= innerHeight")


def test_it_plays_on_through_both_scenes_with_each_take(page, served):
    said = [served.ready(name)["speech"][0] for name in ("speed", "count")]
    watch(page, served, "count/0")
    page.press(Keys.SPACE)
    page.shows("#caption", "Light moves at")
    until(lambda: page.find("#play").get_attribute("aria-label") == "Play")
    heard = sorted({round(seconds, 2) for seconds in page.run("return sounds")})
    assert heard == pytest.approx(sorted(each["end"] - each["start"] for each in said), abs=0.02)


def test_a_click_on_a_figure_gives_its_kind_value_and_chain(page, served):
    watch(page, served)
    page.click("#spots .figure", f"“{2 * LETTERS}”")
    page.shows("#trace", "gauge.letters * 2")
    assert page.text("#trace .actions .badge") == "derived"
    assert page.text(".traced") == f"{2 * LETTERS} letters"
    page.click("#trace .input")
    page.shows("#trace", "measurements/gauge.py")
    assert page.text("#trace .actions .badge") == "measured"
    page.click("#spots .figure", f"“{2 * LETTERS}”")
    page.shows(".traced", f"{2 * LETTERS} letters")
    page.click("#spots .chart")
    page.shows(".traced", f"{LETTERS} letters")
    watch(page, served, "speed/4.5")
    page.press("t", Keys.ENTER)
    page.shows("#trace", "Light in glass")


def test_a_line_is_edited_with_offered_facts_heard_and_undone(page, served, script):
    script.write_text(before := "# Mine\n" + script.read_text().replace("}.\n", "}. # short\n"))
    watch(page, served)
    page.press("e")
    page.retype("That is <figure>12")
    page.shows(".editor", "`12` is a typed number")
    page.press(Keys.ENTER)
    page.shows(".editor .mistake", "typed number")
    until(lambda: not page.find("textarea").get_property("readOnly"))
    page.press(Keys.BACKSPACE * 2, "{doub")
    page.shows("#offers", f"{2 * LETTERS} letters")
    assert script.read_text() == before
    page.press(Keys.ENTER, ", doubled.", Keys.ENTER)
    page.shows("#lines", f"That is {2 * LETTERS} letters, doubled.")
    assert script.read_text() == before.replace(LINE, "That is <figure>{gauge.doubled}, doubled.")
    (said,) = served.ready("count")["speech"]
    until(lambda: page.run("return sounds"))
    assert page.run("return sounds[0]") == pytest.approx(said["end"] - said["start"], abs=0.02)
    page.hold(Keys.CONTROL, "z")
    page.shows("#lines", "Your question has")
    assert script.read_text() == before


@pytest.fixture
def long_line(page, own_film, kokoro_voices):
    """A studio that speaks with Kokoro, and a long line to type into its open editor."""
    folders = "--film", own_film.root, "--out", own_film.out, "--voice"
    with Served(*folders, kokoro_voices / "af_heart.bin", cwd=own_film.root.parent) as served:
        served.ready("count")
        page.open(served, "#watch/count/1.8")
        page.shows("#script", "Your question")
        page.press("e")
        rest = "and each of them must cross an ocean before anything can come back to you."
        yield served, f"Your question has <figure>{{gauge.letters}}, {rest}"


def test_a_long_line_is_begun_before_kokoro_has_said_it_all(page, long_line):
    served, words = long_line
    page.retype(words, Keys.ENTER)
    until(lambda: len(page.run("return sounds")) == 2, patience=90)
    (said,) = served.ready("count")["speech"]
    (opening, whole), offsets = page.run("return [sounds, offsets]")
    assert whole == pytest.approx(said["end"] - said["start"], abs=0.02)
    assert opening < whole / 2
    assert offsets == pytest.approx([0, opening], abs=0.8)


def test_a_pause_in_typing_has_the_opening_said_and_then_the_line(page, long_line, own_film):
    def takes():
        return set((own_film.out / "cache" / "voice").glob("*.json"))

    def new_lengths():
        in_turn = sorted(takes() - before, key=lambda path: path.stat().st_mtime)
        return [Take.model_validate_json(path.read_bytes()).seconds for path in in_turn]

    before = takes()
    page.retype(long_line[1])
    until(lambda: max(new_lengths(), default=0) > 5, patience=90)
    *earlier, whole = new_lengths()
    assert min(earlier) < whole / 2


def test_a_label_stays_text_and_its_fault_shows_beside_it_and_on_the_timeline(page, served, script):
    watch(page, served)
    page.click("#spots .label", "“length”")
    page.retype(wide := "<IMG src=x onerror=alert()> " + "wide " * 30 + "end", Keys.ENTER)
    page.shows("#script li:has(.fault)", wide)
    assert "outside the margins" in page.text("#script .fault")
    assert page.text("#lines .fault")
    assert page.text("#scenes .bad") == "count"
    assert page.run("return document.images.length") == 0


def test_another_editors_change_shows_and_is_not_overwritten(page, served, script):
    watch(page, served)
    page.press("e")
    page.retype("Mine has <figure>{gauge.letters}.")
    script.write_text(theirs := script.read_text().replace("Your question", "Theirs"))
    page.shows("#lines", "Theirs has")
    page.press(Keys.ENTER)
    page.shows(".editor", "changed in another editor")
    assert script.read_text() == theirs
    page.click(".editor button", "Replace that with mine")
    page.shows("#lines", "Mine has")


def test_a_mistake_from_another_editor_can_be_mended_in_place(page, served, script):
    watch(page, served)
    script.write_text(script.read_text().replace("gauge.letters", "gauge.leters"))
    page.shows("#script li .mistake", "Did you mean `gauge.letters`?")
    assert page.text("#lines .bad")
    page.press("e")
    page.retype(LINE, Keys.ENTER)
    page.shows("#scene-status", "No faults")


def test_words_that_were_not_yet_saved_outlast_a_reload(page, served, script):
    watch(page, served)
    page.press("e", " More")
    page.shows(".preview", "letters. More")
    page.reload()
    page.shows(".preview", "letters. More")
    assert "More" not in script.read_text()
    page.click("#play")
    page.shows("#time", "0:03")


def test_the_controls_change_the_brand_the_cut_and_the_options(page, served, film, tmp_path):
    film.write("assets/theme-light.yaml", (ASSETS / "theme-light.yaml").read_text())
    declared = (film.root / "film.yaml").read_text()
    film.write("film.yaml", declared + "cuts: {tiny: {scenes: [count]}}\n")
    Image.new("RGB", (64, 64), "#FF00FF").save(logo := tmp_path / "My Logo.png")
    watch(page, served)
    page.press("s")
    until(lambda: page.run("return document.querySelector('#set-cut').length") == 2)
    page.select("#set-theme", "Light")
    until(lambda: np.mean(on_canvas(page)) > 200)
    page.find("#file-logo").send_keys(str(logo))
    until(lambda: (abs(np.int16(on_canvas(page)) - (255, 0, 255)).sum(2) < 120).any())
    served.send("try", scene="count", key="count.yaml/say/count", was=LINE, text=f"{LINE} Mine")
    served.send("brand", key="voice_speed", value=1)
    assert served.wait_for("edits")["draft"]["text"].endswith("Mine")
    served.send("discard")
    page.click("#set-temperature")
    page.retype("0", Keys.ENTER)
    page.shows("#settings-problem", "must be above 0")
    page.click("#set-temperature")
    page.retype("0.5", Keys.ENTER)
    served.wait_for("film", lambda about: 0.5 in [each["value"] for each in about["controls"]])
    page.select("#set-cut", "Tiny")
    until(lambda: page.text("#scenes") == "count")
    served.send("choose", cut="full", options={"temperature": None})
    film.write("film.yaml", declared)
    for _ in range(3):
        served.send("undo")
    assert (film.root / "assets" / "brand.yaml").read_text() == ""


def test_another_question_leaves_nothing_of_the_last_on_show(page, served):
    watch(page, served)
    page.click("#spots .figure", f"“{2 * LETTERS}”")
    page.shows(".traced", f"{2 * LETTERS} letters")
    served.send("choose", options={"prompt": "Why?"})
    assert f"{LETTERS} letters" not in str(served.wait_for("scene count", lambda shown: True))
    page.shows("#lines", "Your question has 4 letters.")
    assert page.text(".traced") == ""
    served.send("choose", options={"prompt": None})
