"""Sets one value in a YAML text, and leaves every other character as it was typed.

A round-trip library would keep the comments, but indent and fold the whole file in its own way.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

import yaml

from tokentrip.errors import InputError

#: The keys and indices that lead to a value.
Steps = Sequence[str | int]


def with_text(source: str, steps: Steps, text: str) -> str:
    """The text takes the place of one that is there, in its quotes if they still do."""
    node: Any = yaml.compose(source, yaml.SafeLoader)
    for step in steps:
        node = node.value[step] if isinstance(step, int) else _entries(node)[step][1]
    before, after = source[: node.start_mark.index], source[node.end_mark.index :]
    before += " " * (before.endswith(":") and not node.value)
    expected = _words(source)
    *way, last = steps
    holder = expected
    for step in way:
        holder = holder[step]
    holder[last] = text
    for spelling in _spellings(text, node, source[len(before) : node.end_mark.index]):
        with suppress(yaml.YAMLError):
            if _words(changed := before + spelling + after) == expected:
                return changed
    raise InputError("Other entries of the file share this text. Change it in your editor.")


def with_entry(source: str, steps: Sequence[str], value: Any) -> str:
    """Adds or replaces an entry of a mapping, or of one inside it. None takes it away."""
    key, *inner = steps
    whole = yaml.safe_load(source) or {}
    found = _entries(yaml.compose(source, yaml.SafeLoader)).get(key)
    if inner:
        if value is not None and isinstance(whole.get(key), dict) and inner[0] in whole[key]:
            node = _entries(found[1])[inner[0]][1] if found else None
            assert node is not None
            return source[: node.start_mark.index] + _flow(value) + source[node.end_mark.index :]
        merged = (whole[key] if isinstance(whole.get(key), dict) else {}) | {inner[0]: value}
        value = {name: each for name, each in merged.items() if each is not None} or None
    ending = "\r\n" if "\r\n" in source else "\n"
    row = "" if value is None else f"{key}: {_flow(value)}"
    if found is None:
        gap = ending * bool(source and not source.endswith("\n"))
        changed = source + gap + row + ending if row else source
    else:
        start, end = found[0].start_mark.index, _end_of(found[1])
        rest = source[end:] if row else re.sub(r"^[ \t]*(\r?\n)?", "", source[end:])
        remarks = _comments(source[start:end])
        changed = source[:start] + "".join(each + ending for each in remarks) + row + rest
    wanted = {name: each for name, each in (whole | {key: value}).items() if each is not None}
    with suppress(yaml.YAMLError):
        if {n: v for n, v in (yaml.safe_load(changed) or {}).items() if v is not None} == wanted:
            return changed
    raise InputError(f"`{key}` cannot be set as this file is laid out. Change it in your editor.")


def _entries(node: yaml.Node | None) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    return {key.value: (key, value) for key, value in node.value} if node else {}


def _comments(source: str) -> list[str]:
    """They are all that stands between tokens."""
    pairs = pairwise(yaml.scan(source))
    gaps = (source[first.end_mark.index : second.start_mark.index] for first, second in pairs)
    return re.findall(r"#[^\r\n]*", "\n".join(gaps))


def _end_of(node: yaml.Node) -> int:
    """An indented mapping reaches to the next key, over any comments about that."""
    is_indented = isinstance(node, yaml.MappingNode) and not node.flow_style
    return _end_of(node.value[-1][1]) if is_indented else int(node.end_mark.index)


def _words(source: str) -> Any:
    def trimmed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: trimmed(each) for key, each in value.items()}
        return list(map(trimmed, value)) if isinstance(value, list) else value.strip()

    return trimmed(yaml.load(source, yaml.BaseLoader))


def _spellings(text: str, node: yaml.ScalarNode, typed: str) -> Iterator[str]:
    if node.style in (">", "|") and (block := re.match(r"(?s)([^\n]*\n\s*).*?(\s*)\Z", typed)):
        yield block[1] + text + block[2]
    elif node.style == "'":
        yield "'" + text.replace("'", "''") + "'"
    elif not node.style and text != "null":
        yield text
    yield _flow(text)


def _flow(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
