"""The first words of a long line, said alone, so that there is something to hear sooner."""

from dataclasses import dataclass
from typing import Any

from tokentrip.narration.line import Line
from tokentrip.narration.silent_voice import unheard_take
from tokentrip.narration.take import Take

#: Seconds of speech. The whole line is spoken while these are heard.
_SHORTEST, _LONGEST = 1.5, 2.5


@dataclass(frozen=True)
class Opening:
    line: str
    take: Take

    def described(self, whole: Take) -> dict[str, Any]:
        """`rest` is the second at which the whole line's take goes on from here."""
        rest = whole.spans[len(self.take.spans)][0]
        return {
            "line": self.line,
            "take": self.take.key,
            "seconds": self.take.seconds,
            "rest": rest,
        }


def first_words(line: Line) -> Line:
    """Up to a mark of punctuation, if one is well placed. A line of one phrase has none."""
    ends = [end for _, end in unheard_take(line).spans[:-1] if end <= _LONGEST]
    pauses = [
        count
        for count, (phrase, end) in enumerate(zip(line.phrases, ends, strict=False), 1)
        if end >= _SHORTEST and phrase.spoken.endswith((*",;:.?!",))
    ]
    return Line(line.id, line.phrases[: max(pauses, default=len(ends))], {})
