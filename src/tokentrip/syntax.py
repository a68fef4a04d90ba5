"""Parses Python, one thread at a time.

Python 3.11 counts the depth of a tree in one place for all threads, and fails if two build one.
"""

import ast
import threading

_LOCK = threading.Lock()


def module(source: bytes) -> ast.Module:
    with _LOCK:
        return ast.parse(source)


def expression(source: str) -> ast.Expression:
    with _LOCK:
        return ast.parse(source, mode="eval")
