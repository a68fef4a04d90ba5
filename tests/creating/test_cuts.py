"""Cuts that a creator defines in film.yaml."""

import numpy as np
import pytest
from workshop import Workshop, audit_faults, frames, tokentrip

from tokentrip.errors import TokentripError
from tokentrip.film_folder import Film
from tokentrip.narration.line import compose
from tokentrip.narration.template import Cue
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.typography.shaping import CAP_HEIGHT

STEPS = """\
box = Label(self.words("name"), 300, 400, 90)
self.add(box)
for name, x in (("one", 700), ("two", 1100), ("three", 1500)):
    with self.say(name) as line:
        self.sound("tick")
        line.at("go", box.to(line.left, x=x))
        if name == "two":
            self.start(self.headline(self.fact("fibre.speed"), "name", 96, 800).enter())
"""
STEPS_SCRIPT = """\
say:
  one: First it <go>moves a little way.
  two: Then it <go>moves a long way further, for quite a while, at {fibre.speed}.
  three: At last it <go>comes to the end.
show:
  name: thing
"""
CUTS = """
cuts:
  tiny:
    scenes: [steps, count]
    chapters: {steps: On the move, count: The count}
    say:
      steps.two: null
      steps.three: And so it gets there, [[two weeks ago]].
    show:
      steps.name: mover
  upright:
    scenes: [extra_scene]
    frame: [1080, 1920]
    text_area: [48, 288, 888, 1248]
    caption_size: 64
    burn_captions: true
    overlay: {}
"""
EXTRA = """\
from tokentrip.stage import TripScene

class Extra(TripScene):
    chapter = "second"
    def construct(self):
        self.header.opacity = 0
        with self.say("only"):
            pass
"""


def add_cuts(workshop, cuts=CUTS):
    workshop.add_two_scenes()
    workshop.scene("steps", STEPS, STEPS_SCRIPT, chapter="packed")
    workshop.write("scenes/extra_scene.py", EXTRA)
    workshop.write(
        "assets/script/extra_scene.yaml", "say: {only: Wide words would overflow a row.}"
    )
    workshop.write("film.yaml", (workshop.root / "film.yaml").read_text("utf-8") + cuts)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory, take_cache):
    workshop = Workshop(tmp_path_factory.mktemp("cut"), take_cache)
    add_cuts(workshop)
    assert workshop.render("--cut", "tiny", "--voice", "none") == {"steps", "count"}
    return workshop


def test_a_cut_has_its_own_order_chapters_and_lines(tiny):
    ledger, said = tiny.saved("ledger.json"), (tiny.out / "transcript.md").read_text("utf-8")
    assert [(each["name"], each["chapter"]) for each in ledger["scenes"]] == [
        ("steps", "On the move"),
        ("count", "The count"),
    ]
    assert "a little way. And so it gets there, two weeks ago." in said
    assert ledger["cut"] == "tiny"
    assert audit_faults(tiny.out, tiny.root) == []


def test_a_dropped_line_takes_no_time_and_its_moves_have_happened(tiny):
    first, second, _ = tiny.saved("beats.json")["beats"]
    assert (first["line"], second["line"]) == ("steps.one", "steps.three")
    assert second["frames"] / 15 < 4
    (speed, *_) = (e for e in tiny.saved("ledger.json")["entries"] if e["fact"] == "fibre.speed")
    assert speed["channel"] == "screen"
    assert speed["start"] == pytest.approx(second["first_frame"] / 15 + 0.6, abs=0.4)


def test_nothing_jumps_over_a_dropped_line_or_between_parted_scenes(tiny):
    pictures = np.array([each[::2, ::2, 1] for each in frames(tiny.out / "tour.mp4")], int)
    second = tiny.saved("beats.json")["beats"][1]["first_frame"]
    joint = round(tiny.saved("ledger.json")["scenes"][1]["start"] * 15)
    headline = pictures[second : second + 20, 160:200]  # it came on during the dropped line
    assert np.abs(headline[-1] - headline[0]).max() > 200
    assert np.abs(np.diff(headline, axis=0)).max() < 90
    assert (np.abs(pictures[joint] - pictures[joint - 1]) > 12).mean() < 0.002
    assert np.median(pictures[joint]) == np.median(pictures[0])


def test_rewording_a_line_redraws_only_its_scene(tiny, tmp_path):
    own = tiny.copy_to(tmp_path)
    own.edit("film.yaml", "And so it gets", "So it gets")
    assert own.render("--cut", "tiny", "--voice", "none") == {"steps"}


def test_an_upright_cut_keeps_its_captions_in_the_text_area(tiny, tmp_path):
    own = tiny.copy_to(tmp_path)
    own.render("--cut", "upright", "--voice", "none")
    brightest = np.max([each[..., 1] for each in frames(own.out / "tour.mp4")], axis=0)
    assert brightest.shape == (854, 480)
    ys, xs = (axis * 1080 / 480 for axis in np.nonzero(brightest > 128))
    assert 48 <= xs.min() < xs.max() <= 888
    assert 1150 <= ys.min() < ys.max() <= 1248
    assert ys.max() - ys.min() >= 64 * CAP_HEIGHT


def test_cuts_in_their_usual_folders_share_their_records(tiny, tmp_path):
    def check(*arguments):
        common = ("--film", tiny.root, "--voice", "none", "--scene", "count")
        return tokentrip("check", *common, *arguments, cwd=tmp_path).stderr

    assert "Measuring gauge" in check()
    assert "Measuring" not in check("--cut", "tiny")
    whole, cut = sorted((tmp_path / "out").iterdir())
    assert cut.name == f"{whole.name}-tiny"
    assert (cut / "facts.json").read_bytes() == (whole / "facts.json").read_bytes()


def test_a_cue_that_a_rewording_lacks_keeps_its_place_in_the_line():
    usual = compose("a.b", ["a b ", Cue("x"), "c d ", Cue("y"), "e f ", Cue("z"), "g h"], {})
    own = compose("a.b", ["a b c d e f ", Cue("y"), "g h"], {}).with_cues_of(usual)
    assert own.cues == {"x": 3, "y": 6, "z": 7}


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("scenes: [count, nothing]", "there is no scene `nothing`"),
        ("scenes: [count, count]", "`count` is listed twice"),
        ("chapters: {speed: Fast}", "in playing order, from `count` on"),
        ("chapters: {count: Part 2}", "`2` is a typed number"),
        ("say: {steps.tow: null}", "no `steps.tow` under `say`. Did you mean `two`"),
        ("say: {steps.one: It <stops>stops.}", "keep the line's cues .* It has <go>"),
        ("say: {steps.one: }", "To drop the line, write null"),
        ("show: {steps.name: null}", "A label needs some"),
        ("sceens: [count]", "there is no such key"),
    ],
)
def test_a_mistake_is_named_with_its_line(workshop, typed, complaint):
    add_cuts(workshop, f"cuts:\n  mine:\n    thumbnail: false\n    {typed}")
    line = len((workshop.root / "film.yaml").read_text("utf-8").splitlines())
    with pytest.raises(TokentripError, match=rf"film\.yaml:{line}: .*{complaint}"):
        RenderSettings().validate(Film(workshop.root, cut_name="mine"))


@pytest.mark.parametrize("area", ["[48, 288, 888, 1248]", "[900, 0, 100, 1000]"])
def test_a_text_area_must_fit_its_frame(workshop, area):
    add_cuts(workshop, f"cuts: {{mine: {{text_area: {area}}}}}")
    with pytest.raises(TokentripError, match="text_area must be at least 600 wide and high"):
        RenderSettings().validate(Film(workshop.root, cut_name="mine"))


def test_an_unknown_cut_lists_the_known_ones():
    done = tokentrip("render", "--cut", "tiny")
    assert done.returncode == 2
    assert "Choose from: full, brief, class, short" in done.stderr
