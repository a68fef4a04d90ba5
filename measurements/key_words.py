"""Tries the key word on the opened model, and other words of the answer if it expects them more."""

import re
from collections.abc import Callable

from pydantic import SerializeAsAny

from tokentrip.facts.record import Record, Schema
from tokentrip.instruments.models import names, words
from tokentrip.instruments.models.blank import Blank
from tokentrip.options import Options

LIBRARIES = ("torch", "transformers", "tokenizers")
MOST_TRIED = 10
#: A model expects "written" after "Hamlet was", but that shows grammar and not knowledge.
GRAMMAR = re.compile(r"[a-z]{3,}(ed|en|ing|ly)")


class Inputs(Schema):
    blank: Blank
    answer: str
    model: names.ModelName
    device: str | None


class Tried(Schema):
    word: str
    probability: float
    rank: int


class KeyWords(Schema):
    text: str
    #: Its schema stands beside the instrument, which needs torch.
    vote: SerializeAsAny[Schema]
    target_is_whole_word: bool
    #: Whether the model expects the film's own key word. Only if not are others tried.
    is_known: bool
    tried: list[Tried]
    better: str | None


def inputs(options: Options, record: Callable[[str], Record]) -> Inputs:
    chat = record("chat")
    return Inputs(
        blank=Blank.of(chat, options.key_word),
        answer=chat.data["answer"],
        model=names.identify(options.model),
        device=options.device,
    )


def measure(inputs: Inputs, options: Options) -> KeyWords:
    from tokentrip.instruments.models.loading import load
    from tokentrip.instruments.models.vote import is_known, vote_on

    model = load(options.model, options.device)

    def attempt(blank: Blank) -> Tried:
        vote = vote_on(model, blank)
        return Tried(
            word=blank.key_word, probability=vote.target_probability, rank=vote.target_rank
        )

    own, reading = vote_on(model, inputs.blank), model.tokenizer.read(inputs.blank)
    knows = is_known(own.target_rank, own.target_probability)
    tried = [] if knows else list(map(attempt, _other_blanks(inputs)[:MOST_TRIED]))
    known = (each for each in tried if is_known(each.rank, each.probability))
    better = max(known, key=lambda each: each.probability, default=None)
    return KeyWords(
        text=reading.text,
        vote=own,
        target_is_whole_word=reading.target_is_whole_word,
        is_known=knows,
        tried=tried,
        better=better.word if better else None,
    )


def _other_blanks(inputs: Inputs) -> list[Blank]:
    """One for each telling word that the question lacks, where the answer first has it."""
    question, answer, blanks = inputs.blank.question, inputs.answer, []
    seen = {word.stem for word in words.split(f"{question} {inputs.blank.key_word}")}
    for word in words.split(answer):
        if not (word.stem in seen or word.is_small or GRAMMAR.fullmatch(word.text)):
            lead_in = answer[: word.span[0]]
            blanks.append(Blank(question=question, lead_in=lead_in, key_word=word.text))
        seen.add(word.stem)
    return blanks


if __name__ == "__main__":
    from tokentrip.cli.main import measure_alone

    measure_alone(__file__)
