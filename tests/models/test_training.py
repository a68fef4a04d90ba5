"""Random weights and the gradient step, against figures and passes made without our code."""

import numpy as np
import pytest
import torch
import transformers
from workshop import DEFAULT_MODEL

from tokentrip.instruments.models import screening
from tokentrip.instruments.models.gradient_step import step_towards
from tokentrip.instruments.models.loading import load
from tokentrip.instruments.models.untrained import babble, untrained_twin

TEXT = "What is the capital of France? The capital of France is"


def fingerprint(network):
    return [
        (name, type(weight), weight.requires_grad, weight.grad, hash(weight.numpy().tobytes()))
        for name, weight in network.named_parameters()
    ]


@pytest.mark.slow
def test_the_default_film_has_the_known_step_and_leaves_its_model_as_it_was(measure, tiny):
    chosen = {"answer": "The capital of France is [Paris].", "chat_model": str(tiny())}
    network = load(DEFAULT_MODEL, "cpu").network
    weights, luck = fingerprint(network), torch.get_rng_state()
    facts, earlier = measure("training", **chosen)
    value = {name: fact.value for name, fact in facts.items()}
    assert value["training.learning_rate"] == 1e-5
    assert value["training.odds_before"] == pytest.approx(0.1129, abs=2e-4)
    assert value["training.odds_after"] == pytest.approx(0.1995, abs=2e-4)
    assert value["training.rivals"][:2] == [" the", " France"]
    assert value["training.patch"] == np.array(value["model.weight_block"]).T[77:83, 44:52].tolist()
    assert np.std(value["training.random_samples"][0]) == pytest.approx(0.02, rel=0.05)
    assert screening.is_fit(value["training.babble"])
    assert value["training.reading_years"] == pytest.approx(90_000, rel=0.01)

    assert fingerprint(network) == weights
    assert torch.equal(torch.get_rng_state(), luck)
    _, later = measure("model", **chosen)
    assert later["model"].data == earlier["model"].data


@pytest.mark.parametrize(("kind", "tied"), [("gpt2", True), ("llama", True), ("qwen3", False)])
def test_the_step_is_an_optimisers_and_helps_an_unlikely_token(tiny, kind, tied):
    folder = tiny(kind, tie_word_embeddings=tied)
    model = load(str(folder), "cpu")
    ids, (target, *_) = model.tokenizer.encode(TEXT), model.tokenizer.encode(" Paris")
    step = step_towards(model, ids, target)
    assert step.before[target] < 0.001
    assert step.after[target] > 1.2 * step.before[target]

    plain = transformers.AutoModelForCausalLM.from_pretrained(folder).eval()
    scores = plain(torch.tensor([ids])).logits[:, -1]
    torch.nn.functional.cross_entropy(scores, torch.tensor([target])).backward()
    torch.optim.SGD(plain.parameters(), lr=step.rate).step()
    after = plain(torch.tensor([ids])).logits[0, -1].softmax(-1)
    assert step.after[target].item() == pytest.approx(after[target].item(), rel=1e-2)


@pytest.mark.slow
def test_a_token_that_gpt2_hardly_expects_gains_enough_to_see():
    model = load(DEFAULT_MODEL, "cpu")
    (target,) = model.tokenizer.encode(" banana")
    step = step_towards(model, model.tokenizer.encode(TEXT), target)
    assert step.before[target] < 1e-4
    assert 0.05 < step.after[target] < 0.25


def test_babble_follows_its_seed_and_passes_the_screen(tiny):
    model = load(str(tiny()), "cpu")
    prompt = model.tokenizer.encode(TEXT)
    first, again, other = (
        model.tokenizer.text(babble(untrained_twin(model, seed), prompt, 40, seed))
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert screening.is_fit(first + " " + other)
    assert first.islower()
