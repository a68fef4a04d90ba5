import os
import re

import pytest
from workshop import DEFAULT_MODEL, DEFAULT_PROMPT, sound

from tokentrip.errors import TokentripError
from tokentrip.film_folder import Film
from tokentrip.instruments.models import hub
from tokentrip.options import DEFAULT_CHAT_MODEL, DEFAULT_VOICE
from tokentrip.pipeline.settings import RenderSettings


def test_a_films_own_option_reaches_its_script_and_its_help(workshop):
    workshop.add_two_scenes()
    own = "options:\n  most_letters: {kind: integer, default: 9, range: [1, 99], help: A cap.}\n"
    workshop.edit("film.yaml", "options:\n", own)
    workshop.edit(
        "measurements/gauge.py", "options.prompt", "options.prompt[: options.most_letters]"
    )
    assert "A cap.  [default: 9]" in workshop.run("measure", "--help").stdout
    assert workshop.run("measure", "--most-letters", "4").returncode == 0
    assert workshop.saved("facts.json")["gauge.letters"]["value"] == 4
    done = workshop.run("measure", "--most-letters", "100")
    assert (done.returncode, done.stderr) == (
        2,
        "Error: --most-letters must be from 1 to 99, not 100.\n",
    )


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format: 2", "format: 3", "Upgrade tokentrip"),
        ("[1920, 1080]", "[1280, 720]", r"film\.yaml:4: .*one side must be 1080"),
        ("trip_bar: true", "trip_car: true", r"film\.yaml:6: .*trip_car"),
        ("{chat.prompt}", "{chat.promt}", "no fact.*chat.promt"),
        ("accent: question", "accent: mauve", "no colour is given for mauve"),
        ("    inputs: [probe]", "    default: example.org", "only the user names one"),
        ("options:", "light: {sead: 1}\noptions:", "there is no option `sead`"),
        ("options:", "light: {seed: many}\noptions:", "seed: .*not of the kind integer"),
        ("options:", "loads: [seed]\noptions:", "must be of the kind hub_model"),
        ("options:", "recolour: [{when: a b, colours: {}}]\noptions:", "cannot read `a b`"),
        ("options:", "recolour: [{when: no.such, colours: {}}]\noptions:", "no fact.*no.such"),
        ("options:", "recolour: [{when: gauge.letters, colours: {bar: tan}}]\noptions:", "for tan"),
    ],
)
def test_a_mistake_is_named_before_anything_runs(workshop, old, new, complaint):
    workshop.add_two_scenes()
    workshop.edit("film.yaml", old, new)
    with pytest.raises(TokentripError, match=complaint):
        RenderSettings().validate(workshop.film)


def test_light_changes_defaults_and_a_flag_still_wins(workshop, monkeypatch):
    monkeypatch.delenv("TOKENTRIP_LIGHT")
    workshop.add_two_scenes()
    workshop.edit("film.yaml", "options:\n", "light: {prompt: Short, voice: none}\noptions:\n")

    def letters(*flags):
        assert workshop.run(*flags).returncode == 0
        return workshop.saved("facts.json")["gauge.letters"]["value"]

    assert letters("measure") == len(DEFAULT_PROMPT)
    assert letters("measure", "--light", "--prompt", "Hi") == 2
    assert letters("check", "--light", "--scene", "count") == 5
    (take,) = workshop.out.glob("cache/voice/*.wav")
    assert not sound(take).any()
    assert "--voice `nobody`" in workshop.run("check", "--light", "--voice", "nobody").stderr


def test_the_tours_light_set_is_that_of_the_first_release():
    film = Film(light=True)
    assert (film.options().chat_model, film.declared.voice) == (DEFAULT_CHAT_MODEL, DEFAULT_VOICE)
    remote = film.options(endpoint="http://127.0.0.1:9", chat_model="theirs")
    assert remote.local_value_of("chat_model") == DEFAULT_CHAT_MODEL
    assert "chat_model" not in film.options().given  # or another server would be asked for it


def test_only_what_is_missing_is_announced(workshop, tmp_path):
    workshop.add_two_scenes()
    workshop.edit("film.yaml", "options:\n", "loads: [model, compare]\noptions:\n")
    hub.snapshot(DEFAULT_MODEL)
    assert "download" not in workshop.run("measure").stderr
    empty = os.environ | {"HF_HUB_CACHE": str(tmp_path / "hub")}
    told = workshop.run("measure", env=empty).stderr
    assert re.match(rf"To download: 55\d MB for {DEFAULT_MODEL}\.\n", told)
    assert not list(tmp_path.glob("hub/**/*.safetensors"))
