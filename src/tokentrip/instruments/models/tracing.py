"""Follows an answer from the subject to the last token, by grafts from a second run."""

import re
from collections.abc import Sequence

import torch
from torch import Tensor

from tokentrip.facts.record import Schema
from tokentrip.instruments.models import grafting
from tokentrip.instruments.models.grafting import Run
from tokentrip.instruments.models.loading import LanguageModel
from tokentrip.instruments.models.mentions import Mentions
from tokentrip.instruments.models.numbers import rank_of, rounded, significant
from tokentrip.instruments.models.screening import is_fit
from tokentrip.instruments.models.vote import KNOWN_ODDS, is_known
from tokentrip.instruments.models.words import SMALL_WORDS

#: In standard deviations of the embedding table.
_NOISE = 3.0
_SLICE = 8
_WORD = re.compile(r" ?(?:[A-Za-zÀ-ÖØ-öø-ž]{2,}|\d+)")


class Odds(Schema):
    """One token's probability: in each run by itself, and for a graft at each depth."""

    token: str
    in_host: float
    in_donor: float
    at_subject: list[float]
    at_last: list[float]
    #: Of `at_subject`, at the trace's `depth`.
    grafted: float | None


class Numbers(Schema):
    """The start of a run's vectors: [each mention, then the last token][depth][number]."""

    host: list[list[list[float]]]
    donor: list[list[list[float]]]


class Trace(Schema):
    """Values of a donor run, grafted into a host run. `rising` is what the graft should bring."""

    rising: Odds
    answer: Odds
    numbers: Numbers
    #: The depth nearest the middle, and not past it, at which a graft on the subject works.
    depth: int | None
    #: The depth from which a graft on the subject works no more. Null if it never stops.
    stops: int | None
    #: The depth from which a graft on the last token always works.
    starts: int


class Graft(Schema):
    word: str
    text: str
    trace: Trace
    #: Whether the graft at `trace.depth` makes another word overtake the answer.
    flips: bool


class Trial(Schema):
    word: str
    target: str
    rise: float
    is_an_answer: bool


class Tracer:
    def __init__(self, model: LanguageModel, ours: Mentions, answer: int) -> None:
        self._model, self._ours, self._answer = model, ours, answer
        self._run = grafting.run(model, ours.ids)

    @property
    def knows(self) -> bool:
        odds = self._run.odds
        return is_known(rank_of(self._answer, odds), float(odds[self._answer]))

    def try_words(self, words: Sequence[str]) -> list[Trial]:
        """Those that take the subject's place token for token, and end a word there."""
        model, ours = self._model, self._ours
        texts = {word: ours.replaced(model.tokenizer, word) for word in words}
        texts = {
            word: text
            for word, text in texts.items()
            if (text.positions, len(text.ids)) == (ours.positions, len(ours.ids))
        }
        if not texts:
            return []
        ids = [text.ids for text in texts.values()]
        rise, rising = (grafting.odds_after(model, ids) - self._run.odds).max(-1)
        are_words = self._end_words([each[: ours.positions[0][-1] + 1] for each in ids])
        are_answers = self._are_answers(list(texts.values()), rising.tolist())
        return [
            Trial(
                word=word,
                target=model.tokenizer.piece(int(rising[n])),
                rise=significant(rise[n]),
                is_an_answer=are_answers[n],
            )
            for n, word in enumerate(texts)
            if are_words[n]
        ]

    def graft(self, word: str) -> Graft:
        """From a run with this word for the subject, into ours."""
        theirs = self._ours.replaced(self._model.tokenizer, word)
        self._model.check_room(len(theirs.ids), 1)
        donor = grafting.run(self._model, theirs.ids)
        rival = int((donor.odds - self._run.odds).argmax())
        trace = self._trace(self._run, donor, theirs, rival)
        flips = False
        if self.knows and trace.depth is not None:
            new, old = trace.rising, trace.answer
            now, left = new.at_subject[trace.depth], old.at_subject[trace.depth]
            overtakes = new.in_host < old.in_host and now > max(2 * left, KNOWN_ODDS)
            flips = overtakes and left < old.in_host / 2 and self._are_answers([theirs], [rival])[0]
        return Graft(word=word, text=theirs.text, trace=trace, flips=flips)

    def blur(self, seed: int) -> Trace:
        """From our run, into one whose subject is drowned in noise."""
        table = self._model.network.get_input_embeddings().weight
        positions = [n for mention in self._ours.positions for n in mention]
        noise = torch.zeros(self._run.stream.shape[1:])
        chance = torch.Generator().manual_seed(seed)
        noise[positions] = torch.randn(len(positions), noise.shape[1], generator=chance)
        host = grafting.run(self._model, self._ours.ids, noise * _NOISE * float(table.std()))
        return self._trace(host, self._run, self._ours, self._answer)

    def _trace(self, host: Run, donor: Run, theirs: Mentions, rising: int) -> Trace:
        model, ours = self._model, self._ours
        at_subject = grafting.graft_at_each_depth(model, host, donor, ours.paired_with(theirs))
        at_last = grafting.graft_at_each_depth(model, host, donor, [(-1, -1)])

        def odds_of(token: int) -> Odds:
            return Odds(
                token=model.tokenizer.piece(token),
                in_host=significant(host.odds[token]),
                in_donor=significant(donor.odds[token]),
                at_subject=significant(at_subject[:, token]),
                at_last=significant(at_last[:, token]),
                grafted=None if middle is None else significant(at_subject[middle, token]),
            )

        # A graft works if it brings at least half of the difference between the two runs.
        enough = (host.odds[rising] + donor.odds[rising]) / 2
        layers = len(at_subject) - 1
        works = _depths(at_subject[:, rising] >= enough)
        stops = max(works, default=-1) + 1
        middle = max((depth for depth in works if 0 < depth <= layers // 2), default=None)
        return Trace(
            rising=odds_of(rising),
            answer=odds_of(self._answer),
            numbers=Numbers(host=_numbers(host, ours), donor=_numbers(donor, theirs)),
            depth=middle,
            stops=stops if stops <= layers else None,
            starts=min(max(_depths(at_last[:, rising] < enough), default=-1) + 1, layers),
        )

    def _are_answers(self, texts: list[Mentions], tokens: list[int]) -> list[bool]:
        """Whether each token is a whole word that can be said, and no mere echo of its text."""
        whole = self._end_words([[*t.ids, token] for t, token in zip(texts, tokens, strict=True)])
        pieces = self._model.tokenizer.pieces(tokens)
        return [
            is_whole
            and _is_sayable(piece)
            and piece.strip().casefold() not in re.findall(r"\w+", text.text.casefold())
            and token != self._answer
            for text, token, piece, is_whole in zip(texts, tokens, pieces, whole, strict=True)
        ]

    def _end_words(self, texts: list[list[int]]) -> list[bool]:
        """Whether the model's likeliest next token leaves each text's last word as it is."""
        following = grafting.odds_after(self._model, texts).argmax(-1).tolist()
        return [not re.match(r"[\w‹]", each) for each in self._model.tokenizer.pieces(following)]


def second_subjects(neighbours: Sequence[str]) -> list[str]:
    """The neighbours that can stand in a sentence as words."""
    return [token.strip() for token in neighbours if _is_sayable(token)]


def _is_sayable(token: str) -> bool:
    word = token.strip().casefold()
    return bool(_WORD.fullmatch(token)) and word not in SMALL_WORDS and is_fit(word)


def _depths(chosen: Tensor) -> list[int]:
    return chosen.nonzero()[:, 0].tolist()


def _numbers(run: Run, text: Mentions) -> list[list[list[float]]]:
    columns = [*(mention[-1] for mention in text.positions), -1]
    return list(rounded(run.stream[:, columns, :_SLICE].transpose(0, 1), 1))
