import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import constants
from hypothesis import given
from hypothesis import strategies as st
from workshop import ASSETS, offline, played

from tokentrip.errors import InputError
from tokentrip.film_folder import Film
from tokentrip.narration import kokoro_voice
from tokentrip.narration.kokoro_phonemes import passages, phonemes
from tokentrip.narration.kokoro_voice import REPOSITORY, KokoroVoice
from tokentrip.narration.line import compose
from tokentrip.narration.narrator import narrator, note_narrator
from tokentrip.narration.script import Script
from tokentrip.narration.take import TakeCache
from tokentrip.narration.voice_files import fetched
from tokentrip.narration.voices import voice_downloads
from tokentrip.narration.words import Mention
from tokentrip.options import DEFAULT_VOICE

FIGURE = (Mention("a.b", text="31 ms"), "thirty-one milliseconds")
LINE = compose("a.b", ["It takes ", FIGURE, ". Stop."], {})
#: From EN_PHONES.md of github.com/hexgrad/misaki. Its code writes ɾ as T, and "a" as ɐ.
SHARED = set("AIWYbdfhijklmnpstuvwzðŋɑɔəɛɜɡɪɹʃʊʌʒʤʧˈˌθᵊɐ .,;:!?")
ALPHABETS = {False: SHARED | set("OæTᵻ"), True: SHARED | set("Qaɒː")}


@pytest.fixture(scope="module")
def heart(kokoro_voices):
    voice = KokoroVoice(str(kokoro_voices / "af_heart.bin"))
    voice.identity(LINE)
    return voice


def loudness(samples, start, end):
    return samples[round(start * KokoroVoice.rate) : round(end * KokoroVoice.rate)].std()


def assert_times_follow_the_sound(samples, spans):
    """Of LINE, whose one pause comes before its last word."""
    assert all(a[0] < a[1] <= b[0] for a, b in pairwise(spans))
    _, takes, figure, stop = spans
    assert np.diff(figure) > 2 * np.diff(takes)
    assert stop[0] - figure[1] > 0.15
    assert loudness(samples, *stop) > 10 * loudness(samples, figure[1] + 0.03, stop[0] - 0.06)
    assert loudness(samples, *stop) > 10 * loudness(samples, stop[1], stop[1] + 1)
    assert 0.05 < samples.std() < 0.15
    assert abs(samples).max() < 1


def test_word_times_follow_the_sound(heart):
    assert_times_follow_the_sound(*heart.speak(LINE))


def test_a_line_beyond_the_context_is_said_in_passages(heart, monkeypatch):
    said, run = [], heart._run
    monkeypatch.setattr(heart, "_run", lambda passage: said.append(passage) or run(passage))
    monkeypatch.setattr(kokoro_voice, "_LONGEST", len(phonemes(LINE.spoken)) - 1)
    assert_times_follow_the_sound(*heart.speak(LINE))
    assert said[1:] == [phonemes("Stop.")]


def test_a_short_line_starts_with_its_first_phoneme_and_no_vowel(heart):
    samples, _ = heart.speak(compose("a.b", ["Stop."], {}))
    onset = samples[np.argmax(abs(samples) > 0.05) :][:1200]
    assert np.mean(np.diff(np.sign(onset)) != 0) > 0.25  # a hiss crosses zero that often


def test_a_line_with_nothing_to_say_is_a_short_silence(heart):
    samples, spans = heart.speak(compose("a.b", ["…"], {}))
    assert len(samples) > 0
    assert not samples.any()
    assert spans == [(0, 0)]


@given(st.text("ab .,", min_size=1, max_size=300), st.integers(4, 60))
def test_passages_fit_and_lose_nothing(written, longest):
    parts = list(passages(written, longest))
    assert max(map(len, parts)) <= longest
    assert "".join(parts).replace(" ", "") == written.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "british", "expected"),
    [
        ("church", False, "ʧˈɜɹʧ"),
        ("a little button", False, "ɐ lˈɪTᵊl bˈʌtᵊn"),
        ("Boy, how they fly home!", False, "bˈY, hˌW ðA flˈI hˈOm!"),
        ("G P T", False, "ʤˌipˌitˈi"),
        ("hair", True, "hˈɛː"),
        ("home", True, "hˈQm"),
    ],
)
def test_phonemes(text, british, expected):
    assert phonemes(text, british=british) == expected


@pytest.mark.parametrize("british", [False, True])
def test_the_script_needs_only_phonemes_that_the_model_was_trained_on(british):
    respelt = " ".join(Script(ASSETS / "script", ())._respellings.values())
    prose = (ASSETS.parent / "docs" / "voice.md").read_text("ascii", "ignore")
    written = phonemes(f"{respelt}. Bach, Llanelli, croissant. {prose}", british=british)
    assert set(written) <= ALPHABETS[british]


@pytest.mark.parametrize(
    ("content", "problem"),
    [(None, "Cannot read"), (b"<html>", "not a Kokoro"), (b"\xff" * 522_240, "not a Kokoro")],
    ids=["missing", "short", "no numbers"],
)
def test_a_file_that_is_no_voice_is_refused_before_anything_is_measured(workshop, content, problem):
    workshop.add_two_scenes()
    if content:
        (workshop.root / "mine.bin").write_bytes(content)
    done = workshop.run("check", "--voice", workshop.root / "mine.bin")
    assert done.returncode == 2
    assert problem in done.stderr
    assert not (workshop.out / "data").exists()


class Hub:
    """A cache of the hub with Piper's voice and Kokoro's model, and no way to add to it."""

    def __init__(self, folder, kokoro_voices):
        self.folder, self._voices = folder, kokoro_voices
        self.repository = folder / f"models--{REPOSITORY.replace('/', '--')}"
        self.snapshot = self.repository / "snapshots" / ("0" * 40)
        for name in ("onnx/model.onnx", "tokenizer.json"):
            (self.snapshot / name).parent.mkdir(parents=True, exist_ok=True)
            (self.snapshot / name).symlink_to(fetched("af_heart", REPOSITORY, name))
        self.point_main_at(self.snapshot)
        piper = "models--rhasspy--piper-voices"
        (folder / piper).symlink_to(f"{constants.HF_HUB_CACHE}/{piper}")
        self.env = os.environ | {"HF_HUB_CACHE": str(folder), "HF_HUB_OFFLINE": "1"}

    def point_main_at(self, snapshot):
        (self.repository / "refs").mkdir(exist_ok=True)
        (self.repository / "refs" / "main").write_text(snapshot.name)

    def add(self, voice):
        (self.snapshot / "voices").mkdir(exist_ok=True)
        return shutil.copy(self._voices / f"{voice}.bin", self.snapshot / "voices")


@pytest.fixture
def hub(tmp_path, kokoro_voices, take_cache, monkeypatch):
    take_cache.voice.identity(LINE)
    made = Hub(tmp_path / "hub", kokoro_voices)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(made.folder))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr("tokentrip.narration.narrator._told", set())
    return made


def test_a_take_belongs_to_one_voice_and_one_revision(hub, heart):
    def identity(name):
        return KokoroVoice(name).identity(LINE)

    path, _ = hub.add("af_heart"), hub.add("bf_emma")
    first = identity("af_heart")
    assert identity(path) == first != identity("bf_emma")
    hub.point_main_at(hub.snapshot.rename(hub.snapshot.with_name("1" * 40)))
    assert identity("af_heart") != first


def test_all_of_the_models_files_count_as_downloads(hub):
    assert [each.files for each in voice_downloads("af_heart")] == [["voices/af_heart.bin"]]
    assert not voice_downloads(hub.add("af_heart"))
    assert not voice_downloads("af_heart")
    shutil.rmtree(hub.repository)
    assert "onnx/model.onnx" in voice_downloads("mine.bin")[0].files


def test_many_films_hear_of_the_stand_in_once(hub, tmp_path):
    told = []
    assert {narrator(None, "af_heart", tmp_path / n, told.append) for n in "ab"} == {DEFAULT_VOICE}
    assert len(told) == 1


def test_a_named_voice_has_no_stand_in(hub, tmp_path):
    with pytest.raises(InputError, match=r"voice af_heart from .* \(HF_HUB_OFFLINE is set\)"):
        narrator("af_heart", "af_heart", tmp_path, print)


def test_a_film_that_a_voices_file_narrated_gets_no_stand_in(hub, kokoro_voices, tmp_path):
    note_narrator(str(kokoro_voices / "af_heart.bin"), tmp_path)
    note_narrator("none", tmp_path)
    with pytest.raises(InputError, match="no other voice stands in"):
        narrator(None, "af_heart", tmp_path, print)


@pytest.mark.slow
def test_a_film_never_changes_its_voice_unannounced(workshop, hub):
    workshop.add_two_scenes()
    workshop.edit("film.yaml", "format: 2", "format: 2\nvoice: af_heart")

    def check(status=0):
        done = workshop.run("check", "--scene", "count", "--jobs", "1", env=hub.env)
        assert done.returncode == status, done.stderr
        return done.stderr

    assert check().count(f"Piper's {DEFAULT_VOICE} narrates instead") == 1
    path = hub.add("af_heart")
    told = check()
    assert f"The voice changes from {DEFAULT_VOICE} to af_heart" in told
    assert played(told) == {"count"}
    told = check()
    assert "voice" not in told
    assert not played(told)
    Path(path).unlink()
    assert "no other voice stands in" in check(status=2)


def test_only_the_full_tour_has_a_kokoro_voice(workshop):
    assert Film(light=False).voice == "af_heart"
    assert Film(light=True).voice == workshop.film.voice == DEFAULT_VOICE
    workshop.edit("film.yaml", "format: 2", "format: 2\nvoice: voices/mine.bin")
    assert workshop.film.voice == str(workshop.film.root / "voices" / "mine.bin")


def test_the_model_starts_no_telemetry(heart, tmp_path):
    load = "from tokentrip.narration.kokoro_voice import *; KokoroVoice('af_heart')._model"
    plain = {key: os.environ[key] for key in ("PATH", "PYTHONPATH") if key in os.environ}
    plain |= {"HOME": str(tmp_path), "HF_HUB_CACHE": constants.HF_HUB_CACHE}
    subprocess.run([*offline(), sys.executable, "-c", load], env=plain, check=True)
    assert not list(tmp_path.rglob("*onnxruntime*"))


def test_a_line_that_is_interrupted_leaves_no_take_and_the_next_is_whole(heart, tmp_path, capfd):
    takes = TakeCache(heart, tmp_path)
    with ThreadPoolExecutor(1) as thread:
        speaking = thread.submit(takes.take, LINE)
        while not wait([speaking], 0.02).done:
            heart.interrupt()
    assert isinstance(speaking.exception(), kokoro_voice.Interrupted)
    assert not list(tmp_path.iterdir())
    assert not capfd.readouterr().err
    assert takes.take(LINE).seconds > 2
