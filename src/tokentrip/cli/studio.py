"""The command that starts the studio."""

import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from tokentrip.cli.film_options import BrandFile, FilmFolder, Light, given_options
from tokentrip.cli.making import VoiceChoice


def studio(
    ctx: typer.Context,
    film: FilmFolder = None,
    out: Annotated[
        Path,
        typer.Option(metavar="DIR", help="The parent of the films' folders, or one film's folder."),
    ] = Path("out"),
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    light: Light = False,
    cut: Annotated[
        str | None, typer.Option(metavar="NAME", help="Default: the one last chosen.")
    ] = None,
    brand: BrandFile = None,
    voice: VoiceChoice = None,
) -> None:
    """Ask, watch, edit, trace and make a film in the browser. It prints its address."""
    from tokentrip.narration.voices import require_voice
    from tokentrip.studio.serving import serve
    from tokentrip.studio.workspace import Start

    def listening(address: str) -> None:
        print("The studio is at this address, until Ctrl-C:", file=sys.stderr)
        print(address, flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    if voice is not None:
        require_voice(voice)
    serve(Start(out, film, light, cut, brand, voice, given_options(ctx)), port, listening)
