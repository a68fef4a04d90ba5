"""Puts a new film in the old one's place, so that one of them is whole at every moment.

The old film's files leave for `.outgoing/`. One rename then takes that folder away, which makes
the new film the folder's own, and its files arrive from `.incoming/`. So the folder never shows
files of both, and `Layout.whole_film_folders` finds the rest of whichever it shows. The rename
leads to `kept/N`, or else to `.discarded/`, where what nobody has edited is deleted.
"""

import filecmp
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tokentrip.output.layout import OUTPUT_FILES, VIDEO, Layout
from tokentrip.progress import Tell
from tokentrip.receipt import RECEIPT, Receipt, files_in, write_receipt

_DISCARDED = ".discarded"


def replace_film(
    out: Layout, new: Path, why_keep: str | None, tell: Tell, hashes: Mapping[str, str] = {}
) -> None:
    """With a reason to keep the old film, all of it goes to `kept/`. Edited files always do."""
    write_receipt(new, known=hashes)
    leaving = _in_the_way(out, new)
    out.outgoing.mkdir()
    new.rename(out.incoming)
    for name in sorted(leaving, key=lambda name: name == VIDEO):
        _move(out.root / name, out.outgoing / name)
    if why_keep and not _is_kept_already(out):
        kept = out.outgoing.rename(out.next_kept())
        tell(f"The film that was here is kept in {kept}, since {why_keep}.")
    else:
        out.outgoing.rename(out.root / _DISCARDED)
    finish_or_undo(out, tell)


def finish_or_undo(out: Layout, tell: Tell) -> None:
    """The last step of every replacement, also of a killed one, which is undone if the old film
    had not yet gone."""
    if out.outgoing.exists():
        if out.incoming.exists():
            shutil.rmtree(out.incoming)
        _move_all(out.outgoing, out.root)
    if out.incoming.exists():
        _move_all(out.incoming, out.root)
    if (out.root / _DISCARDED).exists():
        _discard(out.root / _DISCARDED, out, tell)


def _in_the_way(out: Layout, new: Path) -> list[str]:
    """The old film's files, and any others whose names the new film needs."""
    root, coming = out.root, files_in(new)
    old = list(Receipt(root).files)
    if out.has_film and not old:
        old = [
            path.relative_to(root).as_posix() for each in OUTPUT_FILES for path in root.glob(each)
        ]
    elif not out.has_film:  # the records were measured in place, and are the new film's own
        coming = [name for name in coming if not _are_equal(root / name, new / name)]
    present = (name for name in dict.fromkeys([*old, *coming]) if (root / name).exists())
    return list(present)


def _are_equal(one: Path, other: Path) -> bool:
    return one.is_file() and filecmp.cmp(one, other, shallow=False)


def _is_kept_already(out: Layout) -> bool:
    """Going back and forth between a draft and the final film must not fill the disk."""
    files = Receipt(out.outgoing).files
    earlier = (Receipt(folder) for folder in out.root.glob("kept/*"))
    return bool(files) and any(
        each.files == files and all(map(each.is_untouched, files)) for each in earlier
    )


def _discard(folder: Path, out: Layout, tell: Tell) -> None:
    """Delete what is as we wrote it. Anything else may be someone's work."""
    for name in Receipt(folder).untouched():
        (folder / name).unlink()
    (folder / RECEIPT).unlink(missing_ok=True)
    _remove_empty(folder)
    if folder.exists():
        names, kept = ", ".join(files_in(folder)), folder.rename(out.next_kept())
        tell(f"These were not as tokentrip wrote them, and are kept in {kept}: {names}")


def _move_all(folder: Path, root: Path) -> None:
    """The film comes first, so that no clip or thumbnail stands there without it."""
    for name in sorted(files_in(folder), key=lambda name: name != VIDEO):
        _move(folder / name, root / name)
    shutil.rmtree(folder)


def _move(path: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    path.replace(place)


def _remove_empty(folder: Path) -> None:
    for path in [*sorted(folder.rglob("*"), reverse=True), folder]:
        with suppress(OSError):
            path.rmdir()
