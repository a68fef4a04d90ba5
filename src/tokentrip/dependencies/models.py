"""Notes the models that a measurement loads.

Instruments import this, so whatever it imported would count as every measurement's code.
"""

from collections.abc import Iterator
from contextlib import contextmanager

_revisions: list[dict[str, str]] = []


@contextmanager
def noting_models(revisions: dict[str, str]) -> Iterator[None]:
    """Enters each model's revision there, by its name."""
    _revisions.append(revisions)
    try:
        yield
    finally:
        _revisions.pop()


def note_model(name: str, revision: str) -> None:
    for revisions in _revisions[-1:]:
        revisions[name] = revision
