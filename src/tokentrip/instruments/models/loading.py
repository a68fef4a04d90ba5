"""Loads a model and its tokenizer onto a device."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
import transformers

from tokentrip.dependencies.models import note_model
from tokentrip.errors import InputError
from tokentrip.facts.record import Schema
from tokentrip.instruments.models import devices, hub, names
from tokentrip.instruments.models.anatomy import WITNESSED_ATTENTION, Family, family_of
from tokentrip.instruments.models.tokenizer import Tokenizer
from tokentrip.model_files import model_folder


class Identity(Schema):
    display_name: str
    name: str
    #: The hub's commit, or the hash of a folder's files.
    revision: str
    device: str


@dataclass(frozen=True)
class LanguageModel:
    identity: Identity
    network: Any
    tokenizer: Tokenizer
    family: Family
    end_tokens: frozenset[int]

    def check_room(self, read: int, to_write: int) -> None:
        limit = self.network.config.max_position_embeddings - to_write
        if read > limit:
            raise InputError(
                f"The text makes {read} tokens for {self.identity.name}, and its limit is "
                f"{limit}, with {to_write} kept for writing. Shorten --prompt or --answer."
            )


def load(name: str, device: str | None = None) -> LanguageModel:
    """The model of this hub name or folder, kept for the next script that asks."""
    model = _loaded(name, device)
    note_model(model.identity.name, model.identity.revision)
    return model


@lru_cache(maxsize=3)
def _loaded(name: str, device: str | None) -> LanguageModel:
    place = devices.choose(device)
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    folder = model_folder(name) or hub.snapshot(name)
    family = family_of(name, folder / "config.json")
    network, tokenizer = _read(name, folder)
    try:
        network = network.to(place).eval().requires_grad_(False)
    except RuntimeError as error:  # Such as a card with too little memory.
        devices.give_up(device, str(place), error)
        return _loaded(name, "cpu")
    known_as = names.identify(name)
    identity = Identity(
        display_name=names.display_name(known_as.name),
        name=known_as.name,
        revision=known_as.folder_sha256 or folder.name,
        device=place.type,
    )
    ends = network.generation_config.eos_token_id
    end_tokens = frozenset(ends if isinstance(ends, list) else [ends]) - {None}
    return LanguageModel(identity, network, tokenizer, family, end_tokens)


def load_chat_model(name: str, device: str | None = None) -> LanguageModel:
    model = load(name, device)
    if not model.tokenizer.can_chat() or not model.end_tokens:
        raise InputError(
            f"{name} is not a chat model that takes a system message. "
            "Give --chat-model an instruction-tuned one."
        )
    _note_own_thinking(model)
    return model


def _note_own_thinking(model: LanguageModel) -> None:
    """Some reasoning models open their thinking block themselves, which only a trial shows."""
    tokenizer, network = model.tokenizer, model.network
    if tokenizer.thinking_tokens and not tokenizer.own_thinking_tag:
        ids = tokenizer.encode_chat([{"role": "user", "content": "Why is the sky blue?"}])
        scores = network(torch.tensor([ids], device=network.device), logits_to_keep=1).logits
        if (first := int(scores[0, -1].argmax())) in tokenizer.thinking_tokens:
            tokenizer.own_thinking_tag = tokenizer.piece(first)


def _read(name: str, folder: Path) -> tuple[Any, Tokenizer]:
    safely: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
    any_model: Any = transformers.AutoModelForCausalLM
    try:
        network, report = any_model.from_pretrained(
            folder,
            dtype=torch.float32,
            use_safetensors=True,
            attn_implementation=WITNESSED_ATTENTION,
            output_loading_info=True,
            **safely,
        )
        tokenizer = Tokenizer(transformers.AutoTokenizer.from_pretrained(folder, **safely))
    except Exception as error:  # A damaged file fails in whichever parser meets it first.
        problem = f"{type(error).__name__}: {error}".splitlines()[0]
    else:
        # transformers fills in what a folder lacks: random weights, or an empty tokenizer.
        if not report["missing_keys"] and tokenizer.encode("a"):
            return network, tokenizer
        problem = "some weights are missing" if report["missing_keys"] else "no tokenizer"
    raise InputError(f"Cannot load {name} ({problem}). It needs safetensors and a tokenizer.")
