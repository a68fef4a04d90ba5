import json
import subprocess
import sys
from pathlib import Path

import pytest

from tokentrip.audit.agreement import Agreement
from tokentrip.audit.report import Check
from tokentrip.facts.fact import Facts
from tokentrip.facts.record import Record
from tokentrip.film_folder import Film


def forge_and_render(workshop, name, change):
    record = workshop.saved(name)
    change(record["data"])
    (workshop.out / name).write_text(json.dumps(record))
    workshop.render("--scene", "count")


def test_a_record_edited_before_rendering_is_caught(own_film, hand_over):
    forge_and_render(own_film, "data/gauge.json", lambda data: data.update(letters=31))
    handed = hand_over(own_film)
    assert "31 letters" in handed.read("tour.srt")
    assert handed.faults() == []
    assert handed.faults("--remeasure") == [
        "remeasure gauge.letters: data/gauge.json /data/letters is 31, "
        "but measuring again gives 30."
    ]


@pytest.mark.slow
def test_an_edited_record_of_the_real_model_is_caught(workshop, hand_over):
    """The film's own script, given its sentence directly so that no chat model loads."""
    blank = 'Blank(question="What is the capital of France?", lead_in="It is ", key_word="Paris")'
    workshop.write("measurements/model.py", Film().measurements["model"].read_text("utf-8"))
    workshop.edit("measurements/model.py", 'Blank.of(record("chat"), options.key_word)', blank)
    workshop.write("assets/facts/model.yaml", "model.neuron_threshold: {value: 0.5}")
    measured = "model, pointer: /data/shape/layers"
    workshop.edit("assets/facts/gauge.yaml", "gauge, pointer: /data/letters", measured)
    workshop.add_two_scenes()
    assert workshop.run("measure").returncode == 0

    def flatter(data):
        data["shape"]["layers"] = 13
        data["vote"]["target_probability"] *= 1.01

    forge_and_render(workshop, "data/model.json", flatter)
    layers, probability = hand_over(workshop).faults("--remeasure")
    assert layers.startswith("remeasure gauge.letters: data/model.json /data/shape/layers is 13")
    assert "/data/vote/target_probability" in probability


def test_no_code_in_the_folder_is_run(handed, tmp_path):
    ran = tmp_path / "ran"
    (handed.path / "measurements").mkdir()
    for name in ("measurements/gauge.py", "multiprocessing.py", "pydantic.py"):
        (handed.path / name).write_text(f"open({str(ran)!r}, 'w')")
    command = Path(sys.executable).with_name("tokentrip")
    done = subprocess.run(
        [command, "audit", ".", "--remeasure", "--film", handed.film],
        cwd=handed.path,
        env={"PATH": ""},
        capture_output=True,
        text=True,
    )
    assert not ran.exists()
    assert "ok   remeasure    1 of 1 records" in done.stdout, done.stderr


def test_a_film_inside_the_folder_is_not_trusted(own_film, handed):
    handed.film = own_film.root.rename(handed.path / "film")
    code, printed = handed.run("--remeasure")
    assert code == 2
    assert "runs no code" in printed.err


def test_a_made_up_host_does_not_get_a_record_skipped(handed):
    handed.edit("data/gauge.json", lambda record: record["inputs"].update(probe="localhost"))
    handed.rehash()
    [fault] = handed.faults("--remeasure")
    assert fault.startswith("remeasure data/gauge.json: has inputs that gauge.py does not take")


def test_a_record_from_a_host_waits_for_the_reviewer_to_name_it(own_film, hand_over):
    own_film.edit("measurements/gauge.py", "prompt: str", "prompt: str\n    probe: str")
    handed = hand_over(own_film)
    handed.edit("data/gauge.json", lambda record: record["inputs"].update(probe="localhost"))
    handed.rehash()
    _, printed = handed.run("--remeasure")
    assert "PART remeasure    0 of 1 records" in printed.out
    assert "not checked: data/gauge.json: it was made with --probe" in printed.out
    assert "Measuring" not in printed.err


@pytest.mark.parametrize(
    ("key", "old", "new", "faults", "unjudged"),
    [
        ("probability", 0.11287, 0.11289, 0, 0),
        ("probability", 0.0001, 0.0002, 1, 0),
        ("vector", [0.0001, 5.0], [0.0002, 5.001], 0, 0),
        ("vector", [0.1, 5.0], [0.1, 5.1], 1, 0),
        ("ids", [50000], [50001], 1, 0),
        ("pieces", ["a"], ["b"], 1, 0),
        ("total_ms", 5.0, 900.0, 0, 1),
    ],
)
def test_values_are_judged_and_timings_are_not(key, old, new, faults, unjudged):
    recorded, fresh = (
        Record(script="", script_sha256="", inputs={}, created="", libraries={}, data={key: value})
        for value in (old, new)
    )
    agreement = Agreement.of(recorded, Film().declared.measurements, Film().options())
    agreement.compare("data/model.json", recorded, fresh, Facts(), check := Check(name="remeasure"))
    assert (len(check.faults), len(check.unjudged)) == (faults, unjudged)
