"""Each check fires on a scene made to break it, and lets a deliberate transition pass."""

import pytest

from tokentrip.typography import fonts

SCRIPT = """
say:
  first: Light <moves>moves at {fibre.speed}.
  second: It is <slow>slow in glass, and it is a little faster in the open air.
show:
  word: glass
  other: light
"""


def faults(workshop, body, **options):
    workshop.scene("trial", body, SCRIPT)
    return workshop.play("trial", **options).timeline.faults


@pytest.mark.parametrize(
    ("labels", "problem"),
    [
        ("Label(word, 60, 500)", "Label 'glass' is outside the margins"),
        ("Label(word, 960, 20)", "Label 'glass' is outside the margins"),
        ("Label(word, 960, 990)", "Label 'glass' is in the caption band"),
        ("Label(word, 600, 500, 18)", "Label 'glass' is 18.0 px, under the least size"),
        (
            "Label(word, 600, 500), Label(self.words('other'), 620, 510)",
            "'light' is over Label 'glass'",
        ),
    ],
)
def test_misplaced_text(workshop, labels, problem):
    (fault,) = faults(
        workshop, f"word = self.words('word')\nself.wait(1)\nself.add({labels})\nself.wait(2)"
    )
    assert problem in fault.problem
    assert fault.time == pytest.approx(1, abs=0.21)


def test_equal_texts_that_each_rest_briefly_do_not_add_up_to_a_fault(workshop):
    body = """
    for x in range(300, 1500, 200):
        small = Label(self.words("word"), x, 500, 18)
        self.add(small)
        self.start(small.leave(0.01, delay=0.6))
        self.wait(0.3)
    """
    assert faults(workshop, body) == []


def test_the_camera_can_make_text_too_small(workshop):
    body = """
    self.add(Label(self.words("word"), 600, 500))
    self.play(self.view.to(zoom=0.5))
    self.wait(2)
    """
    assert "is 15.0 px" in faults(workshop, body)[0].problem


def test_transitions_are_not_faults(workshop):
    body = """
    passing, old = Label(self.words("word"), -100, 500), Label(self.words("other"), 600, 500)
    self.add(old)
    self.play(passing.to(3, x=2100))
    self.play(old.leave(1.5), Label(self.words("word"), 600, 500).enter(1.5))
    self.close_chapter()
    self.wait(1)
    """
    assert faults(workshop, body) == []


def test_a_missing_glyph(workshop):
    assert fonts.covering("\U000e0fff", "sans") is None
    body = "self.add(Label(self.fact('chat.prompt'), 600, 500))\nself.wait(0.5)"
    (fault,) = faults(workshop, body, prompt="a\U000e0fff")
    assert "U+E0FFF" in fault.problem
    assert "Noto" in fault.problem


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("with self.say('second'), self.say('second'): pass", "are spoken at once"),
        ("with self.say('second') as line: line.until('nope')", "has no cue <nope>"),
        ("with self.say('second') as line: self.wait(2); line.until('slow')", "late for <slow>"),
        ("with self.say('first'): pass", "fibre.speed is spoken but not on screen"),
        ("self.wait(6)", "the picture is frozen for 6"),
    ],
)
def test_faults_of_timing(workshop, body, problem):
    assert any(problem in fault.problem for fault in faults(workshop, body))


def test_a_figure_that_comes_after_its_words_is_a_fault(workshop):
    body = """
    with self.say("first") as line:
        self.wait(line.left - 0.2)
        self.add(Label(self.fact("fibre.speed"), 600, 500))
    """
    assert "spoken but not on screen" in faults(workshop, body)[0].problem


def test_check_and_render_both_fail_on_a_jump_and_a_silence(workshop):
    workshop.scene(
        "before", "self.add(Label(self.words('word'), 960, 400, 300))\nself.wait(3)", SCRIPT
    )
    workshop.scene(
        "after", "self.play(self.spark.go((300, 300), 2))\nwith self.say('second'): pass", SCRIPT
    )
    for done in (workshop.run("check"), workshop.run("render", "--quality", "draft")):
        assert done.returncode == 1
        assert "of the picture jumps at the cut from before" in done.stderr
        assert "after at 0.0 s: the voice is silent for 5." in done.stderr
    assert not (workshop.out / "tour.mp4").exists()
