"""The graft, against known values and against a forward pass that uses no hooks."""

import pytest
import torch
import transformers
from pytest import approx

from tokentrip.errors import InputError
from tokentrip.instruments.models import hub
from tokentrip.instruments.models.screening import fit_length, is_fit

GPT2, LLAMA = "openai-community/gpt2", "HuggingFaceTB/SmolLM2-135M-Instruct"
PARIS = "The capital of France is [Paris]."
KNOWN = {
    "swap.odds_at_subject": "1080 1177 1184 1222 1206 1083 1110 1153 1152 932 182 29 13",
    "swap.odds_at_last": "13 13 13 14 13 15 15 16 16 45 603 1128 1080",
    "swap.answer_at_subject": "12 13 13 14 13 13 13 14 13 40 769 1513 1129",
    "swap.answer_at_last": "1129 1133 1128 1103 1057 1097 1077 1000 958 738 142 31 12",
}


@pytest.fixture(scope="module")
def swap(measure, tiny):
    """The answer is given, so a small untrained model can stand in for the chatbot."""
    chat_model = str(tiny())

    def values(answer=PARIS, **options):
        facts, _ = measure("swap", answer=answer, chat_model=chat_model, **options)
        return {name: fact.value for name, fact in facts.items()}

    return values


def grafted_by_hand(name, ours, theirs, target, places, depth):
    """Cuts the model in two at `depth`, and feeds the upper part a mix of the lower's outputs."""
    folder = hub.snapshot(name)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    body, part = model.base_model, "h" if name == GPT2 else "layers"
    with torch.no_grad():
        state, donor = (
            body(**tokenizer(text, return_tensors="pt"), output_hidden_states=True).hidden_states[
                depth
            ]
            for text in (ours, theirs)
        )
        for here, there in places:
            state[0, here] = donor[0, there]
        setattr(body, part, getattr(body, part)[depth:])
        if name == GPT2:  # which would add its positions a second time
            state = state - body.wpe.weight[: state.shape[1]]
        odds = model(inputs_embeds=state, use_cache=False).logits[0, -1].softmax(-1)
    (token,) = tokenizer.encode(target)
    return float(odds[token])


def test_italy_turns_paris_into_rome(default):
    assert default["swap.text"] == "What is the capital of Italy? The capital of Italy is"
    assert (default["swap.target"], default["swap.flips"]) == (" Rome", True)
    assert [default[f"swap.{name}"] for name in ("depth", "stops", "starts")] == [6, 10, 10]
    for name, known in KNOWN.items():
        assert default[name] == approx([int(each) / 1e4 for each in known.split()], abs=1e-4), name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "contrast", "places", "depths"),
    [
        (GPT2, "New Zealand", [(5, 6), (10, 12)], (4, 10)),
        (LLAMA, "Italy", [(5, 5), (10, 10)], (15, 26)),
    ],
    ids=["GPT-2, with a longer subject", "Llama"],
)
def test_the_odds_agree_with_a_separate_pass(swap, name, contrast, places, depths):
    value = swap(model=name, contrast=contrast)
    texts = value["model.text"], value["swap.text"], value["swap.target"]
    assert value["swap.flips"]
    for fact, where, depth in zip(("subject", "last"), (places, [(-1, -1)]), depths, strict=True):
        expected = grafted_by_hand(name, *texts, where, depth)
        assert value[f"swap.odds_at_{fact}"][depth] == approx(expected, rel=2e-3)


@pytest.mark.slow
def test_a_contrast_that_changes_nothing_gives_way_to_noise(swap):
    value = swap(contrast="French")
    assert (value["swap.flips"], value["swap.restores"]) == (False, True)
    assert value["swap.text"].endswith("of French is")
    clean, blurred = value["model.target_probability"], value["swap.answer_before"]
    assert value["swap.rising_at_subject"][0] == approx(clean, rel=1e-3)
    assert value["swap.rising_at_subject"][-1] == approx(blurred, rel=1e-3)
    assert value["swap.rising_at_last"][-1] == approx(clean, rel=1e-3)


@pytest.mark.slow
def test_nothing_is_traced_where_the_model_never_knew(swap):
    value = swap(prompt="What is 17 times 23?", answer="17 times 23 is [391].")
    assert not any(value[f"swap.{name}"] for name in ("knows", "flips", "restores", "travels"))
    assert value["swap.text"] is value["swap.odds_at_subject"] is None


@pytest.mark.parametrize(
    ("contrast", "advice"),
    [("?!", "a word or a name"), ("a" * 31, "up to 30"), (" ", "blank"), ("france", "already")],
)
def test_a_bad_contrast_is_refused(swap, tiny, contrast, advice):
    with pytest.raises(InputError, match=advice):
        swap(contrast=contrast, model=str(tiny()))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (" Paris. The city of Angela Merkel", " Paris. The city of "),
        (" home to the WHO", " home to the "),
        (" at example.com", " at "),
        (" full of idiots", " full of "),
        (" 東京", " "),
    ],
)
def test_a_sample_is_cut_before_a_name_or_worse(text, shown):
    assert text[: fit_length(text, PARIS)] == shown
    assert is_fit(shown, PARIS)
