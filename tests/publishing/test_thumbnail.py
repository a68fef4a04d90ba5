import json
import shutil

import numpy as np
import pytest

from tokentrip.film_folder import Film

PROMPTS = [
    "?",
    "W" * 500,
    "why " * 125,
    "a\n" * 250,
    "מה זה DNS? 🍕 猫",
    "one two three four five six",
]
#: The ends of a route: in one town, pole to pole, half way round, over the date line, and so on.
ROUTES = [
    ((39, -77), (39, -77)),
    ((89, 0), (-89, 0)),
    ((0, 0), (0, 180)),
    ((35, 140), (37, 238)),
    ((49, 2), (39, -77)),
    ((-78, 166), (-77, 167)),
]


def lay_the_thumbnail(workshop, ends, flips=False):
    for name in ("scenes/props", "assets/geography"):
        shutil.copytree(Film().root / name, workshop.root / name)
    for name in ("scenes/thumbnail.py", "assets/script/thumbnail.yaml"):
        workshop.write(name, (Film().root / name).read_text("utf-8"))
    values = {
        "route.leg_paths": [np.linspace(*ends, 30).tolist()],
        "route.leg_km": [100],
        "hall.gpus": 72,
        "swap.flips": flips,
        "swap.target": "Rome",
        "model.key_word": "Paris",
    }
    facts = {name: {"value": value} for name, value in values.items()}
    workshop.write("assets/facts/trip.yaml", json.dumps(facts))


@pytest.mark.parametrize(("prompt", "ends"), list(zip(PROMPTS, ROUTES, strict=True)), ids=range(6))
def test_any_prompt_and_route_pass_the_checks(workshop, prompt, ends):
    lay_the_thumbnail(workshop, ends)
    timeline = workshop.play("thumbnail", prompt=prompt).timeline
    assert timeline.faults == [] and timeline.speech == []
    drawn = {each.mention.fact for each in timeline.appearances}
    assert {"chat.prompt", "route.leg_paths"} <= drawn and "swap.target" not in drawn


def test_a_graft_that_flips_the_answer_is_the_title(workshop):
    lay_the_thumbnail(workshop, ROUTES[0], flips=True)
    timeline = workshop.play("thumbnail").timeline
    assert timeline.faults == []
    assert {"model.key_word", "swap.target"} <= {each.mention.fact for each in timeline.appearances}


def test_the_scene_lasts_long_enough_for_the_layout_check(workshop):
    lay_the_thumbnail(workshop, ROUTES[0])
    workshop.edit("scenes/thumbnail.py", "Label(words, theme.LEFT,", "Label(words, 0,")
    assert "outside the margins" in workshop.play("thumbnail").timeline.faults[0].problem
