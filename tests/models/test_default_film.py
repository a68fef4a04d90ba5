"""The real models and vocabulary give the values that are known for the default question."""

import json

import numpy as np
import pytest
import tiktoken
from pytest import approx

from tokentrip.instruments.models.vocabulary import o200k_base
from tokentrip.options import DEFAULT_CHAT_MODEL

TEXT = "What is the capital of France? The capital of France is"
RANKS = [28383, 16842, 19789, 15510, 14504, 7709, 7085, 1447, 646, 43, 2, 2, 2]
FIRING_PERCENT = [0.7, 0.5, 0.3, 0.5, 0.9, 1.6, 1.8, 2.4, 3.1, 3.0, 4.6, 3.3]
KNOWN = {
    "chat.answer": "The capital of France is Paris.",
    "chat.pieces": ["The", " capital", " of", " France", " is", " Paris", "."],
    "chat.pieces_are_tokens": True,
    "chat.end_token": "<|im_end|>",
    "chat.reached_limit": False,
    "chat.model_name": "SmolLM2",
    "chat.tls_version": "TLSv1.3",
    "tokens.question_ids": [4827, 382, 290, 9029, 328, 10128, 30],
    "tokens.answer_ids": [976, 9029, 328, 10128, 382, 12650, 13],
    "tokens.strawberry_ids": [302, 1618, 19772],
    "tokens.spaced_strawberry_ids": [101830],
    "tokens.vocabulary": 200_000,
    "model.name": "GPT-2",
    "model.text": TEXT,
    "model.ids": [2061, 318, 262, 3139, 286, 4881, 30, 383, 3139, 286, 4881, 318],
    "model.target": " Paris",
    "model.parameters": 124_439_808,
    "model.target_rank_by_layer": approx(RANKS, rel=1e-3),
    "model.subject": " France",
    "model.subject_positions": [5, 10],
    "model.previous_layer_index": 4,
    "model.previous_head_index": 11,
    "model.previous_head_weight": approx(0.9998, abs=1e-4),
    "model.subject_layer_index": 9,
    "model.subject_head_index": 8,
    "model.subject_head_weight": approx(0.748, abs=5e-4),
    "model.active_share_by_layer": approx([each / 100 for each in FIRING_PERCENT], abs=5e-4),
    "model.mlp_share": approx(0.6663, abs=5e-5),
    "model.greedy_repeats": True,
    "decoding.target_probability": approx(0.98, abs=5e-3),
}


@pytest.mark.parametrize("fact", KNOWN)
def test_known_value(default, fact):
    assert default[fact] == KNOWN[fact]


@pytest.mark.slow
def test_known_odds_of_a_second_model(measure):
    facts, _ = measure("model", compare=DEFAULT_CHAT_MODEL)
    assert facts["model.compare_target_probability"].value == approx(0.98, abs=5e-3)


def test_known_starts_of_lists(default):
    assert default["model.top_tokens"][:3] == [" the", " Paris", " France"]
    assert default["model.top_probabilities"][:3] == approx([0.1648, 0.1129, 0.059], abs=1e-4)
    assert default["model.neighbours"][:5] == [" French", " Germany", " Spain", " Italy", " Europe"]
    greedy = " the capital of France.\n\nThe capital of France is the capital of France."
    assert default["model.greedy_text"].startswith(greedy)


def test_known_odds_by_temperature(default):
    temperatures = default["model.sweep_temperatures"]
    odds = [
        default["model.sweep_target_probabilities"][temperatures.index(t)] for t in (0.5, 1, 1.5)
    ]
    assert odds == approx([0.2826, 0.1129, 0.0194], abs=1e-4)


def test_the_request_is_what_was_encrypted(default):
    body = default["chat.request_json"]
    assert json.loads(body)["messages"][-1]["content"] == default["chat.prompt"]
    assert default["chat.request_bytes"] == len(default["chat.request_head"]) + len(body)
    assert default["chat.ciphertext_bytes"] == len(body) + 22
    bits = "".join(map(str, default["chat.first_bits"]))
    assert f"{int(bits, 2):016x}" == default["chat.ciphertext"][:16]


def test_the_wrapped_prompt_is_cut_as_harmony_cuts_it(default):
    base = o200k_base()
    markers = {"<|channel|>": 200005, "<|start|>": 200006, "<|end|>": 200007, "<|message|>": 200008}
    harmony = tiktoken.Encoding(
        "harmony",
        pat_str=base._pat_str,
        mergeable_ranks=base._mergeable_ranks,
        special_tokens=markers,
    )
    ids = harmony.encode(default["tokens.prompt_text"], allowed_special="all")
    assert [harmony.decode([each]) for each in ids] == default["tokens.prompt_pieces"]
    assert sum(default["tokens.part_counts"]) == default["tokens.prompt_count"]
    assert default["tokens.part_counts"][-1] == default["tokens.question_count"]


def test_query_keys_and_values_give_the_heads_weights_and_output(default):
    query, keys, values = (np.array(default[f"model.{n}"]) for n in ("query", "keys", "values"))
    scores = keys @ query / 8
    weights = np.exp(scores) / np.exp(scores).sum()
    assert scores == approx(default["model.key_scores"], abs=2e-3)
    assert weights == approx(default["model.subject_head_attention"][-1], abs=1e-3)
    assert weights @ values == approx(default["model.head_output"], abs=2e-3)


def test_each_draw_lies_in_its_slice_of_the_wheel(default):
    assert sum(default["model.wheel_probabilities"]) + default["model.wheel_rest"] == approx(
        1, 1e-4
    )
    edges = np.cumsum([0, *default["model.wheel_probabilities"], default["model.wheel_rest"]])
    slices = np.minimum(default["model.draw_ranks"], len(edges) - 1)
    positions = np.array(default["model.draw_positions"])
    assert np.all((edges[slices - 1] - 1e-5 <= positions) & (positions < edges[slices] + 1e-5))
    assert default["model.sampled_pieces"][1][0] == default["model.draw_tokens"][0]


def test_neighbours_lie_nearer_in_the_projection_than_other_words(default):
    def distances(points):
        return np.linalg.norm(np.subtract(default[points], default["model.subject_point"]), axis=1)

    assert distances("model.neighbour_points").max() < np.median(distances("model.cloud_points"))


def test_the_loop_and_the_first_lane_write_the_streamed_answer(default):
    written = [*default["chat.pieces"], default["chat.end_token"]]
    assert default["decoding.pieces"] == default["decoding.lane_pieces"][0] == written
    assert [top[0] for top in default["decoding.step_top_tokens"]] == written
    asked = [default["decoding.prompt_pieces"][n] for n in default["decoding.question_positions"]]
    assert "".join(asked) == default["chat.prompt"]
