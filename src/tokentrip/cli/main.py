"""The `tokentrip` command. Heavy packages load only once a command needs them."""

import errno
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tokentrip.cli import (
    auditing,
    batching,
    exporting,
    making,
    presenting,
    reading,
    setting_up,
    studio,
    teaching,
    translating,
)
from tokentrip.cli.film_options import FilmCommand
from tokentrip.errors import TokentripError
from tokentrip.processes import collect_seldom

app = typer.Typer(
    help="Make a narrated film of one chatbot question's journey, from real measurements.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tokentrip {version('tokentrip')}")
        raise typer.Exit


@app.callback()
def _own_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


app.command(cls=FilmCommand)(studio.studio)
app.command(cls=FilmCommand)(making.render)
app.command(cls=FilmCommand)(making.measure)
app.command(cls=FilmCommand)(making.check)
app.command(cls=FilmCommand)(making.preview)
app.command(cls=auditing.AuditCommand)(auditing.audit)
app.command()(presenting.slides)
app.command()(teaching.lesson)
app.command()(exporting.export)
app.command(cls=batching.BatchCommand)(batching.batch)
app.command(cls=FilmCommand)(reading.script)
app.command()(translating.translate)
app.command()(setting_up.init)
app.command()(setting_up.upgrade)
app.command()(setting_up.doctor)


def main(arguments: Sequence[str] | None = None) -> None:
    collect_seldom()
    try:
        app(args=arguments, prog_name="tokentrip")
    except TokentripError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        advice = " Make room, and run again to go on." if error.errno == errno.ENOSPC else ""
        sys.exit(f"Error: {subject}{error.strerror or error}.{advice}")


def measure_alone(script: str) -> None:
    """What `python measurements/NAME.py` does."""
    path = Path(script).resolve()
    main(["measure", "--film", str(path.parents[1]), "--only", path.stem, *sys.argv[1:]])
