"""The wheel's samples are the model's own, and fit to show."""

import numpy as np
import torch
from pytest import approx

from tokentrip.facts.record import Record
from tokentrip.instruments.models import screening
from tokentrip.instruments.models.loading import load


def test_two_whole_answers_differ_and_name_nobody(default, default_out):
    record = Record.from_file(default_out / "data" / "spins.json")
    first, second = default["spins.pieces"]
    assert first[0] != second[0]
    assert default["spins.are_whole"] == [True, True]
    assert record.data["screening"] == screening.RULE
    for text in [*default["spins.answers"], default["spins.cool_text"], default["spins.hot_text"]]:
        assert text
        assert screening.is_fit(text, "What is the capital of France? Paris")
    assert default["model.draw_ranks"][default["spins.long_shot_index"]] > 20


def test_each_token_is_where_the_pointer_stopped_on_a_wheel_worked_out_afresh(default):
    model = load("openai-community/gpt2", "cpu")
    ids, spins = list(default["model.ids"]), ("pieces", "positions", "wheel_probabilities")
    for piece, position, slices in zip(*(default[f"spins.{n}"][1] for n in spins), strict=True):
        scores = model.network(torch.tensor([ids])).logits[0, -1]
        odds, order = scores.double().softmax(-1).sort(descending=True)
        assert slices == approx(odds[: len(slices)].tolist(), rel=1e-3)
        ids.append(int(order[np.searchsorted(odds.cumsum(0).numpy(), position, "right")]))
        assert model.tokenizer.piece(ids[-1]) == piece
