"""The tour's wheel page, made from the real odds in a frozen folder."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest
from browser import BROWSERS, open_browser
from selenium.webdriver import ActionChains, Keys
from workshop import DEFAULT_MODEL, until

from tokentrip.audit.folder import Folder
from tokentrip.film_folder import Film
from tokentrip.instruments.models import hub
from tokentrip.lesson.pages import read_pages
from tokentrip.lesson.source import Source

SOURCE = Source.of(Film(), "the tour")
HOSTILE = "</script><img src=x onerror=alert(1)> & <!--"
#: Makes every spin stop at the next of these shares of a turn.
LOADED = "const shares = arguments[0]; window.Math.random = () => shares.shift();"
UNDER_THE_POINTER = """
const canvas = document.querySelector("canvas"), side = canvas.width;
return [...canvas.getContext("2d").getImageData(side * 0.85, side * 0.5, 1, 1).data];
"""


def wheel(path, **changed):
    folder = Folder(path)
    for name, value in changed.items():
        folder.facts[f"model.{name}"] = replace(folder.facts[f"model.{name}"], value=value)
    return read_pages(folder, SOURCE)["wheel"]


def data_of(page):
    return json.loads(re.search('id="lesson">(.*?)</script>', page)[1])


@pytest.fixture(scope="module")
def usual(old_folders):
    return wheel(old_folders["0.1"])


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request):
    with open_browser(request.param, 1366, 768) as driver:
        yield driver


class Page:
    def __init__(self, driver, path, text):
        path.write_text(text, "utf-8")
        self.driver = driver
        driver.get(path.as_uri())

    def text(self, selector):
        return self.driver.find_element("css selector", selector).text

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def spin(self, shares, *keys):
        self.driver.execute_script(LOADED, shares)
        before = self.text("#spins")
        self.press(*keys)
        until(lambda: self.text("#spins") != before)

    def table(self):
        script = "return [...rows.rows].map(row => [0, 2, 3].map(n => row.cells[n].textContent))"
        return self.driver.execute_script(script)


def test_every_slice_and_the_tail_are_the_models_own_at_every_temperature(usual):
    import torch
    import transformers

    data, folder = data_of(usual), hub.snapshot(DEFAULT_MODEL)
    values = data["values"]
    ids = transformers.AutoTokenizer.from_pretrained(folder)(data["words"]["text"])["input_ids"]
    with torch.no_grad():
        model = transformers.AutoModelForCausalLM.from_pretrained(folder).eval()
        scores = model(torch.tensor([ids])).logits[0, -1].double().sort(descending=True).values
    assert len(values["temperatures"]) > 10
    for index, temperature in enumerate(values["temperatures"]):
        real, named = (scores / temperature).softmax(-1).numpy(), len(values["tokens"])
        np.testing.assert_allclose(values["odds"][index], real[:named], rtol=2e-3)
        assert values["unnamedOdds"][index] == pytest.approx(real[named:].sum(), abs=1e-4)
        assert values["unlistedOdds"][index] == pytest.approx(real[5:].sum(), abs=1e-4)


def test_a_pupil_turns_the_temperature_and_spins_from_the_keyboard(driver, usual, tmp_path):
    page = Page(driver, tmp_path / "wheel.html", usual)
    assert page.text("#degrees") == "1"
    assert page.table()[:2] == [["the", "16%", "0"], ["Paris", "11%", "0"]]
    page.spin([0.2], Keys.TAB, Keys.TAB, Keys.ENTER)
    assert page.text("#result") == "It lands on Paris\nIts chance was 11%."
    assert driver.execute_script(UNDER_THE_POINTER) == [0x56, 0xE3, 0x9F, 255]
    ActionChains(driver).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
    page.press(Keys.HOME)
    assert (page.text("#degrees"), page.text("#spins")) == ("0.3", "0")
    page.spin([(n + 0.5) / 200 for n in range(200)], Keys.TAB, Keys.TAB, Keys.SPACE)
    assert page.table()[:2] == [["the", "76%", "152"], ["Paris", "22%", "43"]]
    page.press(Keys.TAB, Keys.ENTER)
    assert page.text("#spins") == "0"
    assert driver.execute_script("return document.documentElement.scrollHeight <= innerHeight")


def test_the_tail_wins_its_share_and_says_what_it_is(driver, usual, tmp_path):
    page = Page(driver, tmp_path / "wheel.html", usual)
    page.spin([(n + 0.5) / 200 for n in range(200)], Keys.TAB, Keys.END, *Keys.TAB * 2, Keys.SPACE)
    assert page.table()[-1] == ["all the others", "93%", "187"]
    assert re.search("a long shot\n.* 49,857 tokens .* 63%", page.text("#result"))


def test_a_rare_guess_a_coarse_token_and_markup_in_the_question(driver, old_folders, tmp_path):
    facts = Folder(old_folders["0.1"]).facts
    tokens = [" the", " Bastards", "the", *facts["model.wheel_tokens"].value[3:]]
    changes = {"sweep_target_probabilities": [1e-5] * 13, "wheel_target_probability": 1e-5}
    changes |= {"text": HOSTILE, "target": "<b>", "wheel_tokens": tokens, "temperature": 0.75}
    text = wheel(old_folders["0.1"], **changes)
    page = Page(driver, tmp_path / "wheel.html", text)
    assert "Bastards" not in text
    assert [row[0] for row in page.table()[:3]] == ["␣the", "(not shown)", "the"]
    assert page.text("#degrees") == "0.75" and page.text("#text").startswith(HOSTILE)
    assert page.table()[-2] == ["<b>", "under 0.01%", "0"]
    assert "<b> is the chatbot's guess" in page.text("tfoot")
    named = sum(facts["model.wheel_probabilities"].value)
    page.spin([named + 5e-6], Keys.TAB, Keys.TAB, Keys.ENTER)
    assert page.table()[-2][2] == "1" and not driver.find_elements("css selector", "img")
