"""The command that makes many films from a list."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tokentrip.cli.film_options import (
    BrandFile,
    CutName,
    FilmCommand,
    FilmFolder,
    Light,
    Remeasure,
    film_job,
    open_film,
)
from tokentrip.cli.making import (
    AcceptFaults,
    BurnCaptions,
    Captions,
    Cluster,
    Jobs,
    MaxSize,
    Music,
    SceneNames,
    VoiceChoice,
)
from tokentrip.rendering.quality import Quality

if TYPE_CHECKING:
    from tokentrip.options import Option


class BatchCommand(FilmCommand):
    def takes(self, name: str, option: "Option") -> bool:
        return name not in ("prompt", "answer")  # the list gives these


def batch(
    ctx: typer.Context,
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="A .txt with one prompt a line, or a .csv with the columns `prompt` and, "
            "if you like, `answer`.",
        ),
    ],
    film: FilmFolder = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="Where to put the films' folders.")
    ] = Path("out"),
    remeasure: Remeasure = False,
    light: Light = False,
    cut: CutName = "full",
    brand: BrandFile = None,
    check: Annotated[
        bool, typer.Option("--check", help="Only check each film, and encode nothing.")
    ] = False,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The code page of a FILE that is not Unicode."),
    ] = None,
    scenes: SceneNames = None,
    quality: Annotated[Quality, typer.Option(help="480p15, 1080p30 or 2160p60.")] = Quality.HD,
    max_size: MaxSize = None,
    voice: VoiceChoice = None,
    music: Music = True,
    burn_captions: BurnCaptions = False,
    captions: Captions = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    accept_faults: AcceptFaults = False,
) -> None:
    """Make a film for each prompt in a text or CSV file."""
    from tokentrip.pipeline.batching import Batch
    from tokentrip.pipeline.prompt_list import read_prompts
    from tokentrip.pipeline.settings import RenderSettings
    from tokentrip.progress import Progress
    from tokentrip.publishing.size_limit import SizeLimit

    pattern = film_job(ctx, open_film(film, light, cut, brand), out, remeasure)
    settings = RenderSettings(
        scenes=scenes or (),
        quality=None if check else quality,
        voice=voice,
        music=music,
        burn_captions=burn_captions,
        captions=captions or (),
        accept_faults=accept_faults,
        workers=jobs,
        cluster=cluster,
        max_size=None if max_size is None else SizeLimit.typed(max_size),
    )
    films = Batch(pattern, settings, read_prompts(file, encoding, Progress().tell))
    try:
        films.run()
    finally:
        # A redirected output on Windows cannot hold every prompt's letters.
        printable = films.summary().encode(sys.stdout.encoding, "backslashreplace")
        print(printable.decode(sys.stdout.encoding), flush=True)
    if not all(outcome.is_done for outcome in films.outcomes):
        raise typer.Exit(1)
