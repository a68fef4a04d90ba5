"""Whole films for other prompts and models. `make prompts` checks many more."""

import json
import shutil
import subprocess
import sys

import pytest
from workshop import offline, tokentrip

from tokentrip.film_folder import Film

pytestmark = pytest.mark.slow
MODEL_SCENES = (
    "weights",
    "training",
    "embeddings",
    "attention",
    "neurons",
    "layers",
    "vote",
    "swap",
    "wheel",
    "loop",
)
HAMLET = ("--prompt", "Who wrote Hamlet?")


def saved(out, name):
    return json.loads((out / name).read_bytes())


def draft(out, scenes, *options, before=()):
    chosen = [part for name in scenes for part in ("--scene", name)]
    command = [sys.executable, Film().root / "render.py", "--quality", "draft", "--out", out]
    done = subprocess.run([*before, *command, *chosen, *options], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.fixture
def out(tmp_path, default_film):
    """With the lines that every film shares already spoken."""
    shutil.copytree(default_film / "cache", tmp_path / "cache")
    return tmp_path


def test_another_prompt_has_its_own_answer_and_numbers_with_no_network(out, default_facts):
    told = draft(out, ["ask", *MODEL_SCENES], *HAMLET, before=offline())
    facts = saved(out, "facts.json")
    assert "Key word: Shakespeare" in told
    assert facts["chat.answer"]["kind"] == "measured"
    assert facts["model.top_tokens"]["value"] != default_facts["model.top_tokens"].value
    shown = " ".join(entry["text"] for entry in saved(out, "ledger.json")["entries"])
    everything = shown + (out / "transcript.md").read_text("utf-8")
    assert "Shakespeare" in shown
    everything = everything.replace(f"capital of {facts['slip.country']['value']}", "")
    assert not [word for word in ("France", "capital") if word in everything]


def test_a_given_answer_is_not_passed_off_as_the_models(out):
    answer = ("--answer", "Hamlet was written by [Shakespeare].")
    draft(out, ["ask", "receipt"], *HAMLET, *answer, "--model", "distilbert/distilgpt2")
    facts = saved(out, "facts.json")
    assert facts["chat.answer"]["kind"] == "given"
    assert facts["model.text"]["value"] == "Who wrote Hamlet? Hamlet was written by"
    assert "We steered it through that answer" in (out / "transcript.md").read_text("utf-8")


@pytest.mark.parametrize(
    "options",
    [
        ("--prompt", "Why is 🍕 round? <b>猫</b>", "--model", "distilbert/distilgpt2"),
        ("--prompt", "Hi", "--model", "HuggingFaceTB/SmolLM2-135M-Instruct", "--from", "Chicago"),
    ],
    ids=["odd text", "one word"],
)
def test_a_whole_film_passes_its_checks_within_fifteen_minutes(out, options):
    done = tokentrip("check", "--out", out, *options)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout.split()[-2].partition(":")[0]) < 15
