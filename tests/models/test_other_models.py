import json
import socket
from itertools import islice

import huggingface_hub
import pytest
import torch
import transformers
from workshop import DEFAULT_MODEL

from tokentrip.errors import InputError
from tokentrip.instruments.models import loading, names
from tokentrip.instruments.models.forward_pass import forward_pass
from tokentrip.instruments.models.generation import greedy, sweeps
from tokentrip.instruments.models.loading import load, load_chat_model
from tokentrip.instruments.models.sampling import find_loop
from tokentrip.instruments.models.weights import shape_of
from tokentrip.options import DEFAULT_CHAT_MODEL


@pytest.fixture
def connections(monkeypatch):
    """Stops every name look-up and connection, and lists the attempts."""
    attempts = []

    def refuse(*arguments):
        attempts.append(arguments)
        raise OSError("no network in this test")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    return attempts


@pytest.mark.parametrize(
    "name", [DEFAULT_CHAT_MODEL, "distilbert/distilgpt2", "mistral", "qwen2", "qwen3"]
)
def test_inner_values_match_an_independent_pass(tiny, name):
    model = load(name if "/" in name else str(tiny(name)), "cpu")
    ids = model.tokenizer.encode("Who wrote Hamlet? It was written by")
    inner = forward_pass(model, ids)
    plain = transformers.AutoModelForCausalLM.from_pretrained(
        model.network.name_or_path, dtype=torch.float32, attn_implementation="eager"
    )
    with torch.no_grad():
        own = plain(torch.tensor([ids]), output_attentions=True, output_hidden_states=True)

    def assert_close(ours, theirs):
        torch.testing.assert_close(ours, theirs, atol=1e-3, rtol=1e-3)

    last, theirs = inner.scores_by_layer[-1], own.logits[0, -1]
    assert last.topk(50).indices.tolist() == theirs.topk(50).indices.tolist()
    assert_close(last, theirs)
    assert_close(torch.stack([heads.weights() for heads in inner.heads]), torch.cat(own.attentions))
    assert_close(inner.residuals[:-1], torch.cat(own.hidden_states[:-1])[:, -1])
    shape = shape_of(model)
    assert inner.activations.shape == (shape.layers, len(ids), shape.neurons)


@pytest.mark.parametrize("kind", ["gpt2", "llama"])
def test_batch_and_cache_do_not_change_what_is_written(tiny, kind):
    model, prompts = load(str(tiny(kind)), "cpu"), [[5, 6, 7, 8, 9], [70, 80]]

    def written(prompts, **how):
        steps = islice(sweeps(model, prompts, greedy, **how), 6)
        return [[step.token for step in lane] for lane in zip(*steps, strict=True)]

    assert written(prompts) == [written([each], cached=False)[0] for each in prompts]


def test_a_downloaded_model_loads_with_no_request(request):
    revision = load(DEFAULT_MODEL, "cpu").identity.revision
    connections = request.getfixturevalue("connections")
    assert loading._loaded.__wrapped__(DEFAULT_MODEL, "cpu").identity.revision == revision
    assert (len(revision), connections) == (40, [])


@pytest.mark.parametrize("name", ["nobody/no-such-model", "/no/such/folder", "", "x" * 300])
def test_a_missing_model_is_refused_by_name(monkeypatch, connections, name):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match=f"Cannot find the model {name}"):
        load(name, "cpu")


def test_an_unsupported_model_is_refused_by_name(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(InputError, match=f"{tmp_path.name} is a bert model"):
        load(str(tmp_path), "cpu")


def test_a_model_that_cannot_chat_and_an_absent_device_are_refused():
    with pytest.raises(InputError, match="gpt2 is not a chat model"):
        load_chat_model(DEFAULT_MODEL, "cpu")
    for device in ("cuda:99", "toaster", "meta"):
        with pytest.raises(InputError, match=f"--device {device}"):
            load(DEFAULT_MODEL, device)


def change_config(folder, **changes):
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | changes))


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "model.safetensors").unlink(),
        lambda folder: (folder / "model.safetensors").write_text("cut short"),
        lambda folder: [path.unlink() for path in folder.glob("tokenizer*")],
        lambda folder: (folder / "tokenizer.json").write_text("{}"),
        lambda folder: change_config(folder, n_layer=3),
        lambda folder: change_config(folder, n_layer="three"),
    ],
)
def test_a_damaged_folder_is_refused(tiny, damage):
    folder = tiny("gpt2")
    damage(folder)
    with pytest.raises(InputError, match=r"Cannot load .*tiny-gpt2"):
        load(str(folder), "cpu")


def test_a_models_own_code_is_not_run(tiny):
    folder = tiny()
    (folder / "own.py").write_text("raise SystemExit('ran')")
    change_config(folder, auto_map={"AutoConfig": "own.A", "AutoModelForCausalLM": "own.B"})
    assert type(load(str(folder), "cpu").network) is transformers.LlamaForCausalLM


def test_a_folder_is_known_by_its_name_and_content(tiny):
    folder = tiny()
    before = names.identify(str(folder))
    assert before == names.identify(str(tiny()))
    change_config(folder, rms_norm_eps=0.1)
    after = names.identify(str(folder))
    assert (after.name, after == before) == ("tiny-llama", False)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("openai-community/gpt2-xl", "GPT-2 XL"),
        ("distilbert/distilgpt2", "DistilGPT-2"),
        ("meta-llama/Llama-3.2-1B-Instruct", "Llama-3.2"),
        ("gpt-4o-mini", "gpt-4o-mini"),
        (r"C:\Users\me\small.gguf", "small"),
    ],
)
def test_display_names(name, shown):
    assert names.display_name(name) == shown


@pytest.mark.parametrize(
    ("tokens", "loop"),
    [
        ("xyabcabcab", range(2, 5)),
        ("xaaaaaa", range(1, 2)),
        ("abcdefgg", None),
        ("abcabcabcxyz", None),
        ("", None),
    ],
)
def test_a_loop_repeats_to_the_end(tokens, loop):
    assert find_loop(tokens.encode()) == loop
