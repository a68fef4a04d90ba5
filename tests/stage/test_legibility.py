"""A film's own limits on size, contrast and badges, and the anchors that place its text."""

import pytest

SCRIPT = "show: {word: glass, long: light goes slower in glass than in the open air}"
LIMITS = "legibility: {size: 40, fine_print: 26, contrast: 4.5, badges_wait: true}\n"
PLATE = """
class Plate(Prop):
    def paint(self, pen):
        pen.draw(Shape().rect(-200, -100, 400, 200), theme.QUESTION)
"""
COUNTER = """
class Counter(Prop):
    share = 0.5
    def paint(inner, pen):
        pen.text(Words.between(None, self.fact("fibre.speed"), inner.share), 0, 0, 60)
"""


def problems(workshop, body):
    workshop.write("film.yaml", (workshop.root / "film.yaml").read_text("utf-8") + LIMITS)
    workshop.scene("trial", f"word = self.words('word')\n{body}\nself.wait(2)", SCRIPT)
    return [fault.problem for fault in workshop.play("trial").timeline.faults]


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("self.add(Label(word, 600, 500, 36))", "is 36.0 px, and film.yaml asks for 40"),
        ("self.add(Label(word, 600, 500, 24, role='fine print'))", "asks for 26"),
        ("self.add(Label(word, 600, 500, 40, theme.LINE))", "a contrast of 1.6 to 1"),
        ("self.add(Label(word, 600, 500, 40, theme.QUIET.alpha(0.5)))", "a contrast of 2."),
        (PLATE + "self.add(Plate(600, 500), Label(word, 600, 500))", "a contrast of 1.4 to 1"),
        (
            COUNTER + "self.add(Counter(600, 500), self.badge(self.fact('fibre.speed'), 600, 580))",
            "is still counting, and a badge stands beside it",
        ),
    ],
)
def test_a_fault_only_in_a_film_that_sets_the_limit(workshop, body, problem):
    (found,) = problems(workshop, body)
    assert problem in found
    workshop.write(
        "film.yaml", (workshop.root / "film.yaml").read_text("utf-8").replace(LIMITS, "")
    )
    assert workshop.play("trial").timeline.faults == []


@pytest.mark.parametrize(
    "body",
    [
        "self.add(Label(word, 600, 500, 24, theme.LINE, role='scenery'))",
        PLATE + "self.add(Plate(600, 500), Label(word, 600, 500, tint=theme.BACKGROUND))",
        "old = Label(word, 600, 500)\nself.add(old)\nself.wait(1)\nself.play(old.to(opacity=0.3))",
        "self.play(self.headline(self.fact('fibre.speed'), 'word', 300, 500).count_up())",
        "self.note('word')\nself.add(self.tag('word', at=safe_area().at(0.2, 0.2)))",
    ],
    ids=["scenery", "dark on light", "dimmed once read", "a headline's badge waits", "fine print"],
)
def test_no_fault(workshop, body):
    assert problems(workshop, body) == []


def test_anchors_place_text_beside_a_prop_and_inside_the_margins(workshop):
    body = """
plate = Plate(*safe_area().columns(1, 3)[0].centre)
under = self.label("long", below=plate, width=800)
beside = self.label("word", right_of=plate, gap=10)
big = self.headline(self.fact("fibre.speed"), "long", 1300, 300, width=520)
ground = area_of(plate)
assert (ground.width, ground.height) == (400, 200)
assert abs(area_of(under).top - ground.bottom - GAP) < 0.01
assert abs(area_of(under).left - theme.LEFT) < 0.01 and area_of(under).height > 80
assert abs(area_of(beside).left - ground.right - 10) < 0.01
assert area_of(big).width <= 521
self.add(plate, under, beside, big)
"""
    assert problems(workshop, PLATE + body) == []
