"""The one-line charts, on awkward data and under the tour's limits."""

import calendar

import pytest

from tokentrip.errors import FilmError
from tokentrip.rendering.scene_file import load_scene, playing, run_scene
from tokentrip.stage import Pen, raster, safe_area
from tokentrip.stage.marks import Figure

LIMITS = "legibility: {size: 40, fine_print: 26, contrast: 4.5, badges_wait: true}\n"
MONTHS = calendar.month_name[1:]
PROFITS = [1200, 980, -340, 0, 2210, 1875, 3020, 2890, -1200, 40, 1500, 2600]
LONG = ["The United Kingdom of Great Britain and Northern Ireland", "France", "W" * 90]
LEFT_HALF = "safe_area().columns(1, 1)[0]"


def stage(workshop, call, names, values, more="", unit="text", seconds=2):
    workshop.write("film.yaml", (workshop.root / "film.yaml").read_text("utf-8") + LIMITS)
    rows = "".join(f"{name},{value}\n" for name, value in zip(names, values, strict=True))
    workshop.write("assets/table.csv", f"a,b\n{rows}")
    workshop.write(
        "assets/facts/table.yaml",
        f"t.names: {{csv: assets/table.csv, column: a, unit: {unit}}}\n"
        "t.values: {csv: assets/table.csv, column: b, unit: euros}",
    )
    body = f"""\
self.remove(self.spark, self.header)
self.chart = self.{call}("t.names", "t.values", {more})
self.start(self.chart.enter(1))
self.wait({seconds})
"""
    workshop.scene("trial", body, "show: {title: Profit in each month}")


def at_the_end(workshop):
    """The chart, and a pen that has drawn it."""
    job = workshop.job("trial")
    with playing(job):
        scene, _ = load_scene(job, lambda: None)
        run_scene(scene)
        scene.chart.shimmer = 0
        scene.chart.render(pen := Pen(0))
        return scene.chart, pen


@pytest.mark.parametrize(
    ("call", "names", "values", "more"),
    [
        ("bar_chart", MONTHS, PROFITS, "title='title', chosen=-1"),
        ("bar_chart", LONG, [-5, -1.25, -9e9], ""),
        ("bar_chart", LONG, [3, 1000000, 0], f"{LEFT_HALF}, title='title'"),
        ("bar_chart", MONTHS[:2], [0, 0], ""),
        ("line_chart", MONTHS, PROFITS, "title='title', chosen=6"),
        ("line_chart", MONTHS, PROFITS, f"{LEFT_HALF}, chosen=0"),
        ("line_chart", LONG, [7, 7, 7], "chosen=1"),
        ("line_chart", range(3000), [row % 700 for row in range(3000)], "chosen=-2"),
    ],
    ids=range(8),
)
def test_it_passes_the_checks_and_shows_its_badge(workshop, call, names, values, more):
    stage(workshop, call, names, values, more)
    assert workshop.play("trial").timeline.faults == []
    _, pen = at_the_end(workshop)
    assert [text.text for text in pen.texts if text.role == "badge"] == ["given"]
    area = safe_area()
    for left, top, right, bottom in (text.box for text in pen.texts):
        assert area.left < left < right < area.right
        assert area.top < top < bottom < area.bottom


@pytest.mark.parametrize("call", ["bar_chart", "line_chart"])
def test_it_does_not_freeze_under_a_long_line(workshop, call):
    stage(workshop, call, MONTHS[:3], [1, 9, 2], seconds=8)
    assert workshop.play("trial").timeline.faults == []


def test_bars_are_in_proportion_on_either_side_of_zero(workshop):
    stage(workshop, "bar_chart", "abcd", [40, -10, 0, 20])
    _, pen = at_the_end(workshop)
    shaded = (m for m in pen.marks if isinstance(m, Figure) and hasattr(m.fill, "stops"))
    (zero, _, most, _), (least, _, end, _), (start, _, half, _) = map(raster.reach, shaded)
    assert (end, start) == pytest.approx((zero, zero), abs=0.1)
    assert (least - zero, half - zero) == pytest.approx(
        ((zero - most) / 4, (most - zero) / 2), 0.01
    )
    assert {"40 euros", "−10 euros", "0 euros", "20 euros"} <= {text.text for text in pen.texts}


@pytest.mark.parametrize(
    ("names", "unit", "shares"),
    [
        ([2020, 2000, 2005], "year", [1, 0, 0.25]),
        (["2024-01-21", "2024-01-01", "2024-01-06"], "text", [1, 0, 0.25]),
        (["Nov", "Dec", "Jan"], "text", [0, 0.5, 1]),
    ],
)
def test_a_line_places_its_rows_by_value_or_else_in_order(workshop, names, unit, shares):
    stage(workshop, "line_chart", names, [30, 10, 15], unit=unit)
    chart, pen = at_the_end(workshop)
    xs, ys = zip(*map(chart.place, range(3)), strict=True)
    assert [(x - min(xs)) / (max(xs) - min(xs)) for x in xs] == pytest.approx(shares)
    assert (ys[1] - ys[2]) / (ys[1] - ys[0]) == pytest.approx(0.25)
    assert ys[0] < ys[1]
    assert {str(names[0]), str(names[1]), "30 euros", "10 euros"} <= {t.text for t in pen.texts}


@pytest.mark.parametrize(
    ("call", "names", "more", "complaint"),
    [
        ("bar_chart", range(13), "", "has 13 values, and over 12 bars cannot be read"),
        ("bar_chart", range(9), "Area(100, 200, 1800, 600)", "has room for 6 bars"),
        ("bar_chart", range(3), "Area(100, 200, 300, 900)", "no room for the bars"),
        ("bar_chart", range(3), "chosen=3", "has rows 0 to 2"),
        ("line_chart", [2020, 2021, 2020], "", "t.names has 2020 twice"),
        ("line_chart", [2020], "", "a line needs two"),
        ("line_chart", range(3), "Area(100, 200, 1800, 400)", "no room for the line"),
    ],
)
def test_what_cannot_be_charted_is_refused_at_its_line(workshop, call, names, more, complaint):
    stage(workshop, call, names, [1] * len(names), more, unit="year")
    with pytest.raises(FilmError, match=rf"s01_trial\.py:9: .*{complaint}"):
        workshop.play("trial")


@pytest.mark.parametrize(
    ("facts", "complaint"),
    [
        ('"t.values", "t.names"', "t.names/0 is 'a', and a chart needs a number"),
        ('"t.names", "fibre.speed"', "fibre.speed is not a list"),
        ('self.fact("t.names")[:2], "t.values"', "3 values, to go with 2 names"),
    ],
)
def test_the_wrong_facts_are_refused(workshop, facts, complaint):
    stage(workshop, "bar_chart", "abc", [1, 2, 3])
    workshop.edit("scenes/s01_trial.py", '"t.names", "t.values"', facts)
    with pytest.raises(FilmError, match=complaint):
        workshop.play("trial")
