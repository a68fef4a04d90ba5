"""Follows imports through the film and the engine, without running anything."""

import ast
import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tokentrip import syntax
from tokentrip.files import digest

ENGINE = Path(__file__).resolve().parents[1]
#: What stands under these never runs while a scene is drawn or a record is measured.
_NOT_RUN = ("TYPE_CHECKING", "__name__ == '__main__'")


class Module(NamedTuple):
    digest: str
    #: The dotted parts of each imported name, after how many dots came before it.
    imports: frozenset[tuple[int, tuple[str, ...]]]
    #: The last part of each string that could name a file.
    file_names: frozenset[str]


class Code:
    """Each file is read once, so one `Code` is one moment's view."""

    def __init__(self) -> None:
        self._modules: dict[Path, Module] = {}
        self._reached: dict[Path, dict[Path, Module]] = {}
        self._imported: dict[tuple[Path, Path], list[Path]] = {}

    def reached_from(self, entry: Path) -> dict[Path, Module]:
        """A file, with every module beside it or of the engine that it leads to."""
        if entry not in self._reached:
            found, waiting = {}, [entry]
            while waiting:
                if (path := waiting.pop()) not in found:
                    found[path] = self.module(path)
                    waiting += self._imports_of(path, entry.parent)
            self._reached[entry] = found
        return self._reached[entry]

    def digest(self, entry: Path) -> str:
        return digest(sorted(module.digest for module in self.reached_from(entry).values()))

    def module(self, path: Path) -> Module:
        if path not in self._modules:
            self._modules[path] = _parsed(path.read_bytes())
        return self._modules[path]

    def _imports_of(self, path: Path, top: Path) -> list[Path]:
        if not str(path).startswith(f"{top}{os.sep}"):
            top = path.parent  # the engine imports nothing of a film's
        if (path, top) not in self._imported:
            stems = {
                _base(path, top, dots, parts).joinpath(*parts[:depth])
                for dots, parts in self.module(path).imports
                for depth in range(1, len(parts) + 1)
            }
            files = (file for stem in stems for file in (f"{stem}.py", f"{stem}/__init__.py"))
            self._imported[path, top] = [Path(file) for file in files if Path(file).is_file()]
        return self._imported[path, top]


def _base(importer: Path, top: Path, dots: int, parts: tuple[str, ...]) -> Path:
    if dots:
        return importer.parents[dots - 1]
    return ENGINE.parent if parts[0] == ENGINE.name else top


@lru_cache(maxsize=2048)
def _parsed(source: bytes) -> Module:
    try:
        nodes = list(_running_parts(syntax.module(source)))
    except (SyntaxError, ValueError):
        nodes = []  # running it reports that, with the line
    imports = [
        (node.level, f"{node.module or ''}.{alias.name}".lstrip("."))
        if isinstance(node, ast.ImportFrom)
        else (0, alias.name)
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    ]
    strings = (node.value for node in nodes if isinstance(node, ast.Constant))
    return Module(
        digest(source.decode("latin-1")),
        frozenset((dots, tuple(name.split("."))) for dots, name in imports),
        frozenset(each.rpartition("/")[2] for each in strings if isinstance(each, str)),
    )


def _running_parts(tree: ast.AST) -> Iterator[ast.AST]:
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, ast.If) and node.col_offset == 0 and ast.unparse(node.test) in _NOT_RUN:
            waiting += node.orelse
        else:
            waiting += ast.iter_child_nodes(node)
