"""What is exported from which folder, what is refused, and what is never overwritten."""

import json
import shutil
import tarfile
import wave
from pathlib import Path

import numpy as np
import pytest
from scipy.signal import resample_poly
from workshop import audit_faults, sound

from tokentrip.files import file_digest
from tokentrip.mp4_file import open_mp4
from tokentrip.receipt import files_in


def hashes(folder):
    return {name: file_digest(folder / name) for name in files_in(folder)}


def stems(edit):
    """Each as [channel, sample], on the scale of a decoded film."""
    return {path.stem: sound(path).reshape(-1, 2).T / 32768 for path in edit.glob("stems/*")}


def assert_adds_up_to(parts, film):
    together, mix = sum(parts.values()), sound(film)
    length = min(together.shape[1], mix.shape[1])
    assert np.abs(together[:, :length] - mix[:, :length]).max() <= 1 / 32768


def rewrite_voice(folder, change):
    with wave.open(str(folder / "voice.wav")) as file:
        settings, samples = file.getparams(), np.frombuffer(file.readframes(-1), "<i2")
    with wave.open(str(folder / "voice.wav"), "wb") as file:
        file.setparams(settings)
        file.writeframes(change(samples).tobytes())


def rewrite_scenes(folder, change):
    ledger = json.loads((folder / "ledger.json").read_bytes())
    change(ledger["scenes"])
    (folder / "ledger.json").write_text(json.dumps(ledger))


def spoil_a_frame(path):
    with open_mp4(path) as clip:
        at = next(packet.pos + packet.size // 2 for packet in clip.demux(video=0))
    content = bytearray(path.read_bytes())
    content[at] ^= 1
    path.write_bytes(content)


def test_the_stems_are_the_films_own_and_every_caption_file_comes_along(export, folder):
    (folder / "tour.es.srt").write_text("1\n00:00:00,000 --> 00:00:01,000\n¿Qué?\n\n", "utf-8")
    code, said = export(folder)
    assert code == 0 and said.startswith(f"{folder}/edit/tour.otio\n{folder}/edit/tour.xml\n")
    parts = stems(folder / "edit")
    voice = resample_poly(sound(folder / "voice.wav")[0] / 32768, 2, 1)
    assert (parts["voice"] - voice).std() < voice.std() / 100
    assert (parts["effects"] * 32768 == sound(folder / "stems/effects.flac")).all()
    assert (parts["music"] * 32768 == sound(folder / "stems/music.flac").reshape(-1, 2).T).all()
    assert hashes(folder / "edit/captions") == {
        name: file_digest(folder / name) for name in ("tour.srt", "tour.es.srt")
    }


def test_a_later_render_leaves_the_export_alone_and_without_music_has_one_stem(
    render, export, own_film
):
    export(own_film.out)
    before = hashes(own_film.out / "edit")
    render(own_film, "--quality", "draft", "--no-music")
    assert hashes(own_film.out / "edit") == before and "stems/music.wav" in before
    code, said = export(own_film.out)
    assert code == 0 and "left alone" not in said
    assert list(stems(own_film.out / "edit")) == ["voice"]
    assert audit_faults(own_film.out, own_film.root) == []


def test_a_folder_from_before_stems_gets_the_mix_less_the_voice(export, folder):
    music = sound(folder / "stems/music.flac").reshape(-1, 2).T / 32768
    shutil.rmtree(folder / "stems")
    (folder / ".receipt.json").unlink()
    code, said = export(folder)
    assert code == 0 and "less the voice" in said
    parts = stems(folder / "edit")
    assert parts.keys() == {"voice", "backing"}
    assert_adds_up_to(parts, folder / "tour.mp4")
    assert (parts["backing"] * music).sum() == pytest.approx(np.square(music).sum(), rel=0.1)
    assert np.square(parts["backing"]).sum() < np.square(parts["voice"]).sum() / 100


@pytest.mark.parametrize(("release", "frames"), [("0.1", 461), ("0.2", 250)])
def test_an_earlier_releases_folder_without_its_voice_gets_the_mix(
    export, read_timeline, tmp_path, release, frames
):
    with tarfile.open(Path(__file__).parents[1] / "releases" / release / "stored.tar.xz") as stored:
        stored.extractall(tmp_path, filter="data")
    folder, edit = tmp_path / "folder", tmp_path / "elsewhere" / "edit"
    before = hashes(folder)
    code, said = export(folder, "--out", edit)
    assert code == 0 and "has no voice.wav" in said
    assert hashes(folder) == before
    parts = stems(edit)
    assert list(parts) == ["mix"]
    assert_adds_up_to(parts, folder / "tour.mp4")
    for name in ("tour.otio", "tour.xml"):
        timeline = read_timeline(edit / name)
        assert [track.duration().value for track in timeline.tracks] == [frames, frames]


def test_a_folder_that_lost_its_receipt_is_checked_by_its_sound(export, folder):
    (folder / ".receipt.json").unlink()
    assert export(folder)[0] == 0
    assert stems(folder / "edit").keys() == {"voice", "music", "effects"}


@pytest.mark.parametrize("name", ["tour.xml", "clips/01-count.mp4", "stems/voice.wav"])
def test_an_edit_is_never_overwritten_and_never_reaches_the_film(export, folder, tmp_path, name):
    film = hashes(folder)
    export(folder, "--out", tmp_path / "edit")
    with (tmp_path / "edit" / name).open("r+b") as file:
        file.write(b"mine")
    edited = hashes(tmp_path / "edit")
    code, said = export(folder, "--out", tmp_path / "edit")
    assert code == 0 and "left alone" in said and "edit-2" in said
    assert (hashes(tmp_path / "edit"), hashes(folder)) == (edited, film)
    assert hashes(tmp_path / "edit-2").keys() == edited.keys()


@pytest.mark.parametrize(("name", "used"), [("notes.txt", "edit"), ("mine.kdenlive", "edit-2")])
def test_media_is_not_replaced_under_a_saved_project(export, folder, name, used):
    export(folder)
    (folder / "edit" / name).write_text("mine")
    assert f"{folder / used / 'tour.otio'}\n" in export(folder)[1]
    assert (folder / "edit" / name).read_text() == "mine"


def test_nothing_is_written_through_a_link(export, folder):
    (folder / "edit").mkdir()
    (folder / "edit/stems").symlink_to(folder / "stems")
    assert "edit-2" in export(folder)[1]
    assert files_in(folder / "stems") == ["effects.flac", "music.flac"]


@pytest.mark.parametrize("name", ["scenes/speed.mp4", "voice.wav", "stems/music.flac", "tour.mp4"])
def test_a_changed_file_is_refused_and_the_last_export_stays(export, folder, name):
    export(folder)
    with (folder / name).open("ab") as file:
        file.write(b"\0")
    before = hashes(folder)
    code, said = export(folder)
    assert code == 2 and f"{name}: " in said
    assert "has changed since" in said or "not the file that the ledger" in said
    assert hashes(folder) == before


def link_out(path):
    path.symlink_to(path.rename(path.parents[1] / "outside"))


SPOILT = {
    "has no finished film": lambda out: (out / "ledger.json").unlink(),
    "count.mp4: is missing": lambda out: (out / "scenes/count.mp4").unlink(),
    "count.mp4: is damaged": lambda out: (out / "scenes/count.mp4").write_text("cut short"),
    "frames, but its scene has": lambda out: shutil.copy(
        out / "tour.mp4", out / "scenes/count.mp4"
    ),
    "speed.mp4: is not the picture": lambda out: spoil_a_frame(out / "scenes/speed.mp4"),
    "scenes that end before": lambda out: rewrite_scenes(out, list.pop),
    "a path for a scene's name": lambda out: rewrite_scenes(
        out, lambda scenes: scenes[0].update(name="../tour")
    ),
    "voice.wav: has sound that ends before": lambda out: rewrite_voice(out, lambda v: v[:-1]),
    "voice.wav: is longer": lambda out: rewrite_voice(out, lambda v: np.pad(v, (0, 1))),
    "voice.wav: is not what is heard": lambda out: rewrite_voice(out, lambda v: v[::-1]),
    "do not add up": lambda out: rewrite_voice(out, np.zeros_like),
    "voice.wav: leads out of the folder": lambda out: link_out(out / "voice.wav"),
    "music.flac: is damaged": lambda out: (out / "stems/music.flac").write_text("cut short"),
    "tour.srt: is damaged": lambda out: (out / "tour.srt").write_text("no captions"),
}


@pytest.mark.parametrize("problem", SPOILT)
def test_what_is_not_the_films_own_is_refused_even_with_no_receipt(export, folder, problem):
    (folder / ".receipt.json").unlink()
    SPOILT[problem](folder)
    before = sorted(folder.iterdir())
    code, said = export(folder)
    assert code == 2 and problem in said
    assert sorted(folder.iterdir()) == before
