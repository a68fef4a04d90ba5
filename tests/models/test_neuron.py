"""The neuron that pushes the answer, and the tokens that it favours."""

import pytest
import torch
from pytest import approx

from tokentrip.film_code import load_module
from tokentrip.film_folder import Film
from tokentrip.instruments.models.loading import load
from tokentrip.instruments.models.pushes import pushes_of

script = load_module(Film().measurements["neuron"])
STRONGEST = " Constantinople, Tucson, Athens, Lucas, Bangkok, Canter, Sacramento, Olympia"
MOST_ALIKE = " Switzerland, Buenos, Chicago, London, Pittsburgh, Zurich"


def test_the_known_neurons_push_paris(default):
    strongest, _, third, *_ = default["neuron.candidates"]
    assert (strongest["layer"], strongest["index"]) == (9, 1828)
    assert strongest["activation"] == approx(1.67, abs=5e-3)
    assert strongest["tokens"] == STRONGEST.split(",")
    chosen = default["neuron.layer_index"], default["neuron.index"]
    assert chosen == (third["layer"], third["index"]) == (9, 2649)
    assert default["neuron.tokens"][:6] == MOST_ALIKE.split(",")
    assert default["neuron.fires"] and default["neuron.likes_places"]
    assert default["neuron.firing_share"] == approx(0.03, abs=5e-4)


@pytest.mark.parametrize("kind", ["gpt2", "llama"])
def test_a_push_is_what_silencing_the_neuron_takes_away(tiny, kind):
    model, ids, target = load(str(tiny(kind)), "cpu"), [5, 6, 7, 8], 300
    network, family = model.network, model.family
    chosen = pushes_of(model, ids, target).chosen
    matrix = network.get_submodule(f"{family.layers}.{chosen.layer}.{family.mlp_out}")
    seen = []
    with matrix.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0][0, -1:])):
        network(torch.tensor([ids]))
    silenced = seen[0].index_fill(1, torch.tensor([chosen.index]), 0)
    lost = (matrix(seen[0]) - matrix(silenced)) * network.get_submodule(family.final_norm).weight
    scores = network.get_output_embeddings()(lost)[0]
    assert chosen.target_push == approx(float(scores[target] - scores.mean()), abs=2e-3)
    assert chosen.target_push > 0
    assert chosen.tokens == model.tokenizer.pieces(scores.topk(8).indices.tolist())


def test_only_whole_names_of_places_are_places():
    tokens = [" Zurich", " Buenos", "buquerque", " Texas", " Peru", " turkey", " Can", " Hughes"]
    assert script.places_among(tokens) == [" Zurich", " Texas", " Peru"]
