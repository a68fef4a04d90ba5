"""What the studio knows of one scene, and how the page is told of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tokentrip.facts.fact import Facts
from tokentrip.film_folder import Film
from tokentrip.narration.line import Line
from tokentrip.narration.timeline import Fault
from tokentrip.rendering.cache import Clip
from tokentrip.rendering.job import SceneJob
from tokentrip.studio.opening import Opening
from tokentrip.studio.scene_work import Outline
from tokentrip.studio.wordings import SAY, Typed, Wordings

#: The usual pause after a line, until the scene has been played.
_PAUSE = 0.6


@dataclass
class SceneState:
    name: str
    #: Whether something that it reads has changed since `job` was made.
    is_stale: bool = True
    job: SceneJob | None = None
    lines: list[Line] = field(default_factory=list)
    opening: Opening | None = None
    #: The job that was last played through, what that told, and a name for its frames.
    played: SceneJob | None = None
    outline: Outline | None = None
    version: str = ""
    chapter: str = ""
    problem: str | None = None
    #: The version that was checked, and what was found.
    checked: str = ""
    clip: Clip | None = None
    faults: list[Fault] = field(default_factory=list)
    label_times: dict[str, float] = field(default_factory=dict)

    @property
    def unspoken(self) -> list[Line]:
        takes = job.takes if (job := self.job) else {}
        return [line for line in self.lines if line.id in takes and not takes[line.id].key]

    @property
    def is_ready(self) -> bool:
        """Whether its frames and times are those of the film."""
        is_current = not (self.is_stale or self.problem) and self.played is self.job
        return is_current and not self.unspoken

    @property
    def is_checked(self) -> bool:
        return self.is_ready and self.checked == self.version

    def wordings(self, film: Film, facts: Facts) -> list[Typed]:
        labels = self.outline.labels.values() if self.outline else ()
        return Wordings(film, facts).of_scene(self.name, labels)

    def described(self, film: Film, facts: Facts) -> dict[str, Any]:
        timeline = self.outline and self.outline.timeline
        takes = job.takes if (job := self.job) else {}
        estimate = sum(take.seconds + _PAUSE for take in takes.values())
        rows, problems = self._rows(film, facts)
        opening = self.opening if takes else None
        return {
            "version": self.version,
            "is_ready": self.is_ready,
            "is_checked": self.is_checked,
            "spoken": [len(self.lines) - len(self.unspoken), len(self.lines)],
            "seconds": timeline.frames / self.played.fps if timeline and self.played else estimate,
            "chapter": self.chapter,
            "speech": [each.model_dump() for each in timeline.speech] if timeline else [],
            "takes": {name: [take.key, take.seconds] for name, take in takes.items()},
            "opening": opening and opening.described(takes[opening.line]),
            "rows": rows,
            "problems": problems,
            "faults": [each.model_dump() for each in self.faults],
        }

    def _rows(self, film: Film, facts: Facts) -> tuple[list[dict[str, Any]], list[str]]:
        """The wordings in use or at fault, and the mistakes that belong to none of them."""
        mistakes = (self.problem or "").splitlines()
        labels = (
            {label: text for text, label in self.outline.labels.items()} if self.outline else {}
        )
        lines = {line.id: line for line in self.lines}
        rows, placed = [], set[str]()
        for typed in self.wordings(film, facts):
            own = {row: text for row in mistakes for text in _if_about(typed, row)}
            placed |= own.keys()
            is_seen = typed.section == SAY or typed.id in labels or self.outline is None
            if own or (typed.is_used and is_seen and not typed.is_unsaid):
                line = lines.get(typed.id) if typed.section == SAY else None
                shown = (
                    line.shown if line else labels.get(typed.id) if typed.section != SAY else None
                )
                mentions = [m for phrase in line.phrases for m in phrase.mentions] if line else []
                rows.append(
                    {
                        "key": typed.key,
                        "section": typed.section,
                        "id": typed.id,
                        "typed": typed.text,
                        "shown": typed.text if own or shown is None else shown,
                        "is_used": typed.is_used,
                        "when": typed.when,
                        "place": f"{typed.file.name}:{typed.node.start_mark.line + 1}",
                        "mistakes": list(own.values()),
                        "mentions": [
                            {"fact": m.fact, "item": m.item, "text": m.text} for m in mentions
                        ],
                        "time": None if typed.section == SAY else self.label_times.get(typed.id),
                    }
                )
        return rows, [_from(film.root, row) for row in mistakes if row not in placed]


def _if_about(typed: Typed, row: str) -> Iterator[str]:
    for found in re.finditer(rf"{re.escape(str(typed.file))}:(\d+): (.*)", row):
        if typed.covers(int(found[1])):
            yield found[2]


def _from(root: Path, row: str) -> str:
    return re.sub(rf"{re.escape(str(root))}[/\\]", "", row)
