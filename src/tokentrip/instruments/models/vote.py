"""A model's odds for the token that fills a blank."""

from torch import Tensor

from tokentrip.facts.record import Schema
from tokentrip.instruments.models.blank import Blank
from tokentrip.instruments.models.generation import greedy, write
from tokentrip.instruments.models.loading import Identity, LanguageModel
from tokentrip.instruments.models.numbers import rank_of, rounded, significant

_TOP = 20
_KNOWN_RANK, KNOWN_ODDS = 10, 0.01


class Vote(Schema):
    model: Identity
    parameters: int
    top_tokens: list[str]
    top_probabilities: list[float]
    top_scores: list[float]
    target: str
    target_probability: float
    target_rank: int


def is_known(rank: int, odds: float) -> bool:
    """Whether a model that gives a token this rank and these odds can be said to know it."""
    return rank <= _KNOWN_RANK and odds >= KNOWN_ODDS


def vote_on(model: LanguageModel, blank: Blank) -> Vote:
    reading = model.tokenizer.read(blank)
    (step,) = write(model, reading.ids, greedy, limit=1)
    return count_vote(model, step.scores, reading.target)


def count_vote(model: LanguageModel, scores: Tensor, target: int) -> Vote:
    odds, top = scores.double().softmax(-1), scores.topk(_TOP)
    return Vote(
        model=model.identity,
        parameters=model.network.num_parameters(),
        top_tokens=model.tokenizer.pieces(top.indices.tolist()),
        top_probabilities=significant(odds[top.indices]),
        top_scores=rounded(top.values),
        target=model.tokenizer.piece(target),
        target_probability=significant(odds[target]),
        target_rank=rank_of(target, scores),
    )
