"""The commands that measure and play a film."""

from typing import Annotated

import typer

from tokentrip.cli.film_options import (
    Ask,
    BrandFile,
    CutName,
    FilmFolder,
    Light,
    Out,
    Remeasure,
    film_job,
    open_film,
)
from tokentrip.errors import InputError
from tokentrip.rendering.quality import Quality

SceneNames = Annotated[
    list[str] | None, typer.Option("--scene", metavar="NAME", help="Just this scene. Repeatable.")
]
Jobs = Annotated[int | None, typer.Option(min=1, help="Worker processes. Default: one a core.")]
VoiceChoice = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="A Kokoro or Piper voice, `none`, or a folder of your recordings. "
        "Default: the film's own.",
    ),
]
Music = Annotated[bool, typer.Option(help="The music bed and the sound effects.")]
BurnCaptions = Annotated[bool, typer.Option("--burn-captions", help="Draw the captions in.")]
Captions = Annotated[
    list[str] | None,
    typer.Option(metavar="LANG", help="Captions in this language too, such as es. Repeatable."),
]
AcceptFaults = Annotated[
    bool, typer.Option("--accept-faults", help="Make the film even if the checks find faults.")
]
MaxSize = Annotated[
    str | None,
    typer.Option(metavar="SIZE", help="Fit tour.mp4 into an upload limit, such as 100MB."),
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Draw on this Dask scheduler's workers.")
]


def render(
    ctx: typer.Context,
    film: FilmFolder = None,
    out: Out = None,
    remeasure: Remeasure = False,
    light: Light = False,
    ask: Ask = None,
    cut: CutName = "full",
    brand: BrandFile = None,
    scenes: SceneNames = None,
    quality: Annotated[
        Quality | None, typer.Option(help="480p15, 1080p30 or 2160p60. Default: hd.")
    ] = None,
    max_size: MaxSize = None,
    voice: VoiceChoice = None,
    music: Music = True,
    burn_captions: BurnCaptions = False,
    captions: Captions = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Render a draft whenever a file of the film is saved.")
    ] = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    accept_faults: AcceptFaults = False,
) -> None:
    """Measure, speak, draw and assemble the film."""
    from tokentrip.output.layout import VIDEO
    from tokentrip.pipeline.settings import RenderSettings
    from tokentrip.progress import Progress
    from tokentrip.publishing.size_limit import SizeLimit

    def make() -> None:
        nonlocal remeasure, ask
        job = film_job(ctx, open_film(film, light, cut, brand), out, remeasure, ask)
        ask = False  # with --watch, a save never waits for a reply
        settings = RenderSettings(
            scenes=scenes or (),
            quality=quality or (Quality.DRAFT if watch else Quality.HD),
            voice=voice,
            music=music,
            burn_captions=burn_captions,
            captions=captions or (),
            accept_faults=accept_faults,
            workers=jobs,
            cluster=cluster,
            max_size=None if max_size is None else SizeLimit.typed(max_size),
        )
        settings.validate(job.film)
        job.render(settings, Progress())
        remeasure = False  # with --watch, only the first render takes fresh timings
        print(job.out.root / VIDEO, flush=True)

    if watch:
        from tokentrip.pipeline.watching import on_every_save

        on_every_save(open_film(film).root, make, Progress().tell, [brand.parent] if brand else [])
    else:
        make()


def measure(
    ctx: typer.Context,
    film: FilmFolder = None,
    out: Out = None,
    remeasure: Remeasure = False,
    light: Light = False,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Run just this script and those it reads. Repeatable."),
    ] = None,
) -> None:
    """Write the records and facts.json. Beside a finished film, they wait for the next render."""
    from tokentrip.progress import Progress

    measured = film_job(ctx, open_film(film, light), out, remeasure).measure(Progress(), only or ())
    print(f"{len(measured.facts)} facts in {measured.facts_file}")


def check(
    ctx: typer.Context,
    film: FilmFolder = None,
    out: Out = None,
    remeasure: Remeasure = False,
    light: Light = False,
    ask: Ask = None,
    cut: CutName = "full",
    brand: BrandFile = None,
    scenes: SceneNames = None,
    voice: VoiceChoice = None,
    captions: Captions = None,
    jobs: Jobs = None,
) -> None:
    """Play the scenes without encoding, and report faults of layout and script."""
    from tokentrip.pipeline.settings import RenderSettings
    from tokentrip.progress import Progress
    from tokentrip.publishing.texts import clock

    job = film_job(ctx, open_film(film, light, cut, brand), out, remeasure, ask)
    settings = RenderSettings(scenes or (), voice=voice, captions=captions or (), workers=jobs)
    settings.validate(job.film)
    clips = job.play(settings, Progress())
    job.require_no_faults(clips)
    print(f"No faults in {len(clips.scenes)} scene(s), {clock(clips.seconds)} long.")


def preview(
    ctx: typer.Context,
    film: FilmFolder = None,
    out: Out = None,
    remeasure: Remeasure = False,
    light: Light = False,
    ask: Ask = None,
    cut: CutName = "full",
    brand: BrandFile = None,
    scenes: SceneNames = None,
    every: Annotated[
        float, typer.Option(min=0, help="Seconds between the sheet's frames. Default: one a beat.")
    ] = 0,
    at: Annotated[
        list[float] | None, typer.Option(help="Keep the full frame at this second. Repeatable.")
    ] = None,
    voice: VoiceChoice = None,
    jobs: Jobs = None,
) -> None:
    """Like check, and also draw contact sheets and single frames."""
    from tokentrip.pipeline.settings import RenderSettings
    from tokentrip.progress import Progress
    from tokentrip.rendering.job import SHEET, Stills, still_name

    job = film_job(ctx, open_film(film, light, cut, brand), out, remeasure, ask)
    settings = RenderSettings(scenes or (), stills=Stills(every), voice=voice, workers=jobs)
    settings.validate(job.film)
    clips = job.play(settings, Progress())
    longest = max(clip.played.seconds for clip in clips.all)
    for time in at or ():
        if not 0 <= time < longest:
            raise InputError(f"--at {time:g} is outside the scene, which lasts {longest:.1f} s.")
    for clip in clips.all:
        for said in clip.played.timeline.speech:
            print(f"{said.start:5.1f} to {said.end:5.1f}  {said.line}")
        for time in (each for each in at or () if each < clip.played.seconds):
            from tokentrip.rendering.frames import frame_at

            frame_at(clip.job, time).save(clip.folder / still_name(time), compress_level=2)
            print(clip.folder / still_name(time))
        own = {SHEET, *map(still_name, clip.job.stills.times if clip.job.stills else ())}
        print(*(clip.folder / name for name in sorted(own)), sep="\n")
    job.require_no_faults(clips)
