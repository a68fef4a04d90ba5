import json
import shutil

import pytest
import torch
import transformers

from tokentrip.facts.catalogue import Catalogue
from tokentrip.film_folder import Film
from tokentrip.instruments.models import hub, timing
from tokentrip.options import DEFAULT_CHAT_MODEL
from tokentrip.pipeline.scripts import run_script, script_inputs


@pytest.fixture(scope="session")
def measure():
    """Runs scripts in this process, where the models stay loaded. Gives facts and records.

    The scripts that are named always run. Of those that they read, two slow ones, which depend on
    nothing but their inputs, run only for new inputs.
    """
    kept = {"model": {}, "own_reply": {}}

    def run(*scripts, **chosen):
        film, options, records = Film(), Film().options(device="cpu", **chosen), {}

        def record(name):
            if name not in records:
                inputs = script_inputs(film, name, options, record)
                earlier, key = kept.get(name, {}), json.dumps(inputs)
                if name in scripts or key not in earlier:
                    earlier[key], _ = run_script(film, name, inputs, options)
                records[name] = earlier[key]
            return records[name]

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(timing, "_REPEATS", 1)
            for name in scripts:
                record(name)
        return Catalogue(film.facts_folder).build(records, options), records

    return run


@pytest.fixture(scope="session")
def default(default_facts):
    """The values of the default film's facts."""
    return {name: fact.value for name, fact in default_facts.items()}


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """Saves a small untrained model with the chat model's tokenizer, and gives its folder."""
    tokenizer = tmp_path_factory.mktemp("tokenizer")
    transformers.AutoTokenizer.from_pretrained(hub.snapshot(DEFAULT_CHAT_MODEL)).save_pretrained(
        tokenizer
    )

    def save(kind="llama", **changes):
        folder = tmp_path_factory.mktemp("private") / f"tiny-{kind}"
        shape = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 4}
        if kind != "gpt2":
            shape |= {"num_key_value_heads": 2, "intermediate_size": 32, "head_dim": 4}
        tokens = {"vocab_size": 49152, "bos_token_id": 1, "eos_token_id": 2}
        settings = {"max_position_embeddings": 2048, "initializer_range": 0.5} | changes
        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(kind, **shape, **tokens, **settings)
        transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
        return shutil.copytree(tokenizer, folder, dirs_exist_ok=True)

    return save
