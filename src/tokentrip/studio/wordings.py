"""A scene's lines and labels as they stand in the files, also while a file has mistakes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from tokentrip import yaml_file
from tokentrip.errors import FilmError
from tokentrip.facts.fact import Facts
from tokentrip.film_file import FILM_FILE
from tokentrip.film_folder import Film
from tokentrip.studio.filling import holds

SAY, SHOW = "say", "show"


@dataclass(frozen=True)
class Typed:
    """One wording, and where it stands."""

    section: str
    #: As in `scene.name`.
    id: str
    file: Path
    steps: tuple[str | int, ...]
    node: yaml.Node
    when: str | None
    #: Whether the facts and the cut call for this one.
    is_used: bool

    @property
    def key(self) -> str:
        return "/".join(map(str, (self.file.name, *self.steps)))

    @property
    def text(self) -> str:
        return str(self.node.value).strip()

    @property
    def is_unsaid(self) -> bool:
        return self.text == "null" and self.node.tag.endswith(":null")

    def covers(self, line: int) -> bool:
        first, last = self.node.start_mark.line + 1, self.node.end_mark.line + 1
        return first <= line <= last


class Wordings:
    def __init__(self, film: Film, facts: Facts) -> None:
        self._film, self._facts = film, facts
        self._tree = cache(yaml_file.read_tree)

    def of_scene(self, name: str, labels: Iterable[str]) -> list[Typed]:
        """Those of its own file, and of the labels that it takes from others."""
        file = self._film.script_folder / f"{name}.yaml"
        own = [(s, f"{name}.{each}") for s in (SAY, SHOW) for each in self._under(file, (s,))]
        wanted = dict.fromkeys([*own, *((SHOW, label) for label in labels)])
        return [typed for section, each in wanted for typed in self._of(section, each)]

    def _of(self, section: str, wanted: str) -> Iterator[Typed]:
        page, _, name = wanted.partition(".")
        in_cut = ("chapters", name) if page == "chapters" else (section, wanted)
        places = (
            (self._film.root / FILM_FILE, ("cuts", self._film.cut_name, *in_cut)),
            (self._film.script_folder / f"{page}.yaml", (section, name)),
        )
        is_chosen = False
        for file, steps in places:
            for way, node, when in _choices(self._under(file, steps[:-1]).get(steps[-1])):
                is_used = not is_chosen and (when is None or holds(when, self._facts))
                is_chosen |= is_used
                yield Typed(section, wanted, file, (*steps, *way), node, when, is_used)

    def _under(self, file: Path, steps: Iterable[str]) -> dict[str, yaml.Node]:
        with suppress(FilmError, OSError):  # playing the scene reports it
            found = dict(yaml_file.entries(file, self._tree(file)))
            for step in steps:
                found = dict(yaml_file.entries(file, found.get(step)))
            return found
        return {}


def _choices(
    node: yaml.Node | None,
) -> Iterator[tuple[tuple[str | int, ...], yaml.Node, str | None]]:
    is_list = isinstance(node, yaml.SequenceNode)
    for index, choice in enumerate(node.value if node and is_list else [node]):
        way: tuple[str | int, ...] = (index,) if is_list else ()
        fields = (
            {k.value: v for k, v in choice.value} if isinstance(choice, yaml.MappingNode) else {}
        )
        if isinstance(choice, yaml.ScalarNode):
            yield way, choice, None
        elif isinstance(fields.get("text"), yaml.ScalarNode):
            when = str(fields["when"].value) if "when" in fields else None
            yield (*way, "text"), fields["text"], when
