"""The Kokoro voices, with word times taken from the model's own phoneme lengths."""

import json
import re
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tokentrip.errors import InputError
from tokentrip.files import file_digest
from tokentrip.narration import kokoro_phonemes, word_times
from tokentrip.narration.line import Line
from tokentrip.narration.take import source_digest
from tokentrip.narration.voice_files import fetched

if TYPE_CHECKING:
    import onnxruntime

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
_WEIGHTS, _ALPHABET = "onnx/model.onnx", "tokenizer.json"
_NAME = re.compile(r"[a-z][fm]_[a-z]+")
_PACKAGES = ("piper-tts", "onnxruntime")

#: A voice file has one style for each length of passage, up to the model's context.
_LONGEST, _STYLE_SIZE = 510, 256
_FILE_BYTES = _LONGEST * _STYLE_SIZE * 4
#: The node of the graph that holds each phoneme's length, in steps.
_LENGTHS = "/encoder/Clip_output_0"
_STEP = 600  # samples
_EARLY = 2  # a phoneme is heard this many steps before the lengths say so

_SPEED = 0.88  # at which af_heart keeps the pace of silent_voice.py
_FIRST_SPEED = 1.1  # of the opening blank, which the model fills with an "uh" if it is drawn out
_BEFORE, _AFTER = 2, 11  # steps of quiet that are kept around a passage
_LOUDNESS, _QUIET = 0.1, 0.003  # root mean square
_PEAK = 0.99
_FATAL = 4


class Interrupted(Exception):
    pass


class KokoroVoice:
    """A voice by its Kokoro name, or by the path of its `.bin` file."""

    rate = 24_000

    def __init__(self, name: str, speed: float = 1, threads: int = 1) -> None:
        self.name, self.speed, self._threads = name, speed, threads
        self._running: onnxruntime.RunOptions | None = None

    def interrupt(self) -> None:
        """From another thread. If the model is at work, `speak` raises `Interrupted`."""
        if self._running:
            self._running.terminate = True

    def identity(self, line: Line) -> object:
        return self._identity

    @cached_property
    def _identity(self) -> object:
        """Downloads a model that is not here yet, to learn its revision, but does not load it."""
        style = file_digest(self.style_file)
        # The hub keeps the file as REVISION/onnx/model.onnx.
        revision = fetched(self.name, REPOSITORY, _WEIGHTS).parents[1].name
        code = source_digest(__file__, kokoro_phonemes.__file__, word_times.__file__)
        return style, self.speed, self._is_british, revision, [*map(version, _PACKAGES)], code

    @cached_property
    def style_file(self) -> Path:
        """The small file that makes this voice what it is. The model is shared by all."""
        path = Path(self.name)
        if not self.name.endswith(".bin"):
            path = fetched(self.name, REPOSITORY, hub_paths(self.name)[0])
        try:
            fits = (
                path.stat().st_size == _FILE_BYTES and np.isfinite(np.fromfile(path, "<f4")).all()
            )
        except OSError as error:
            raise InputError(f"Cannot read the voice {path}: {error.strerror}.") from None
        if not fits:
            raise InputError(
                f"{path} is not a Kokoro voice. Give a file from voices/ of {REPOSITORY}, "
                f"which has {_FILE_BYTES:,} bytes."
            )
        return path

    def speak(self, line: Line) -> tuple[NDArray[np.float32], list[tuple[float, float]]]:
        pieces: list[NDArray[np.float32]] = []
        timed: list[word_times.Timed] = []
        for passage in kokoro_phonemes.passages(self._phonemes(line.spoken), _LONGEST):
            if any(map(word_times.is_sound, passage)):
                sound, bounds = self._passage(passage)
                times = (sum(map(len, pieces)) + bounds * _STEP) / self.rate
                timed += zip(passage, times, times[1:], strict=False)
                pieces.append(sound)
        samples = np.concatenate(pieces or [np.zeros(_AFTER * _STEP, np.float32)])
        alone = [self._phonemes(phrase.spoken) for phrase in line.phrases]
        heard = (np.flatnonzero(_is_loud(samples)) + 1) * _STEP / self.rate
        # The model counts a pause into the phoneme before it.
        return samples, [
            (start, round(float(max(heard[(start < heard) & (heard <= end)], default=end)), 3))
            for start, end in word_times.phrase_spans(alone, timed)
        ]

    @property
    def _is_british(self) -> bool:
        return Path(self.name).name.startswith(("bf_", "bm_"))

    def _phonemes(self, text: str) -> str:
        written = kokoro_phonemes.phonemes(text, british=self._is_british)
        return "".join(each for each in written if each in self._alphabet)

    def _passage(self, phonemes: str) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
        """Its sound, and the steps at which its phonemes start and the last one ends."""
        sound, lengths = self._run(phonemes)
        sound = sound * min(
            _LOUDNESS / max(float(sound.std()), 1e-3), _PEAK / max(float(abs(sound).max()), 1e-3)
        )
        loud = np.flatnonzero(_is_loud(sound))
        if not len(loud):
            raise InputError(f"The voice {self.name} makes no sound. Is its file damaged?")
        first, last = max(loud[0] - _BEFORE, 0), loud[-1] + 1 + _AFTER
        sound = sound[first * _STEP : last * _STEP]
        return sound, np.clip(lengths.cumsum()[:-1] - _EARLY - first, 0, len(sound) // _STEP)

    def _run(self, phonemes: str) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
        """The lengths include those of the blank that stands at each end."""
        import onnxruntime

        styles = np.fromfile(self.style_file, "<f4").reshape(-1, 1, _STYLE_SIZE)
        speeds = [_FIRST_SPEED] + [_SPEED * self.speed] * (len(phonemes) + 1)
        inputs = {
            "input_ids": np.array([[0, *(self._alphabet[each] for each in phonemes), 0]], np.int64),
            "style": styles[len(phonemes) - 1],
            "speed": np.array(speeds, np.float32),
        }
        model, self._running = self._model, onnxruntime.RunOptions()
        self._running.log_severity_level = _FATAL  # what goes wrong is raised too
        try:
            sound, lengths = model.run(["waveform", _LENGTHS], inputs, self._running)
        except Exception:
            if self._running.terminate:
                raise Interrupted from None
            raise
        return sound.ravel(), lengths.ravel().astype(np.int64)

    @cached_property
    def _alphabet(self) -> dict[str, int]:
        tokenizer = json.loads(fetched(self.name, REPOSITORY, _ALPHABET).read_bytes())
        return dict(tokenizer["model"]["vocab"])

    @cached_property
    def _model(self) -> "onnxruntime.InferenceSession":
        import onnxruntime

        path = fetched(self.name, REPOSITORY, _WEIGHTS)
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = self._threads
        settings.add_session_config_entry("session.intra_op.allow_spinning", "0")
        settings.enable_mem_pattern = False  # no two passages are equally long
        try:
            with TemporaryDirectory() as folder:  # given bytes, it would keep them too
                _open_up(path, opened := Path(folder, "model.onnx"))
                return onnxruntime.InferenceSession(opened, settings)
        except OSError:
            raise
        except Exception as error:  # the errors of ONNX and its runtime share no narrower base
            advice = "If its download was damaged, delete it."
            raise InputError(f"Cannot load {path.resolve()}: {error}\n{advice}") from None


def _open_up(path: Path, to: Path) -> None:
    """Change the model to take a speed for each phoneme and to give each one's length."""
    import onnx

    model = onnx.load(path)
    (speed,) = (each for each in model.graph.input if each.name == "speed")
    speed.type.tensor_type.shape.dim[0].dim_param = "sequence_length"
    model.graph.output.add(name=_LENGTHS)
    onnx.save(model, to)


def _is_loud(sound: NDArray[np.float32]) -> NDArray[np.bool_]:
    """For each step."""
    return np.asarray(sound.reshape(-1, _STEP).std(axis=1) > _QUIET)


def names_a_voice(name: str) -> bool:
    return name.endswith(".bin") or _NAME.fullmatch(name) is not None


def hub_paths(name: str) -> list[str]:
    """All that a voice needs from the repository, its own file first."""
    own = [] if name.endswith(".bin") else [f"voices/{name}.bin"]
    return [*own, _ALPHABET, _WEIGHTS]
