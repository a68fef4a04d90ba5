"""Where things lie in an output folder."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tokentrip.receipt import RECEIPT

VIDEO, LEDGER, FACTS = "tour.mp4", "ledger.json", "facts.json"
CAPTIONS = ("tour.srt", "tour.vtt")
TRANSLATED_CAPTIONS = ("tour.*.srt", "tour.*.vtt")
VOICE, MUSIC, EFFECTS = "voice.wav", "stems/music.flac", "stems/effects.flac"
PAGE, TABLE = "review.html", "figures.csv"
LESSON_SOURCE = "lesson-source"
#: All that a render writes, as patterns.
OUTPUT_FILES = (
    *(VIDEO, LEDGER, FACTS, *CAPTIONS, PAGE, TABLE, "beats.json", VOICE, "thumbnail.jpg"),
    *("transcript.md", "chapters.txt", "description.txt", *TRANSLATED_CAPTIONS),
    *("data/*.json", "scenes/*.mp4", "sheets/*.png", MUSIC, EFFECTS, f"{LESSON_SOURCE}/*"),
)


def translated_captions(code: str) -> list[str]:
    return [pattern.replace("*", code) for pattern in TRANSLATED_CAPTIONS]


def clip_file(scene: str) -> str:
    return f"scenes/{scene}.mp4"


def sheet_file(scene: str) -> str:
    return f"sheets/{scene}.png"


def record_file(script: str) -> str:
    return f"data/{script}.json"


@dataclass(frozen=True)
class Layout:
    root: Path

    @property
    def cache(self) -> Path:
        return self.root / "cache"

    @property
    def takes(self) -> Path:
        return self.cache / "voice"

    @property
    def gains(self) -> Path:
        """What brings each take to the film's loudness."""
        return self.cache / "gains.json"

    @property
    def pending(self) -> Path:
        """New records and facts wait here while a finished film rests on the old ones."""
        return self.cache / "pending"

    @property
    def choices(self) -> Path:
        """What the maker chose when they were shown the summary."""
        return self.root / "choices.json"

    @property
    def reading_script_note(self) -> Path:
        """It exists once a script has been written for a person to read these figures from."""
        return self.cache / "read-aloud"

    @property
    def outgoing(self) -> Path:
        """The part of the old film that has left, while a new one replaces it."""
        return self.root / ".outgoing"

    @property
    def incoming(self) -> Path:
        """The part of the new film that has not yet arrived."""
        return self.root / ".incoming"

    @property
    def has_film(self) -> bool:
        return any((self.root / name).exists() for name in (LEDGER, VIDEO, RECEIPT))

    def whole_film_folders(self) -> list[Path]:
        """Where the files of one whole film are, even if a run was killed as it moved them."""
        old = self.root, self.outgoing
        is_leaving = self.outgoing.is_dir() and any((each / LEDGER).exists() for each in old)
        return [self.root, self.outgoing if is_leaving else self.incoming]

    def newest(self, name: str) -> Path:
        """A record or `facts.json`, as last measured."""
        return self.pending / name if (self.pending / name).exists() else self.root / name

    def place_for(self, name: str) -> Path:
        """Where a new record or `facts.json` goes."""
        return (self.pending if self.has_film else self.root) / name

    def next_kept(self) -> Path:
        """A new numbered folder's path, for what must not be lost."""
        (kept := self.root / "kept").mkdir(exist_ok=True)
        return next(place for n in count(1) if not (place := kept / str(n)).exists())
