"""`ledger.json`: every fact that the film shows or says, when, and the files it was made from."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, PositiveInt, field_validator

from tokentrip.brand import EndCard
from tokentrip.cuts import FULL
from tokentrip.facts.languages import CODE
from tokentrip.facts.localised import Terms
from tokentrip.facts.record import Schema
from tokentrip.facts.wording import Style
from tokentrip.files import write_json
from tokentrip.narration.timeline import Appearance, Sight
from tokentrip.narration.translation_terms import Credit
from tokentrip.narration.voice_kind import VoiceKind
from tokentrip.palette import COLOR, ROLE
from tokentrip.rendering.quality import Quality

if TYPE_CHECKING:  # reading a ledger should not load the renderer
    from tokentrip.publishing.edit_list import EditList, Slot

SCHEMA_VERSION = 3
_Role = Annotated[str, Field(pattern=f"^{ROLE}$")]
_Code = Annotated[str, Field(pattern=f"^{CODE}$")]
_Color = Annotated[str, Field(pattern=f"^{COLOR}$")]


class Scene(Schema):
    name: str
    chapter: str
    start: float
    end: float


class Entry(Schema):
    fact: str
    text: str
    channel: Literal["screen", "speech"]
    scene: str
    start: float
    end: float
    item: str = ""
    style: Style = ""
    counter: bool = False
    origin: str | None = Field(default=None, alias="from")
    chart: bool = False
    #: None for speech, and in formats 1 and 2.
    sight: Sight | None = None

    @classmethod
    def of(cls, slot: "Slot", appearance: Appearance) -> Self:
        mention = appearance.mention
        return cls(
            fact=mention.fact,
            text=mention.text,
            channel=appearance.channel,
            scene=slot.clip.name,
            start=round(slot.start + appearance.start, 3),
            end=round(slot.start + appearance.end, 3),
            item=mention.item,
            style=mention.style,
            counter=mention.counter,
            chart=mention.chart,
            sight=appearance.sight and _placed(appearance.sight, slot.start),
            **{"from": mention.origin},
        )


class Translated(Schema):
    """Captions in another language."""

    credit: Credit
    terms: Terms
    #: The facts in them, as they are written there and when.
    entries: list[Entry]


class Waived(Schema):
    fault: str
    reason: str


class Branding(Schema):
    """What a brand put in the picture that is no fact."""

    #: The family of its text font.
    font: str | None = None
    #: Its left, top, right and bottom in the frame.
    logo: tuple[float, float, float, float] | None = None
    end_card: EndCard | None = None


class About(Schema):
    """What a film is, apart from its figures."""

    #: The version of tokentrip that made it.
    release: str = Field(pattern=r"^[\w.+!-]{1,40}$")
    title: str
    theme: dict[_Role, _Color]
    frame: tuple[PositiveInt, PositiveInt]
    #: Format 1 has none of these three.
    quality: Quality | None
    voice: VoiceKind | None
    definitions_sha256: str | None
    #: What the checks found, and `--accept-faults` let through.
    accepted_faults: list[str]
    waivers: list[Waived] = Field(default_factory=list)
    cut: str = FULL
    brand: Branding = Field(default_factory=Branding)

    @field_validator("theme")
    @classmethod
    def _has_a_ground(cls, theme: dict[str, str]) -> dict[str, str]:
        if not {"background", "text"} <= theme.keys():
            raise ValueError("it needs a background and a text colour")
        return theme


class Ledger(About):
    schema_version: int
    #: The SHA-256 of each file, by its path in the output folder.
    files: dict[str, str]
    scenes: list[Scene] = Field(min_length=1)
    entries: list[Entry]
    #: By the language's code.
    translations: dict[_Code, Translated] = Field(default_factory=dict)

    @classmethod
    def of(cls, edit_list: "EditList", about: About) -> Self:
        slots = edit_list.slots
        return cls(
            **dict(about),
            schema_version=SCHEMA_VERSION,
            files={},
            scenes=[_scene(slot) for slot in slots],
            entries=[Entry.of(slot, each) for slot in slots for each in slot.timeline.appearances],
        )

    def save(self, path: Path) -> None:
        fields = self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        write_json(path, {"schema_version": self.schema_version} | fields)


def _placed(sight: Sight, start: float) -> Sight:
    spans = [(round(start + since, 3), round(start + till, 3)) for since, till in sight.in_view]
    box = sight.box and tuple(map(round, sight.box))
    return Sight.model_validate(
        {"in_view": spans, "best": round(start + sight.best, 3), "box": box}
    )


def _scene(slot: "Slot") -> Scene:
    start, end = round(slot.start, 3), round(slot.end, 3)
    return Scene(name=slot.clip.name, chapter=slot.timeline.chapter, start=start, end=end)
