"""Adds entries to a user's YAML file, and leaves every line that it has as it is."""

import math
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from tokentrip.errors import FilmError
from tokentrip.files import write_text
from tokentrip.text_file import decode
from tokentrip.yaml_file import LOADER


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """A list is indented under its key, as in the film's own files."""
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> str:
        """Double quotes, between which an apostrophe can be typed as it is."""
        style = super().choose_scalar_style()
        return '"' if style == "'" else style


def as_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=math.inf)


class GrowingFile:
    def __init__(self, path: Path, start: str) -> None:
        """A file that is not there yet begins with `start`."""
        self._path = path
        self._saved = decode(path.read_bytes()).text if path.is_file() else None
        self._text = start if self._saved is None else self._saved

    def has(self, steps: Sequence[str]) -> bool:
        return not self._deepest(steps)[2]

    def add(self, steps: Sequence[str], value: object) -> None:
        """Under these keys. If they lead to a list, `value` is a list of further items."""
        key, node, rest = self._deepest(steps)
        rows = self._text.removesuffix("\n").split("\n") if self._text else []
        if isinstance(node, yaml.CollectionNode):
            at, indent = _row_after(node), node.start_mark.column
        elif key is not None:
            at, indent = _row_after(key), key.start_mark.column + 2
        else:
            at, indent = len(rows), 0
        new = textwrap.indent(as_yaml(_nested(rest, value)), " " * indent)
        ending = "\r" if "\r\n" in self._text else ""
        rows[at:at] = [row + ending for row in new.removesuffix("\n").split("\n")]
        grown = "\n".join(rows) + "\n"
        with suppress(yaml.YAMLError, TypeError):
            due = _merged(yaml.load(self._text, LOADER), _nested(steps, value))
            if yaml.load(grown, LOADER) == due:
                self._text = grown
                return
        raise FilmError(
            f"{self._path}: nothing was changed, since `{': '.join(steps)}` cannot be added to as "
            "it is laid out. Give each entry a line of its own, with no braces around them, and "
            "start each wording with a dash."
        )

    def save(self) -> None:
        if self._text != self._saved:
            write_text(self._path.resolve(), self._text)

    def _deepest(
        self, steps: Sequence[str]
    ) -> tuple[yaml.Node | None, yaml.Node | None, Sequence[str]]:
        """The last key on the way that the file has, its value, and the steps that are left."""
        key, node = None, yaml.compose(self._text, LOADER)
        for depth, step in enumerate(steps):
            entries = node.value if isinstance(node, yaml.MappingNode) else []
            found = next((entry for entry in entries if entry[0].value == step), None)
            if found is None:
                return key, node, steps[depth:]
            key, node = found
        return key, node, ()


def _row_after(node: yaml.Node) -> int:
    """A block ends where the next one starts, so it is its last value that counts."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return node.end_mark.line + (node.end_mark.column > 0)


def _nested(steps: Sequence[str], value: object) -> object:
    return {steps[0]: _nested(steps[1:], value)} if steps else value


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new if old is None else old + new
