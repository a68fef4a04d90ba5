"""What happened in a scene and when, in seconds from its first frame."""

from typing import Literal

from pydantic import Field

from tokentrip.facts.record import Schema
from tokentrip.narration.words import Mention

Effect = Literal["key", "pulse", "tick", "whoosh", "chime", "lock", "thud", "print"]


class Utterance(Schema):
    line: str
    take: str
    start: float
    end: float
    #: The text for captions, phrase by phrase, each with its start and end.
    phrases: list[tuple[str, float, float]]
    spoken: str


class Sight(Schema):
    """What a viewer sees of a fact that is being drawn."""

    #: When it is whole, inside the frame, and neither faint nor covered.
    in_view: list[tuple[float, float]]
    #: The middle of the frame that shows it best.
    best: float
    #: Its left, top, right and bottom in that frame.
    box: tuple[float, float, float, float] | None = None


class Appearance(Schema):
    mention: Mention
    channel: Literal["screen", "speech"]
    start: float
    end: float
    sight: Sight | None = None


class Fault(Schema):
    time: float
    problem: str


class Timeline(Schema):
    frames: int = 0
    chapter: str = ""
    opens_chapter: bool = False
    speech: list[Utterance] = Field(default_factory=list)
    effects: list[tuple[float, Effect]] = Field(default_factory=list)
    appearances: list[Appearance] = Field(default_factory=list)
    #: When each beat ends.
    beats: list[float] = Field(default_factory=list)
    faults: list[Fault] = Field(default_factory=list)
