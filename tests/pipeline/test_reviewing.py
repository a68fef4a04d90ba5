"""The tour's own review and colours, over a script that needs no model, through a real terminal."""

import json
import os
import pty
import select
import signal
import subprocess
from contextlib import contextmanager

import pytest
import yaml
from workshop import TOKENTRIP, audit_faults, frames, played

from tokentrip.film_folder import Film

SCRIPT = """\
from tokentrip.errors import InputError
from tokentrip.facts.record import Schema

class Inputs(Schema):
    text: str
    word: str
    sample: str

def inputs(options, record):
    text = options.answer or f"It is {options.model}"
    if options.key_word and options.key_word not in text.split():
        raise InputError("--key-word is not in the answer.")
    word = options.key_word or text.split()[-1]
    return Inputs(text=text, word=word, sample=f"spin {options.seed}")

def measure(inputs, options):
    return inputs
"""
FACTS = """\
chat.answer: {record: oracle, pointer: /data/text, unit: text}
chat.remote: {value: false}
model.key_word: {record: oracle, pointer: /data/word, unit: text}
oracle.sample: {record: oracle, pointer: /data/sample, unit: text}
answer.given: {option: answer, unit: text}
answer.accepted: {option: confirm, unit: text}
answer.confirmed: {formula: answer.given != None or answer.accepted == chat.answer}
"""
SCENE = """\
self.add(Halves())
self.wait(1)
"""
HALVES = """\
LEFT_HALF = theme.ANSWER

class Halves(Prop):
    def paint(self, pen):
        pen.draw(Shape().rect(0, 0, 960, 1080), LEFT_HALF)
        pen.draw(Shape().rect(960, 0, 960, 1080), theme.MEASURED)

"""
OWN = "--prompt", "Which?", "--model", "blue"
QUICKLY = "--voice", "none", "--quality", "draft", "--no-music"
RIGHT, CORRECT, KEY_WORD, RESAMPLE, GUESS = "12345"


@pytest.fixture
def film(workshop):
    tour = yaml.safe_load((Film().root / "film.yaml").read_bytes())
    tour["summary"]["review"]["facts"] = {"Sampled": "oracle.sample"}
    added = yaml.safe_dump({key: tour[key] for key in ("summary", "recolour")}, sort_keys=False)
    workshop.write("film.yaml", (workshop.root / "film.yaml").read_text("utf-8") + added)
    (workshop.root / "measurements" / "gauge.py").rename(
        workshop.root / "measurements" / "oracle.py"
    )
    workshop.write("measurements/oracle.py", SCRIPT)
    workshop.write("assets/facts/gauge.yaml", FACTS)
    workshop.scene("halves", SCENE, above=HALVES)
    return workshop


class Terminal:
    def __init__(self, end):
        self.end, self.screen = end, ""

    def until(self, text=None):
        """What is printed up to this text, or to the end. The limit only prevents a hang."""
        start = len(self.screen)
        while text is None or text not in self.screen[start:]:
            assert select.select([self.end], [], [], 240)[0], self.screen
            try:
                self.screen += (more := os.read(self.end, 4096)).decode(errors="replace")
            except OSError:  # how Linux says that the other end has closed
                more = b""
            if not more:
                assert text is None, self.screen
                break
        return self.screen[start:]

    def reply(self, typed, to="Choose from"):
        shown = self.until(to)
        os.write(self.end, f"{typed}\n".encode())
        return shown


@contextmanager
def terminal(film, command, *arguments):
    ours, theirs = pty.openpty()
    line = [*TOKENTRIP, command, "--film", film.root, "--out", film.out, *arguments]
    ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(line, start_new_session=True, **ends) as process:
        os.close(theirs)
        try:
            yield Terminal(ours)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            os.close(ours)


def measured(film, *flags):
    done = film.run("measure", *flags)
    assert done.returncode == 0, done.stderr
    facts = film.saved("facts.json")
    return [facts[name]["value"] for name in ("chat.answer", "model.key_word", "answer.confirmed")]


def halves(film):
    frame = list(frames(film.out / "tour.mp4"))[7]
    return [frame[240, x].tolist() for x in (200, 650)]


def colour(role):
    return pytest.approx(list(bytes.fromhex(Film().palette[role])), abs=6)


@pytest.mark.slow
def test_a_guess_is_not_green_until_it_is_accepted(film):
    with terminal(film, "render", *OWN, *QUICKLY) as maker:
        shown = maker.reply(GUESS)
        assert all(each in shown for each in ("Answer: It is blue", "Key word: blue", "spin 0"))
        assert "Played" not in shown
        assert "tour.mp4" in maker.until()
    assert halves(film) == [colour("guess"), colour("answer")]
    assert film.saved("ledger.json")["theme"]["answer"] == Film().palette["guess"]
    with terminal(film, "render", *OWN, *QUICKLY) as maker:
        assert "Choose" not in maker.until()
    with terminal(film, "render", *OWN, *QUICKLY, "--ask") as maker:
        maker.reply(RIGHT)
        maker.until()
    assert halves(film) == [colour("answer"), colour("answer")]
    assert audit_faults(film.out, film.root) == []
    assert played(film.run("render", *OWN, *QUICKLY).stderr) == set()


def test_corrections_are_kept_for_that_question_alone(film):
    with terminal(film, "script", film.out / "takes", *OWN, "--seed", "3") as maker:
        maker.reply("nine")
        maker.reply(KEY_WORD)
        maker.reply("pink", to="--key-word: ")
        assert "is not in the answer" in maker.reply(KEY_WORD)
        maker.reply("It", to="--key-word: ")
        assert "Key word: It" in maker.reply(CORRECT)
        maker.reply("It is red", to="--answer: ")
        shown = maker.reply(RESAMPLE)
        assert "Key word: red" in shown and "a guess" not in shown
        assert "spin 4" in maker.reply(RIGHT)
        maker.until()
    assert measured(film, *OWN, "--seed", "3") == ["It is red", "red", True]
    assert film.saved("facts.json")["oracle.sample"]["value"] == "spin 4"
    assert measured(film, *OWN, "--answer", "No") == ["No", "No", True]
    assert film.saved("facts.json")["oracle.sample"]["value"] == "spin 0"
    assert measured(film, "--prompt", "Other?", "--model", "tan") == ["It is tan", "tan", False]


@pytest.mark.parametrize("word", ["blue", "is"])
def test_a_choice_does_not_stick_to_another_answer(film, word):
    options = {"confirm": "It is blue", "key_word": word}
    chosen = {"of": "Which?", "about": "It is blue", "seen_sha256": "", "options": options}
    film.out.mkdir()
    (film.out / "choices.json").write_text(json.dumps(chosen))
    assert measured(film, "--prompt", "Which?", "--model", "tan") == ["It is tan", "tan", False]
    assert measured(film, *OWN) == ["It is blue", word, True]


@pytest.mark.slow
def test_nobody_is_asked_who_is_not_waiting_for_it(film):
    listed = film.write("list.txt", "Which?\n")
    script = "script", film.out / "takes"
    for line in (script, (*script, *OWN, "--no-ask"), ("batch", listed, "--check", *QUICKLY)):
        with terminal(film, *line) as maker:
            shown = maker.until()
        assert "Key word" in shown and "Choose" not in shown
    assert "Choose" not in film.run(*script, *OWN).stderr
    assert "needs a terminal" in film.run(*script, "--ask").stderr
    assert not list(film.out.rglob("choices.json"))


@pytest.mark.slow
def test_a_save_under_watch_asks_nothing(film):
    with terminal(film, "render", *OWN, *QUICKLY, "--watch") as maker:
        maker.reply(GUESS)
        maker.until("Waiting for a save")
        film.edit("measurements/oracle.py", "It is", "Perhaps")
        shown = maker.until("Waiting for a save")
    assert "Answer: Perhaps blue" in shown and "Choose" not in shown
