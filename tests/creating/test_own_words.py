"""Marked words, a script's mistakes, and waivers."""

import pytest
from workshop import audit_faults, tokentrip

from tokentrip.errors import FilmError
from tokentrip.narration.page import Waiver
from tokentrip.narration.timeline import Fault
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.rendering.waivers import Findings

SAYING = """\
with self.say("news") as line:
    self.start(self.label("name", at=(960, 400)).enter(), self.spark.go((1600, 800), line.left))
"""
MARKED = """\
say:
  news: >-
    I tried [[GPT-4o]] [[two weeks
    ago]], and its elder in [[2022]].
show:
  name: Episode [[7]]
"""
UNSEEN = "say: {news: 'Light moves at {fibre.speed}, yes, {fibre.speed}.'}\nshow: {name: A name}\n"


def test_marked_words_are_given_facts_that_need_not_be_on_screen(workshop):
    workshop.scene("news", SAYING, MARKED)
    workshop.render("--voice", "none")
    facts, entries = workshop.saved("facts.json"), workshop.saved("ledger.json")["entries"]
    assert {(each["text"], each["channel"]) for each in entries} == {
        *((text, "speech") for text in ("GPT-4o", "two weeks ago", "2022")),
        ("7", "screen"),
    }
    origins = {(facts[each["fact"]]["kind"], facts[each["fact"]]["option"]) for each in entries}
    assert origins == {("given", "assets/script/news.yaml")}
    assert audit_faults(workshop.out, workshop.root) == []
    assert any(subject.startswith("marked.") for subject, _ in audit_faults(workshop.out))
    (said,) = workshop.play("news").timeline.speech
    assert said.spoken == "I tried G P T four o two weeks ago, and its elder in twenty twenty-two."


def test_one_run_reports_every_mistake_of_every_file(workshop):
    workshop.scene("one", SAYING, "say:\n  a: Two or 3 of {no.such}.\n  b: '[[]] or [[open'")
    workshop.scene("other", SAYING, "show:\n  c: [{when: no.way, text: Half.}, B]\nsya: {}")
    with pytest.raises(FilmError) as raised:
        RenderSettings().validate(workshop.film)
    head, *rows = str(raised.value).splitlines()
    places = [row.partition(": ")[0].rpartition("/")[2] for row in rows]
    assert head == "the script has 8 mistakes:"
    assert places == [
        *["one.yaml:2"] * 3,
        *["one.yaml:3"] * 2,
        *["other.yaml:2"] * 2,
        "other.yaml:3",
    ]
    assert "[[Two]]" in rows[0]


@pytest.mark.parametrize(
    ("at", "left", "waived"),
    [
        (None, ["here:1: the waiver fits 2", "a at 1.0", "a at 9.0"], 0),
        (10, ["a at 1.0"], 1),
        (20, ["a at 1.0", "a at 9.0"], 0),
    ],
)
def test_a_waiver_is_for_a_single_fault(at, left, waived):
    findings, faults = Findings(), [Fault(time=time, problem="it is odd") for time in (1, 9)]
    findings.add("a", faults, [Waiver(fault="odd", reason="Why not", at=at, place="here:1")])
    assert len(findings.waived) == waived
    assert all(fault.startswith(start) for fault, start in zip(findings.faults, left, strict=True))


def test_waived_faults_do_not_stop_the_film_and_the_audit_lists_them(workshop):
    waiver = "  - {fault: fibre.speed is spoken but not on screen, reason: %s}\n"
    waivers = waiver % "An aside, at: 1" + waiver % "<b>Said again</b>, at: 6"
    workshop.scene("news", SAYING, f"{UNSEEN}waive:\n{waivers}")
    workshop.render("--voice", "none")
    report = tokentrip("audit", workshop.out, "--film", workshop.root)
    assert report.returncode == 0
    assert report.stdout.count("waived: news at") == 2
    assert "Reason: An aside" in report.stdout
    assert "Waived: &lt;b&gt;Said again" in (workshop.out / "review.html").read_text("utf-8")


def test_a_waiver_needs_a_reason(workshop):
    workshop.scene("news", SAYING, UNSEEN + "waive:\n  - {fault: is spoken}")
    with pytest.raises(FilmError, match=r"news\.yaml:4: reason: Field required"):
        RenderSettings().validate(workshop.film)
