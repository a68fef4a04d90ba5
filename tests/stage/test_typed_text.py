"""No figure can be typed by hand."""

import manim
import pytest

from tokentrip.errors import FilmError
from tokentrip.stage.text_guard import no_typed_text


@pytest.mark.parametrize(
    "attempt",
    [
        'self.add(Text("42"))',
        'self.add(Square().become(Text("42")))',
        'self.add(MarkupText("42"))',
        'self.add(Paragraph("42"))',
        'self.add(MathTex("42"))',
        "self.add(Integer(42))",
        'self.add(Label("42", 0, 0))',
        'self.add(Label(Words("42"), 0, 0))',
        'Pen(0).text("42", 0, 0)',
    ],
)
def test_a_scene_cannot_make_text(workshop, attempt):
    workshop.scene("trial", f"self.wait(0.1)\n{attempt}")
    with pytest.raises(FilmError, match=r"s01_trial\.py:9: .*may not make text"):
        workshop.play("trial")


def test_the_guard_is_lifted_after_a_failure():
    constructor = manim.Text.__init__
    with pytest.raises(FilmError, match=r"Text\(\) is not allowed"), no_typed_text():
        with no_typed_text():
            pass
        manim.Text("42")
    assert manim.Text.__init__ is constructor


def test_bare_text_fails_the_build(workshop):
    workshop.scene("trial", "self.add(ANSWER)", above='ANSWER = Text("42")\n')
    done = workshop.run("render", "--quality", "draft")
    assert done.returncode == 1
    assert "s01_trial.py:5: Text() is not allowed" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_digit_in_a_line_fails_the_build_before_anything_is_measured(workshop):
    workshop.scene("trial", "with self.say('late'): pass", "say:\n  late: It takes 31 ms.")
    done = workshop.run("render", "--quality", "draft")
    assert done.returncode == 1
    assert "trial.yaml:2: `31` is a typed number" in done.stderr
    assert not (workshop.out / "data").exists()
