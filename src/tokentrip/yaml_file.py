"""Reads the film's YAML files and remembers where each entry stands."""

import difflib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from tokentrip.errors import FilmError
from tokentrip.text_file import Decoded, decode

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Model = TypeVar("_Model", bound=BaseModel)


def read_tree(path: Path) -> yaml.Node | None:
    """The file's nodes, in which every scalar is still the text that was typed."""
    try:
        tree: yaml.Node | None = yaml.compose(decoded(path).text, LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise FilmError(
            f"{path}:{line}: {error.problem}. Indent with spaces, and put quotes around text "
            "that starts with a brace or holds a colon."
        ) from None
    except yaml.YAMLError as error:
        raise FilmError(f"{path}: {error}") from None
    return tree


def decoded(path: Path) -> Decoded:
    """YAML is Unicode. A wrong guess at a code page would put wrong letters in the film."""
    raw = path.read_bytes()
    try:
        found = decode(raw)
        is_unicode = found.is_certain and found.encoding.lower().startswith("utf")
        return found if is_unicode else decode(raw, "utf-8")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FilmError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from None


def where(path: Path, node: yaml.Node) -> str:
    return f"{path}:{node.start_mark.line + 1}"


def entries(path: Path, node: yaml.Node | None) -> Iterator[tuple[str, yaml.Node]]:
    """The names and values of a mapping. A repeated name is an error, not an override."""
    if node is None:
        return
    if not isinstance(node, yaml.MappingNode):
        raise FilmError(f"{where(path, node)}: expected entries of the form `name: value`.")
    seen = set()
    for key, value in node.value:
        name = str(key.value)
        if name in seen:
            raise FilmError(f"{where(path, key)}: `{name}` is defined twice.")
        seen.add(name)
        yield name, value


def plain(node: yaml.Node) -> object:
    """A node as ordinary Python values."""
    return yaml.constructor.SafeConstructor().construct_document(node)


def place_of(path: Path, node: yaml.Node | None, steps: Sequence[int | str]) -> str:
    """The line of the deepest entry on the way that the file has."""
    named = node
    for step in steps:
        if isinstance(node, yaml.MappingNode):
            named, node = next((e for e in node.value if e[0].value == str(step)), (named, None))
        elif isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
            named = node = node.value[step]
    return where(path, named) if named else str(path)


def validated(path: Path, tree: yaml.Node | None, model: type[_Model]) -> _Model:
    """Every mistake is reported, each with its line."""
    try:
        return model.model_validate({name: plain(node) for name, node in entries(path, tree)})
    except ValidationError as error:
        mistakes = []
        for problem in error.errors():
            steps, told = problem["loc"], problem["msg"].removeprefix("Value error, ")
            if problem["type"] == "extra_forbidden":
                known = list(model.model_fields) if len(steps) == 1 else []
                near = difflib.get_close_matches(str(steps[-1]).lower(), known, n=1)
                told = "there is no such key." + (f" Did you mean `{near[0]}`?" if near else "")
            subject = ".".join(map(str, steps))
            mistakes.append(": ".join(filter(None, [place_of(path, tree, steps), subject, told])))
        raise FilmError("\n".join(mistakes)) from None
