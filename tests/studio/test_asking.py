"""The tour's first step, with the real chat model and GPT-2."""

import io
import json
import wave

import psutil
import pytest
from selenium.webdriver import Keys
from served import Served
from workshop import tokentrip, until

from tokentrip.errors import FilmError
from tokentrip.facts.fact import Facts
from tokentrip.facts.wording import shown
from tokentrip.film_folder import Film
from tokentrip.studio.studio_file import read_question

QUESTIONS = {"chrome": ("France", "Paris"), "firefox": ("Italy", "Rome")}


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="session")
def tour(home):
    with Served(cwd=home) as served:
        yield served


def measured(tour, home):
    assert tour.wait_for("measuring", lambda now: now["state"] != "working")["state"] == "done"
    return home / "out" / tour.wait_for("film")["folder"]


def with_models(tour):
    children = psutil.Process(tour.process.pid).children()
    return [each.pid for each in children if any("torch" in m.path for m in each.memory_maps())]


@pytest.mark.slow
def test_from_a_question_to_a_better_key_word(page, tour, home):
    country, city = QUESTIONS[page.driver.name]
    question = f"What is the capital of {country}?"
    page.open(tour)
    page.run("""
        window.written = new Set();
        new MutationObserver(() => written.add(document.querySelector(".writing")?.textContent))
          .observe(document.body, {childList: true, subtree: true});
        HTMLMediaElement.prototype.play = async function () { window.heard = this.src; };
    """)
    page.click("#question")
    page.retype("x" * 501, Keys.ENTER)
    page.shows("#question-problem", "The limit is 500")
    page.retype(question, Keys.ENTER)
    page.shows(".word[aria-pressed=true]", city)
    facts = Facts.load(measured(tour, home) / "facts.json")
    loaded, answer = with_models(tour), facts["chat.answer"].value
    so_far = [text for text in page.run("return [...written]") if text]
    assert len(so_far) > 1
    assert all(map(answer.startswith, so_far))
    page.shows("#samples", shown(facts["spins.answers"][0]).strip())
    assert page.text(".big b") == shown(facts["model.target_probability"])
    assert page.text(".rows code").split() == [
        each.strip() for each in facts["model.top_tokens"].value[:6]
    ]
    assert page.text("#cautions") == ""

    page.click("#answer button", "Hear it")
    until(lambda: page.run("return window.heard"))
    with wave.open(io.BytesIO(tour.request(page.run("return heard"))[1])) as take:
        assert take.getnframes() / take.getframerate() > 1

    page.click("#answer button", "Correct it")
    page.retype(own := f"Well, <b>zebras</b> say the capital of {country} is {city}.", Keys.ENTER)
    page.shows(".said", own)
    page.click(".word", "zebras")
    page.shows("#cautions", "hardly expects “zebras”")
    page.click("#cautions button", f"Follow “{city}”")
    page.shows(".big", f"for “{city}”")
    out = measured(tour, home)
    assert len(loaded) == 1
    assert with_models(tour) == loaded
    assert not list(out.rglob("*.mp4"))

    assert json.loads((out / "choices.json").read_text())["options"]["answer"] == own
    done = tokentrip("measure", "--only", "spins", "--prompt", question, cwd=home)
    assert "Keeping your choice of --answer, --key-word" in done.stderr
    assert "Measuring model" not in done.stderr


def test_a_mistake_in_the_studios_file_is_named(workshop):
    workshop.write("studio.yaml", "question: {option: prompt, answer: {fact: a.b, option: answer}}")
    with pytest.raises(FilmError, match=r"studio\.yaml: there is no fact `a\.b`"):
        read_question(workshop.film)


def test_a_copy_from_before_the_studio_can_still_be_asked(tmp_path):
    assert tokentrip("init", tmp_path / "mine").returncode == 0
    assert read_question(Film(tmp_path / "mine")) == read_question(Film())
    (tmp_path / "mine" / "studio.yaml").unlink()
    question = read_question(Film(tmp_path / "mine"))
    assert (question.option, question.answer.fact) == ("prompt", "chat.answer")
