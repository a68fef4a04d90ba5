"""The Piper voices, with word times taken from their phoneme times."""

import json
import re
from functools import cached_property, lru_cache
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tokentrip.errors import InputError, TokentripError
from tokentrip.files import file_digest
from tokentrip.narration import word_times
from tokentrip.narration.line import Line
from tokentrip.narration.take import source_digest
from tokentrip.narration.voice_files import fetched
from tokentrip.options import DEFAULT_VOICE

if TYPE_CHECKING:
    import piper

_VOICES = "rhasspy/piper-voices"
_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")
# With no noise in the durations, a line has the same timing on every run and every machine.
_LENGTH, _NOISE, _DURATION_NOISE = 0.98, 0.5, 0.0
_SENTENCE_PAUSE = 0.3
_LOUDNESS = 0.1  # root mean square
_PACKAGES = ("piper-tts", "onnxruntime")


class PiperVoice:
    """A voice by its Piper name, or by the path of its `.onnx` file."""

    def __init__(self, name: str = DEFAULT_VOICE, speed: float = 1) -> None:
        self.name, self.speed = name, speed

    def identity(self, line: Line) -> object:
        return self._identity

    @cached_property
    def _identity(self) -> object:
        """Downloads a voice that is not here yet, to learn its revision, but does not load it."""
        model, config = self._files
        # The hub keeps a file as REVISION/language/locale/speaker/quality/NAME.onnx.
        local = self.name.endswith(".onnx")
        weights = file_digest(model) if local else (self.name, model.parents[4].name)
        code = source_digest(__file__, word_times.__file__)
        return weights, file_digest(config), self.speed, [*map(version, _PACKAGES)], code

    @cached_property
    def _files(self) -> tuple[Path, Path]:
        return _voice_file(self.name, ""), _voice_file(self.name, ".json")

    @property
    def rate(self) -> int:
        return self._piper.config.sample_rate

    def speak(self, line: Line) -> tuple[NDArray[np.float32], list[tuple[float, float]]]:
        from piper import SynthesisConfig

        delivery = SynthesisConfig(None, _LENGTH / self.speed, _NOISE, _DURATION_NOISE)
        pause = np.zeros(round(_SENTENCE_PAUSE * self.rate / self.speed), np.float32)
        pieces: list[NDArray[np.float32]] = []
        timed: list[word_times.Timed] = []
        for sentence in self._piper.synthesize(line.spoken, delivery, include_alignments=True):
            if sentence.phoneme_alignments is None:
                raise TokentripError(f"The voice {self.name} gives no phoneme times.")
            at = sum(map(len, pieces))
            for each in sentence.phoneme_alignments:
                timed.append((each.phoneme, at / self.rate, (at + each.num_samples) / self.rate))
                at += each.num_samples
            sound = sentence.audio_float_array
            pieces += [sound * (_LOUDNESS / max(float(np.std(sound)), 1e-3)), pause]
        samples = np.concatenate(pieces[:-1] or [pause])
        alone = [chain(*self._piper.phonemize(phrase.spoken)) for phrase in line.phrases]
        return samples, word_times.phrase_spans(alone, timed)

    @cached_property
    def _piper(self) -> "piper.PiperVoice":
        return _loaded(*self._files, repr(self._identity))


@lru_cache(maxsize=1)
def _loaded(model_file: Path, config_file: Path, identity: str) -> "piper.PiperVoice":
    """Kept for a batch's next film or the next save, unless the voice has another `identity`."""
    import onnx
    import onnxruntime
    import piper
    from piper.patch_voice_with_alignment import add_alignment_output

    model = onnx.load(model_file)
    add_alignment_output(model)
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = 1  # the other cores are drawing
    settings.enable_cpu_mem_arena = False
    return piper.PiperVoice(
        session=onnxruntime.InferenceSession(model.SerializeToString(), settings),
        config=piper.PiperConfig.from_dict(json.loads(config_file.read_bytes())),
    )


def names_a_voice(name: str) -> bool:
    return name.endswith(".onnx") or _NAME.fullmatch(name) is not None


def hub_file(name: str) -> tuple[str, str]:
    """The repository that has a voice, and its path there."""
    parts = _NAME.fullmatch(name)
    if parts is None:
        raise InputError(f"`{name}` is not a Piper voice name such as {DEFAULT_VOICE}.")
    return _VOICES, f"{parts[2]}/{parts[1]}/{parts[3]}/{parts[4]}/{name}.onnx"


def _voice_file(name: str, suffix: str) -> Path:
    if name.endswith(".onnx"):
        if not Path(name + suffix).is_file():
            raise InputError(f"The voice needs the file {name + suffix}, which is missing.")
        return Path(name + suffix)
    repository, path = hub_file(name)
    return fetched(name, repository, path + suffix)
