import json
from types import SimpleNamespace

import pytest
from workshop import Workshop, frames

from tokentrip.options import default_out

LIST = """\
prompt,answer
Why?,
,An answer to nothing.
Refuse,
How so?,
Die,
Why?,
Why?,[Because].
"""
#: The gauge fails on two prompts. It notes its process outside the film, which must not change.
TRIPPING = """\
    import os
    from tokentrip.errors import InputError
    with open(os.path.dirname(__file__) + "/../../processes.txt", "a") as log:
        print(os.getpid(), file=log)
    if inputs.prompt == "Refuse":
        raise InputError("Not this one.")
    if inputs.prompt == "Die":
        os._exit(9)
    return Reading"""


@pytest.fixture(scope="module")
def made(tmp_path_factory, take_cache):
    workshop = Workshop(tmp_path_factory.mktemp("batch"), take_cache)
    workshop.add_two_scenes()
    workshop.edit("measurements/gauge.py", "    return Reading", TRIPPING)
    listed = workshop.write("list.csv", LIST)
    done = workshop.run("batch", listed, "--quality", "draft", "--jobs", 1)
    return SimpleNamespace(workshop=workshop, done=done, out=workshop.out)


def test_every_good_row_gets_its_own_film(made):
    films = {path.parent.name: path for path in made.out.glob("*/tour.mp4")}
    plain = {default_out(prompt).name: prompt for prompt in ("Why?", "How so?")}
    (answered,) = films.keys() - plain
    for name, prompt in (plain | {answered: "Why?"}).items():
        facts = json.loads((made.out / name / "facts.json").read_bytes())
        assert facts["gauge.letters"]["value"] == len(prompt)
        assert next(frames(films[name])).any()


def test_the_summary_accounts_for_every_row(made):
    rows = dict(part.split(":", 1) for part in made.done.stdout.split("Row ")[1:])
    assert made.done.returncode == 1
    assert f"long, in {made.out / default_out('Why?').name}\n" in rows["2"]
    assert "The prompt is blank" in rows["3"]
    assert "Error: Not this one." in rows["4"]
    assert "process died" in rows["6"]
    assert "Same as row 2" in rows["7"]
    assert rows["8"].endswith("3 of 6 film(s) made.\nFailed: row 3, 4, 6.\n")
    assert "Traceback" not in made.done.stderr


def test_one_process_measures_every_row_before_any_is_drawn(made):
    processes = (made.workshop.root.parent / "processes.txt").read_text().split()
    assert len(processes) == 4
    assert len(set(processes)) == 1
    assert made.done.stderr.rindex(", measuring:") < made.done.stderr.index(", drawing:")


def test_a_scene_that_does_not_depend_on_the_prompt_is_drawn_once(made):
    assert made.done.stderr.count("Played speed") == 1
    assert made.done.stderr.count("Played count") == 2


def test_check_encodes_nothing_and_a_new_child_follows_a_dead_one(workshop):
    workshop.add_two_scenes()
    workshop.edit("measurements/gauge.py", "    return Reading", TRIPPING)
    listed = workshop.write("list.txt", "Die\nWhy, though?\n")
    done = workshop.run("batch", listed, "--check", "--scene", "count")
    assert "1 of 2 film(s) passed the checks.\nFailed: row 1." in done.stdout
    assert not list(workshop.out.rglob("*.mp4"))


@pytest.mark.parametrize(
    ("mistake", "named"),
    [(("--scene", "cuont"), "no scene `cuont`"), (("--voice", "my-viice"), "--voice `my-viice`")],
)
def test_a_mistake_that_all_rows_share_is_refused_at_once(workshop, mistake, named):
    workshop.add_two_scenes()
    done = workshop.run("batch", workshop.write("list.txt", "Why?"), *mistake)
    assert (done.returncode, done.stdout) == (2, "")
    assert named in done.stderr
    assert not workshop.out.exists()
