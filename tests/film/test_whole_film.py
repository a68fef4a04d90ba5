"""The default film, as a draft, read back from its files."""

import json
import re
from itertools import pairwise

import av
import numpy as np
import pyloudnorm
import pytest
from PIL import Image
from scipy.signal import resample_poly
from workshop import sound, tokentrip

from tokentrip.film_folder import Film

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def ledger(default_film):
    return json.loads((default_film / "ledger.json").read_bytes())


@pytest.fixture(scope="module")
def samples(default_film):
    return sound(default_film / "tour.mp4")


def seconds(stamp):
    return sum(float(part) * 60**power for power, part in enumerate(stamp.split(":")[::-1]))


def test_every_scene_is_there_and_the_film_has_its_length(default_film, ledger):
    names = [scene["name"] for scene in ledger["scenes"]]
    assert names == list(Film().scenes)
    assert len(names) == 24
    assert 13 * 60 + 30 <= ledger["scenes"][-1]["end"] <= 14 * 60 + 30
    for name in names:
        assert (default_film / "scenes" / f"{name}.mp4").is_file()
        assert np.asarray(Image.open(default_film / "sheets" / f"{name}.png")).std() > 10


def test_every_frame_decodes_at_a_constant_rate_and_ends_with_the_sound(
    default_film, ledger, samples
):
    with av.open(str(default_film / "tour.mp4")) as film:
        times = [frame.time for frame in film.decode(video=0)]
    assert np.allclose(times, np.arange(len(times)) / 15, atol=1e-4)
    assert len(times) / 15 == pytest.approx(ledger["scenes"][-1]["end"], abs=0.001)
    assert samples.shape[1] / 48000 == pytest.approx(len(times) / 15, abs=0.03)


def test_the_file_is_what_video_sites_ask_for(default_film):
    with av.open(str(default_film / "tour.mp4")) as film:
        video, audio = film.streams.video[0].codec_context, film.streams.audio[0].codec_context
        assert (video.name, video.profile, video.pix_fmt) == ("h264", "High", "yuv420p")
        bt709 = 1
        assert video.colorspace == video.color_primaries == video.color_trc == bt709
        assert (audio.name, audio.sample_rate, audio.layout.name) == ("aac", 48000, "stereo")
    with (default_film / "tour.mp4").open("rb") as file:
        file.seek(int.from_bytes(file.read(4)))
        assert file.read(8)[4:] == b"moov"


def test_the_loudness_and_the_true_peak(samples):
    assert pyloudnorm.Meter(48000).integrated_loudness(samples.T) == pytest.approx(-14, abs=1)
    parts = np.array_split(samples, 50, axis=1)
    peak = max(np.abs(resample_poly(part, 4, 1, axis=1)[:, 50:-50]).max() for part in parts)
    assert 20 * np.log10(peak) <= -1


def test_the_voice_is_heard_on_each_figure_while_it_is_on_screen(ledger, samples):
    spoken = [e for e in ledger["entries"] if e["channel"] == "speech" and e["text"][:1].isdigit()]
    assert spoken[0]["start"] < 60
    assert spoken[-1]["end"] > ledger["scenes"][-1]["end"] - 60
    for said in spoken:
        assert samples[0, round(said["start"] * 48000) : round(said["end"] * 48000)].std() > 0.04
        middle = (said["start"] + said["end"]) / 2
        assert any(
            (seen["channel"], seen["fact"]) == ("screen", said["fact"])
            and seen["start"] <= middle + 0.4
            and seen["end"] >= middle - 0.4
            for seen in ledger["entries"]
        ), said


@pytest.mark.parametrize("name", ["tour.srt", "tour.vtt"])
def test_the_captions_are_short_and_never_overlap(default_film, name):
    text = (default_film / name).read_text("utf-8")
    cues = re.findall(r"(\S+) --> (\S+)\n(.*?)\n\n", text, re.DOTALL)
    spans = [[seconds(stamp.replace(",", ".")) for stamp in cue[:2]] for cue in cues]
    assert len(cues) > 150
    assert all(0 < end - start <= 7.001 for start, end in spans)
    assert all(before[1] <= after[0] for before, after in pairwise(spans))
    assert all(len(cue[2].splitlines()) <= 2 for cue in cues)
    assert all(len(row) <= 42 for cue in cues for row in cue[2].splitlines())


def test_the_chapters_the_description_and_the_thumbnail(default_film, ledger):
    listed = (default_film / "chapters.txt").read_text("utf-8")
    stamps, titles = zip(*(row.split(" ", 1) for row in listed.splitlines()), strict=True)
    assert stamps[0] == "0:00"
    assert min(np.diff([*map(seconds, stamps), ledger["scenes"][-1]["end"]])) >= 10
    with av.open(str(default_film / "tour.mp4")) as film:
        assert tuple(chapter["metadata"]["title"] for chapter in film.chapters()) == titles
    description = (default_film / "description.txt").read_text("utf-8")
    assert len(description.encode()) <= 5000
    assert all(part in description for part in (listed, "https://", "Natural Earth"))
    assert (default_film / "thumbnail.jpg").stat().st_size < 2_000_000
    with Image.open(default_film / "thumbnail.jpg") as thumbnail:
        assert (thumbnail.format, thumbnail.size) == ("JPEG", (1920, 1080))


def test_it_audits_clean_and_names_no_local_path(default_film):
    assert tokentrip("audit", default_film).returncode == 0
    for path in [*default_film.glob("*.*"), *default_film.glob("data/*")]:
        for local in (default_film, Film().root):
            assert str(local).encode() not in path.read_bytes(), path
