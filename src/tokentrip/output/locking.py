"""Lets one run at a time write to an output folder, and only to one that is ours."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from tokentrip.errors import InputError, TokentripError
from tokentrip.facts.record import Record
from tokentrip.files import write_text
from tokentrip.output import replacement
from tokentrip.output.layout import FACTS, LEDGER, Layout
from tokentrip.progress import Tell
from tokentrip.receipt import Receipt

#: The standard mark of a cache, which backup tools skip. It also says whose folder this is.
_TAG = "Signature: 8a477f597d28d172789f06886806bc55\n# tokentrip can make all of this again.\n"
_WORKING_NAMES = ("cache", "data", FACTS, LEDGER, "scenes")


@contextmanager
def locked(out: Layout, tell: Tell, waiting: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Wait for other runs, and put right what a killed one left. `waiting` may raise to give up."""
    _claim(out)
    lock = FileLock(out.cache / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        tell(f"Waiting for another run that is using {out.root}")
        while not lock.is_locked:
            waiting()
            with suppress(Timeout):
                lock.acquire(timeout=0.5)
    try:
        replacement.finish_or_undo(out, tell)
        yield
    finally:
        lock.release()


def _claim(out: Layout) -> None:
    if out.root.exists() and not out.root.is_dir():
        raise InputError(f"{out.root} is a file. Give --out a folder.")
    taken = [name for name in _WORKING_NAMES if (out.root / name).exists()]
    if taken and not _is_ours(out):
        raise InputError(
            f"{out.root} already has {', '.join(taken)}, which tokentrip did not write. "
            "Give --out a new or empty folder."
        )
    if not (out.cache / "CACHEDIR.TAG").exists():
        write_text(out.cache / "CACHEDIR.TAG", _TAG)


def _is_ours(out: Layout) -> bool:
    """A folder that was handed on without its cache is known by its receipt or its records."""
    with suppress(OSError, ValueError):
        if (out.cache / "CACHEDIR.TAG").read_text("utf-8") == _TAG:
            return True
    if any(LEDGER in Receipt(each).files for each in (out.root, out.outgoing, out.incoming)):
        return True
    for path in (out.root / "data").glob("*.json"):
        with suppress(TokentripError, OSError):
            return bool(Record.from_file(path))
    # Another run may be laying the tag at this very moment.
    bare = out.cache.is_dir() and all("CACHEDIR" in path.name for path in out.cache.iterdir())
    return bare and not any((out.root / name).exists() for name in _WORKING_NAMES[1:])
