import json
import os
import shutil
import subprocess
import sys
import wave
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import try_to_load_from_cache
from huggingface_hub.constants import HF_HUB_CACHE
from workshop import offline

import tokentrip
from tokentrip.errors import InputError
from tokentrip.narration.line import compose
from tokentrip.narration.piper_voice import PiperVoice, hub_file
from tokentrip.narration.take import TakeCache
from tokentrip.options import DEFAULT_VOICE

LINE = compose("a.b", ["It lies at the bottom of the sea. Stop. Extraordinarily dark."], {})


def test_word_times_follow_the_sound(take_cache):
    take = take_cache.take(LINE)
    spans = dict(zip((phrase.shown for phrase in LINE.phrases), take.spans, strict=True))
    assert all(a[0] < a[1] <= b[0] for a, b in pairwise(take.spans))
    assert np.diff(spans["Extraordinarily"]) > 3 * np.diff(spans["at"])
    with wave.open(str(take_cache.sound(take.key))) as sound:
        rate, samples = sound.getframerate(), np.frombuffer(sound.readframes(-1), "<i2")

    def loudness(start, end):
        return samples[int(start * rate) : int(end * rate)].std()

    middle = (spans["sea."][1] + spans["Stop."][0]) / 2
    pause = middle - 0.1, middle + 0.1
    assert loudness(*spans["Stop."]) > 10 * loudness(*pause)


def test_a_take_is_kept_and_a_damaged_one_is_spoken_again_in_the_same_time(take_cache, tmp_path):
    own = TakeCache(take_cache.voice, tmp_path)
    first = own.take(LINE)
    assert own.take(LINE) == first
    own.sound(first.key).write_bytes(b"noise")
    assert own.take(LINE).spans == first.spans
    assert own.sound(first.key).stat().st_size > 10_000


def hub_paths():
    repository, path = hub_file(DEFAULT_VOICE)
    return [Path(try_to_load_from_cache(repository, path + end)) for end in ("", ".json")]


def test_a_change_to_a_local_voices_settings_makes_a_new_take(take_cache, tmp_path):
    short = compose("a.b", ["Stop."], {})
    take_cache.take(short)
    model, config = hub_paths()
    (tmp_path / "mine.onnx").symlink_to(model)
    settings, takes = json.loads(config.read_bytes()), []
    for rate in (22_050, 11_025):
        settings["audio"]["sample_rate"] = rate
        (tmp_path / "mine.onnx.json").write_text(json.dumps(settings))
        takes.append(TakeCache(PiperVoice(str(tmp_path / "mine.onnx")), tmp_path).take(short))
    assert takes[1].seconds == pytest.approx(2 * takes[0].seconds)


#: Tells whether a line would be spoken again, and stops before the voice is loaded.
IS_KEPT = """
import sys
from pathlib import Path
from tokentrip.narration.line import compose
from tokentrip.narration.piper_voice import PiperVoice
from tokentrip.narration.take import TakeCache

PiperVoice.speak = lambda *_: sys.exit("spoken again")
TakeCache(PiperVoice(), Path(sys.argv[1])).take(compose("a.b", [sys.argv[2]], {}))
sys.exit("loaded" if {"piper", "onnx", "onnxruntime"} & set(sys.modules) else "kept")
"""


@pytest.mark.parametrize(
    "changed",
    [
        "nothing",
        "revision",
        "piper-tts",
        "onnxruntime",
        "piper_voice.py",
        "word_times.py",
        "take.py",
    ],
)
def test_a_take_is_kept_until_what_made_it_changes(take_cache, tmp_path, changed):
    take_cache.take(LINE)
    package = shutil.copytree(Path(tokentrip.__file__).parent, tmp_path / "tokentrip")
    hub = HF_HUB_CACHE
    if changed.endswith(".py"):
        with (package / "narration" / changed).open("a") as source:
            source.write("EDITED = True\n")
    elif changed == "revision":
        hub = tmp_path / "hub"
        repository = hub / hub_paths()[0].relative_to(HF_HUB_CACHE).parts[0]
        for path in hub_paths():
            link = repository / "snapshots" / ("0" * 40) / path.relative_to(path.parents[4])
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(path)
        (repository / "refs").mkdir()
        (repository / "refs" / "main").write_text("0" * 40)
    elif changed != "nothing":
        info = tmp_path / f"{changed.replace('-', '_')}-0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {changed}\nVersion: {version(changed)}.post1\n")
    settings = {"PYTHONPATH": str(tmp_path), "HF_HUB_CACHE": str(hub), "HF_HUB_OFFLINE": "1"}
    command = [sys.executable, "-c", IS_KEPT, take_cache.folder, LINE.shown]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.stderr.strip() == ("kept" if changed == "nothing" else "spoken again")


def test_the_run_that_downloads_the_voice_has_the_key_of_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    first = PiperVoice().identity(LINE)
    assert list(tmp_path.rglob(f"{DEFAULT_VOICE}.onnx"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert PiperVoice().identity(LINE) == first


def test_a_mistyped_voice_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a Piper voice"):
        TakeCache(PiperVoice("../morgan"), tmp_path).take(LINE)


def test_the_speech_engine_starts_no_telemetry(take_cache, tmp_path):
    """With telemetry on, ONNX Runtime keeps a device id and a queue of events in the home."""
    take_cache.take(LINE)
    load = "from tokentrip.narration.piper_voice import PiperVoice; PiperVoice().rate"
    plain = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "HF_HUB_CACHE": HF_HUB_CACHE}
    subprocess.run([*offline(), sys.executable, "-c", load], env=plain, check=True)
    assert not list(tmp_path.rglob("*onnxruntime*"))
