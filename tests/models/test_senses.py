"""One word goes in as the same numbers, and its two sentences pull it apart."""

import numpy as np
import pytest
import torch
import transformers
from pytest import approx
from workshop import DEFAULT_MODEL

from tokentrip.instruments.models.loading import load
from tokentrip.instruments.models.senses import last_states

LLAMA = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.mark.parametrize("model", [DEFAULT_MODEL, LLAMA])
def test_senses_part_and_sentences_of_one_sense_stay_together(measure, model):
    facts, _ = measure("senses", model=model)
    value = {name.removeprefix("senses."): fact.value for name, fact in facts.items()}
    assert value["starts_same"] and value["drift_apart"]
    assert value["likeness"][0] == approx(1, abs=1e-4)
    assert value["last_likeness"] < 0.45 < 0.6 < value["last_control_likeness"]
    for river, money in (value["leans"], value["control_leans"]):
        assert river[0] == money[0]
        assert river[-1] < -0.1 and money[-1] > 0.1
    nearest_sense = np.max(value["nearness"], -1).argmax(-1)  # (sense, depth)
    assert nearest_sense[:, 0].tolist() == [1, 1]
    assert nearest_sense[:, -1].tolist() == [0, 1]


@pytest.mark.parametrize("kind", ["gpt2", "llama"])
def test_padded_texts_give_the_vectors_of_an_independent_pass(tiny, kind):
    folder, texts = tiny(kind), [[5, 6, 7, 8, 9], [70, 80]]
    plain = transformers.AutoModelForCausalLM.from_pretrained(folder).eval()
    for ids, ours in zip(texts, last_states(load(str(folder), "cpu"), texts), strict=True):
        with torch.no_grad():
            theirs = plain(torch.tensor([ids]), output_hidden_states=True).hidden_states
        # The last that it returns has been normalised.
        torch.testing.assert_close(ours[:-1], torch.cat(theirs[:-1])[:, -1], atol=1e-4, rtol=1e-4)
