"""The whole job, stage by stage. Start reading at `FilmJob.render`."""

import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any

from tokentrip import downloads
from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import FilmError, InputError
from tokentrip.facts.fact import Facts
from tokentrip.facts.wording import shown, text_shown
from tokentrip.film_folder import Film, cut_suffix
from tokentrip.narration.narrator import narrator, note_narrator
from tokentrip.narration.voice_kind import voice_kind
from tokentrip.narration.voices import open_takes, voice_downloads
from tokentrip.options import Options
from tokentrip.output.layout import Layout
from tokentrip.output.locking import locked
from tokentrip.pipeline.assembling import Assembly
from tokentrip.pipeline.measuring import Measured, Measuring
from tokentrip.pipeline.reviewing import Asking, Reviewing
from tokentrip.pipeline.scheduling import Clips, Scheduler
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.progress import Progress
from tokentrip.rendering import film_check
from tokentrip.rendering.job import SceneJob


@dataclass(frozen=True)
class FilmJob:
    """One film in one output folder. Each public method holds the folder's lock while it works."""

    film: Film
    options: Options
    out: Layout
    #: Whether to run every measurement, though nothing that it read has changed.
    remeasure: bool = False
    #: Other output folders. A record, a take or a scene that would be the same is copied.
    other_folders: Sequence[Layout] = ()
    #: The folders of the same film in other cuts, which also share its maker's choices.
    other_cuts: Sequence[Layout] = ()
    #: A process that measures for several films, and so loads each model once.
    measuring_process: Executor | None = None
    #: Whether its maker is at a terminal, to accept or correct the summary.
    asking: Asking = "never"

    def render(self, settings: RenderSettings, progress: Progress) -> Clips:
        """Make the film. One that fails a check or its audit does not replace the last one."""
        with self._locked(progress):
            measured, scheduler = self._ready_to_play(settings, progress)
            with progress:
                clips = scheduler.play_all(progress)
                findings = film_check.check(clips.all, self.film)
                if (faults := findings.faults) and not settings.accept_faults:
                    advice = (
                        "To let one through, give it a reason under `waive` in its scene's script "
                        "file. To make the film all the same, add --accept-faults."
                    )
                    raise FilmError(f"{film_check.listed(faults)}\n{advice}")
                if faults:
                    progress.tell(
                        f"Accepted, and entered in the ledger: {film_check.listed(faults)}"
                    )
                Assembly(
                    scheduler.snapshot,
                    measured,
                    scheduler.takes,
                    clips,
                    findings,
                    settings,
                    self.out,
                ).publish(progress)
        return clips

    def play(self, settings: RenderSettings, progress: Progress) -> Clips:
        """Measure, speak and play the scenes, but assemble nothing."""
        with self._locked(progress):
            _, scheduler = self._ready_to_play(settings, progress)
            with progress:
                return scheduler.play_all(progress)

    def scenes(self, settings: RenderSettings, progress: Progress) -> list[SceneJob]:
        """Measure and speak, and give each scene with all that `frame_at` needs."""
        with self._locked(progress):
            _, scheduler = self._ready_to_play(settings, progress)
            return [scheduler.job(name) for name in settings.scene_names(self.film)]

    def facts(self, progress: Progress, *, keep_timings: bool = False) -> Facts:
        """Measure what a render would."""
        with self._locked(progress):
            if self.measuring_process is None:  # a batch has told of them already
                self.tell_downloads(progress)
            return self._measure_for_drawing(Snapshot(self.film), progress, keep_timings).facts

    def measure(self, progress: Progress, only: Sequence[str] = ()) -> Measured:
        """What `tokentrip measure` does. Unlike a render, it asks every named host again."""
        with locked(self.out, progress.tell):
            if not only:
                self.tell_downloads(progress)
            measuring = self._measuring(Snapshot(self.film), progress, ask_hosts=True)
            return self._as_chosen(measuring, progress, only, "never")[0]

    def voice(self, settings: RenderSettings, progress: Progress) -> str:
        return narrator(settings.voice, self.film.voice, self.out.takes, progress.tell)

    def model_downloads(self) -> list[downloads.Download]:
        models = dict.fromkeys(map(self.options.local_value_of, self.film.declared.loads))
        return [each for name in models if name for each in downloads.of_model(name)]

    def tell_downloads(self, progress: Progress, voice: str = "none") -> None:
        if line := downloads.forecast([*self.model_downloads(), *voice_downloads(voice)]):
            has_lighter = self.film.declared.light and not self.film.light
            progress.tell(line + " --light takes smaller ones." * bool(has_lighter))

    def require_no_faults(self, clips: Clips) -> None:
        if faults := film_check.check(clips.all, self.film).faults:
            raise FilmError(film_check.listed(faults))

    def summary(self, facts: Facts) -> list[str]:
        """What the film wants its maker to read before it is drawn."""
        labelled = self.film.declared.summary.facts.items()
        return [f"{label}: {shown(facts[name])}" for label, name in labelled if name in facts]

    @property
    def _elsewhere(self) -> list[Layout]:
        return [*self.other_cuts, *self.other_folders]

    def _locked(self, progress: Progress) -> AbstractContextManager[None]:
        """Text that cannot be drawn is refused before the folder is made."""
        for name in self.options.of_kind("text"):
            _require_fonts(self.options.value_of(name) or "")
        return locked(self.out, progress.tell)

    def _ready_to_play(
        self, settings: RenderSettings, progress: Progress
    ) -> tuple[Measured, Scheduler]:
        snapshot, elsewhere = Snapshot(self.film), [other.takes for other in self._elsewhere]
        voice = self.voice(settings, progress)
        self.tell_downloads(progress, voice)
        speed, threads = self.film.brand.voice_speed, settings.voice_threads
        takes = open_takes(voice, self.out.takes, elsewhere, progress.tell, speed, threads)
        is_recorded = voice_kind(voice) == "recorded"
        measured = self._measure_for_drawing(snapshot, progress, keep_timings=is_recorded)
        note_narrator(voice, self.out.takes)
        return measured, Scheduler(
            snapshot, measured.facts, takes, settings, self.out, self._elsewhere
        )

    def _measure_for_drawing(
        self, snapshot: Snapshot, progress: Progress, keep_timings: bool
    ) -> Measured:
        measuring = self._measuring(snapshot, progress, keep_timings=keep_timings)
        measured, was_shown = self._as_chosen(measuring, progress, (), self.asking)
        if lines := self.summary(measured.facts):
            if not was_shown:
                progress.tell("\n".join([*lines, self.film.declared.summary.advice]).strip())
            _require_fonts(" ".join(lines))
        return measured

    def _as_chosen(
        self, measuring: Measuring, progress: Progress, only: Sequence[str], asking: Asking
    ) -> tuple[Measured, bool]:
        """Measure with the maker's choices. Also tells whether they were asked for any."""
        if (review := self.film.declared.summary.review) is None:
            return measuring.run(only), False

        def measure(options: Options, expected: Mapping[str, Any]) -> Measured:
            for name in options.of_kind("text"):
                if options.value_of(name) != self.options.value_of(name):
                    _require_fonts(options.value_of(name) or "")
            return replace(measuring, options=options, expected=expected).run(only)

        self._take_over_choices()
        reviewing = Reviewing(review, self.options, self.out, progress, measure, self.summary)
        return reviewing.run(asking), reviewing.has_asked

    def _take_over_choices(self) -> None:
        for other in self.other_cuts:
            if other.choices.is_file() and not self.out.choices.exists():
                shutil.copyfile(other.choices, self.out.choices)

    def _measuring(
        self,
        snapshot: Snapshot,
        progress: Progress,
        *,
        ask_hosts: bool = False,
        keep_timings: bool = False,
    ) -> Measuring:
        return Measuring(
            snapshot,
            self.options,
            self.out,
            progress.tell,
            remeasure=self.remeasure,
            ask_hosts=ask_hosts,
            keep_timings=keep_timings,
            other_folders=self._elsewhere,
            process=self.measuring_process,
        )


def folders_of_other_cuts(film: Film, out: Layout) -> list[Layout]:
    """Beside a folder that has its usual name."""
    stem = out.root.name.removesuffix(cut_suffix(film.cut_name))
    others = (name for name in film.cut_names if name != film.cut_name)
    return [Layout(out.root.with_name(stem + cut_suffix(name))) for name in others]


def _require_fonts(text: str) -> None:
    if not text.isascii():  # the shipped fonts have all of ASCII
        from tokentrip.stage.layout_check import no_font_for
        from tokentrip.typography.shaping import shape

        if missing := shape(text_shown(text), "sans").missing:
            raise InputError(f"The film cannot show this text: {no_font_for(missing[0])}.")
