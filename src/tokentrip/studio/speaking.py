"""The voice, kept loaded, and estimated times for the lines that it has not said yet."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from tokentrip.narration.kokoro_voice import Interrupted, KokoroVoice
from tokentrip.narration.line import Line, Phrase
from tokentrip.narration.narrator import narrator
from tokentrip.narration.silent_voice import unheard_take
from tokentrip.narration.take import Take, TakeCache, Voice
from tokentrip.narration.voice_kind import voice_kind
from tokentrip.narration.voices import open_takes
from tokentrip.pipeline.job import FilmJob
from tokentrip.pipeline.settings import RenderSettings

#: Seconds that Kokoro takes on two slow cores for one of speech.
_KOKORO_PACE = 0.55
#: Seconds. With the timing of its scene, a line is then heard and seen within three.
_SHORT_WAIT = 1.7


class _NotSaid(Exception):
    pass


class _Mute:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice

    @property
    def rate(self) -> int:
        return self._voice.rate

    def identity(self, line: Line) -> object:
        return self._voice.identity(line)

    def speak(self, line: Line) -> tuple[NDArray[np.float32], list[tuple[float, float]]]:
        raise _NotSaid


class _TakesSoFar(TakeCache):
    def take(self, line: Line) -> Take:
        """An estimate has no key."""
        try:
            return super().take(line)
        except _NotSaid:
            return unheard_take(line)


class Speaker:
    def __init__(self, named: str | None, tell: Callable[[str], None]) -> None:
        self._named, self._tell = named, tell
        self._names: dict[str, str] = {}
        self._voices: dict[tuple[str, float], Voice] = {}
        self._lock = threading.Lock()
        self._saying, self._began = "", 0.0

    def voice(self, job: FilmJob) -> str:
        """As `--voice` takes it. Whether the film's own can be had is asked only once."""
        own = job.film.voice
        if own not in self._names:
            self._names[own] = narrator(self._named, own, job.out.takes, self._tell)
        return self._names[own]

    def say(self, job: FilmJob, line: Line) -> Take | None:
        """None if it had to give way to another line."""
        with self._lock, suppress(Interrupted):
            self._saying, self._began = line.spoken, time.monotonic()
            try:
                return self._takes(job).take(line)
            finally:
                self._saying = ""
        return None

    def is_slow_to_say(self, line: Line) -> bool:
        spent = time.monotonic() - self._began if line.spoken == self._saying else 0
        wait = _KOKORO_PACE * unheard_take(line).seconds - spent
        return self._kokoro is not None and wait > _SHORT_WAIT

    def give_way_to(self, line: Line) -> None:
        if (voice := self._kokoro) and line.spoken != self._saying:
            voice.interrupt()

    @property
    def _kokoro(self) -> KokoroVoice | None:
        """The other voices are done before anyone would notice."""
        return next((each for each in self._voices.values() if isinstance(each, KokoroVoice)), None)

    def warm_up(self, job: FilmJob) -> None:
        """Where every take was in the cache, the first edit would wait for the voice to load."""
        with self._lock, suppress(Interrupted):
            if voice_kind(self.voice(job)) == "synthetic":
                self._takes(job).voice.speak(Line("", [Phrase("Yes.", "Yes.")], {}))

    def so_far(self, job: FilmJob) -> TakeCache:
        takes = self._takes(job)
        if voice_kind(self.voice(job)) != "synthetic":
            return takes
        return _TakesSoFar(_Mute(takes.voice), takes.folder, takes.other_folders)

    def _takes(self, job: FilmJob) -> TakeCache:
        name, speed = self.voice(job), job.film.brand.voice_speed
        elsewhere = [each.takes for each in (*job.other_cuts, *job.other_folders)]
        threads = RenderSettings().voice_threads
        takes = open_takes(name, job.out.takes, elsewhere, self._tell, speed, threads)
        if voice_kind(name) == "synthetic":
            takes.voice = self._voices.get((name, speed), takes.voice)
            self._voices = {(name, speed): takes.voice}
        return takes
