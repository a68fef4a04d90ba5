import json
import os
import re
import shlex
import shutil
from pathlib import Path

import av
import numpy as np
import pyloudnorm
import pytest
from workshop import sound

from tokentrip.errors import InputError, TokentripError
from tokentrip.files import file_digest
from tokentrip.narration import recorded_takes
from tokentrip.narration.line import compose
from tokentrip.narration.piper_voice import PiperVoice
from tokentrip.narration.recordings import LOG, SCRIPT, Recordings, State
from tokentrip.narration.sound_file import decoded
from tokentrip.narration.take import TakeCache
from tokentrip.narration.voices import open_takes

GUIDE = Path(__file__).parents[2] / "docs" / "voice.md"
RELEASED = Path(__file__).parents[1] / "releases" / "0.1" / "recordings"
CODECS = {".wav": "pcm_s24le", ".mp3": "libmp3lame", ".m4a": "aac", ".flac": "flac"}
CODECS |= {".opus": "libopus", ".aac": "aac", ".wv": "wavpack"}
END_SCENE = """\
self.open_chapter()
for name, x in ("home", 900), ("bye", 300):
    with self.say(name) as line:
        self.start(self.spark.go((x, 400), line.left))
"""
END_SCRIPT = "say: {home: Then the answer travels home., bye: Thank you for watching.}"


def line(line_id, words):
    return compose(line_id, [words], {})


OLD = line("sea.time", "The crossing takes thirty-two milliseconds.")
NEW = line("sea.time", "The crossing takes seventy-nine milliseconds.")
DEEP = line("sea.deep", "Far below the waves, a thin cable carries your question.")


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    """Has a man's synthetic voice stand in for the creator, and gives his true word times."""
    man = TakeCache(PiperVoice("en_US-john-medium"), tmp_path_factory.mktemp("man"))

    def record(said, path, rate=44_100, stereo=False, gain=0.3, pause_before=None, noise=0.003):
        take = man.take(said)
        samples, starts = decoded(man.sound(take.key), rate), np.array(take.spans)[:, 0]
        if pause_before:
            samples = np.insert(samples, round(starts[pause_before] * rate), np.zeros(rate))
            starts[pause_before:] += 1
        samples = np.pad(samples, 2 * rate)
        samples = samples + np.random.default_rng(0).normal(0, noise, len(samples))
        save(path, gain * np.stack([samples, -samples] if stereo else [samples]), rate)
        return starts

    return record


def save(path, channels, rate):
    layout = "mono" if len(channels) == 1 else "stereo"
    with av.open(str(path), "w") as file:
        stream = file.add_stream(CODECS[path.suffix], rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(channels.astype("f4"), format="fltp", layout=layout)
        frame.rate, frame.pts = rate, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])


@pytest.fixture
def folder(tmp_path):
    Recordings(tmp_path / "mine").export([OLD, DEEP])
    return tmp_path / "mine"


@pytest.fixture
def open_folder(take_cache, monkeypatch, tmp_path):
    """A folder's takes, for this test's own output folder."""
    monkeypatch.setattr(recorded_takes, "PiperVoice", lambda: take_cache.voice)

    def open_folder(folder, warn=print):
        return open_takes(str(folder), tmp_path / "takes", [take_cache.folder], warn)

    return open_folder


@pytest.fixture
def used(open_folder, take_cache):
    """The take of a line whose recording must be fit for a finished film."""

    def used(folder, said):
        synthetic, takes = take_cache.take(said), open_folder(folder)
        takes.require_usable([said])
        take = takes.take(said)
        assert take != synthetic and decoded(takes.sound(take.key), 8000).any()
        return take

    return used


@pytest.fixture
def refusal(open_folder, take_cache):
    """Why a line's recording stops a finished film. A draft gets silence and a warning."""

    def refusal(folder, said):
        synthetic, warnings = take_cache.take(said), []
        takes = open_folder(folder, warnings.append)
        take = takes.take(said)
        assert not decoded(takes.sound(take.key), 8000).any()
        assert take.seconds == pytest.approx(synthetic.seconds, rel=0.3)
        with pytest.raises(InputError) as error:
            takes.require_usable([said])
        assert f"Warning: {str(error.value).splitlines()[1].partition(': ')[2]}" in warnings
        return str(error.value)

    return refusal


@pytest.mark.parametrize(
    ("suffix", "rate", "stereo"),
    [
        (".wav", 96_000, True),
        (".mp3", 22_050, False),
        (".m4a", 44_100, True),
        (".flac", 8000, False),
        (".opus", 48_000, False),
        (".aac", 44_100, True),
        (".wv", 16_000, False),
    ],
)
def test_a_recording_is_trimmed_and_its_words_are_found(folder, record, used, suffix, rate, stereo):
    truth = record(DEEP, folder / f"sea.deep{suffix}", rate, stereo, pause_before=4)
    take = used(folder, DEEP)
    starts = np.array(take.spans)[:, 0]
    assert starts[0] < 0.15 and take.seconds - take.spans[-1][1] < 0.25
    errors = np.abs(starts - truth - np.median(starts - truth))
    assert errors.mean() < 0.05 and errors.max() < 0.2


def test_only_recording_again_clears_a_stale_line(folder, record, used, refusal, tmp_path):
    record(OLD, folder / "sea.time.wav")
    assert used(folder, OLD)
    assert used(folder, line("sea.time", "The crossing, takes thirty two milliseconds!"))
    for _ in range(3):
        assert re.search("sea.time.wav is stale.*thirty two.*seventy nine", refusal(folder, NEW))
        Recordings(folder).export([NEW, DEEP])
    assert "sea.time  (stale)" in (folder / SCRIPT).read_text()

    copy = shutil.copytree(folder, tmp_path / "copy", copy_function=shutil.copyfile)
    os.utime(copy / LOG, (0, 0))
    assert "is stale" in refusal(copy, NEW)
    assert used(copy, OLD)
    record(NEW, copy / "sea.time.wav")
    assert used(copy, NEW)
    assert "is stale" in refusal(copy, OLD)


def test_an_old_recording_is_still_stale_beside_a_new_log(folder, record, used, refusal, tmp_path):
    record(OLD, folder / "sea.time.flac")
    assert used(folder, OLD)
    new = tmp_path / "new"
    Recordings(new).export([NEW])
    shutil.copy(folder / "sea.time.flac", new)
    assert "sea.time.flac is stale" in refusal(new, NEW)
    record(OLD, new / "sea.time.flac", gain=0.7)
    assert "sea.time.flac sounds stale" in refusal(new, NEW)


def test_an_edited_recording_is_stale_however_many_scripts_ago(folder, record, refusal):
    for ending in ("long", "ages", "time", "a while"):
        Recordings(folder).export([line("sea.time", f"It takes {ending}.")])
    Recordings(folder).export([NEW])
    record(OLD, folder / "sea.time.mp3", gain=0.7)
    for _ in range(2):
        assert "sea.time.mp3 sounds stale: it says “takes thirty two" in refusal(folder, NEW)
        Recordings(folder).export([NEW])


def test_a_wording_that_sound_cannot_settle_needs_accept(tmp_path, record, used, refusal):
    old, new = (line("sea.pairs", f"It holds {n} pairs of fibres.") for n in ("sixteen", "sixty"))
    folder = tmp_path / "mine"
    for wording in (old, new):
        Recordings(folder).export([wording])
    for said in (old, new):
        record(said, folder / "sea.pairs.wav")
        assert re.search(
            "(?s)cannot tell.*sixty.*sixteen.*--accept sea.pairs", refusal(folder, new)
        )
    Recordings(folder).export([new], ["sea.pairs"])
    assert used(folder, new)
    record(old, folder / "sea.pairs.wav")
    assert "cannot tell" in refusal(folder, new)


def test_a_dropped_word_needs_accept_because_noise_can_hide_one(tmp_path, record, used, refusal):
    words = "The bytes in the header number {}."
    old, new = (line("sea.bytes", words.format(n)) for n in ("forty-eight", "forty"))
    folder = tmp_path / "mine"
    for wording in (old, new):
        Recordings(folder).export([wording])
    for said, noise in ((old, 0.018), (new, 0.003)):
        record(said, folder / "sea.bytes.wav", noise=noise)
        assert "--accept sea.bytes" in refusal(folder, new)
    Recordings(folder).export([new], ["sea.bytes"])
    assert used(folder, new)


def test_a_line_that_never_changed_is_recorded_again_unasked(folder, record, used):
    takes = set()
    for gain in (0.2, 0.6):
        record(DEEP, folder / "sea.deep.wav", gain=gain)
        takes.add(used(folder, DEEP).key)
        Recordings(folder).export([NEW, DEEP])
    assert len(takes) == 2


def test_recordings_without_their_log_are_used_only_when_accepted(tmp_path, record, used, refusal):
    record(OLD, tmp_path / "sea.time.wav")
    with pytest.raises(InputError, match=f"has no {LOG}"):
        used(tmp_path, OLD)
    for _ in range(2):
        Recordings(tmp_path).export([OLD])
        assert "its words are unknown" in refusal(tmp_path, OLD)
    with pytest.raises(InputError, match="no line of that id"):
        Recordings(tmp_path).export([OLD], ["sea.tim"])
    Recordings(tmp_path).export([OLD], ["*"])
    assert used(tmp_path, OLD)
    assert "is stale" in refusal(tmp_path, NEW)


def test_another_lines_recording_is_not_used(folder, record, refusal):
    record(OLD, folder / "sea.deep.wav")
    for _ in range(2):
        assert "sea.deep.wav does not sound like its line" in refusal(folder, DEEP)


@pytest.mark.parametrize("name", ["Sea.Deep.WAV", "sea_deep.wav", "SEA - deep.wav"])
def test_case_and_separators_in_a_name_do_not_matter(folder, record, used, refusal, name):
    record(DEEP, folder / "sea.deep.wav")
    (folder / "sea.deep.wav").rename(folder / name)
    assert used(folder, DEEP)
    other = line("sea.deep", "It is dark down there.")
    Recordings(folder).export([other])
    assert f"{name} is stale" in refusal(folder, other)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("sea.depe.wav", "Rename it to sea.deep.wav"),
        ("sea.deep (take 2).mp3", "Rename it to sea.deep.mp3"),
        ("deep.wav", "Rename it to sea.deep.wav"),
        ("sae.deep.ogg", "is named for no line"),
        ("sea.deep.aup3", "Export it as sea.deep.wav"),
        ("sea.deep", "holds no sound"),
    ],
)
def test_a_misnamed_or_unreadable_kind_of_file_is_refused(folder, refusal, name, reason):
    (folder / name).touch()
    assert re.search(f"{re.escape(name)}.*{reason}", refusal(folder, DEEP))
    assert Recordings(folder).state(DEEP.id, DEEP.shown) is State.MISFILED


def test_a_sound_is_known_by_its_content(folder, record, used, refusal):
    record(DEEP, folder / "sea.deep.wav")
    (folder / "sea.deep.txt").write_text("Take two was better.")
    (folder / "sea.deep.wav").rename(folder / "sea.deep.memo")
    assert used(folder, DEEP)
    Recordings(folder).export([other := line("sea.deep", "It is dark down there.")])
    assert "sea.deep.memo is stale" in refusal(folder, other)


def test_an_export_wins_over_its_original_and_both_go_stale(folder, record, open_folder, refusal):
    for name in ("sea.time.opus", "sea.time.wav"):
        record(OLD, folder / name, 48_000)
    warnings = []
    open_folder(folder, warnings.append).require_usable([OLD])
    assert "sea.time.opus is not used, since its line also has sea.time.wav" in warnings[0]
    Recordings(folder).export([NEW])
    (folder / "sea.time.wav").unlink()
    assert "sea.time.opus is stale" in refusal(folder, NEW)


def test_only_the_file_itself_is_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "tone.wav", np.ones((1, 800)) / 2, 8000)
    Path("list.wav").write_text("ffconcat version 1.0\nfile tone.wav\n")
    with pytest.raises(InputError, match="no sound"):
        decoded(Path("list.wav"), 8000)
    assert len(decoded(Path("tone.wav").rename("take-09:30.wav"), 8000)) == 800


def test_mending_a_name_does_not_renew_a_file(folder, record, refusal):
    record(OLD, folder / "sea.tmie.wav")
    Recordings(folder).export([NEW])
    (folder / "sea.tmie.wav").rename(folder / "sea.time.wav")
    assert "sea.time.wav is stale" in refusal(folder, NEW)


def test_one_error_lists_every_unfit_file(folder, record, open_folder):
    record(OLD, folder / "sea.time.wav")
    (folder / "sea.deep.ogg").touch()
    (folder / "sea.gone.wav").symlink_to("nowhere")
    takes = open_folder(folder)
    expected = r"(?s)^3 rec.*time\.wav is stale.*deep\.ogg.*gone\.wav cannot.*--accept sea\.time"
    with pytest.raises(InputError, match=expected):
        takes.require_usable([NEW, DEEP, NEW, line("sea.gone", "Hello.")])


def test_only_the_recordings_of_the_lines_asked_for_are_checked(folder, open_folder, tmp_path):
    (folder / "sea.deep.wav").touch()
    takes = open_folder(folder)
    takes.take(DEEP)
    before = set((tmp_path / "takes").iterdir())
    takes.require_usable([OLD])
    assert set((tmp_path / "takes").iterdir()) == before, "a line with no file was spoken"
    with pytest.raises(InputError, match=r"^1 recording"):
        takes.require_usable([OLD, DEEP])


def test_missing_lines_share_one_warning_and_stop_nothing(folder, record, open_folder, take_cache):
    Recordings(folder).export([OLD, DEEP, *(line(f"rack.l{n}", "Hello.") for n in range(100))])
    record(DEEP, folder / "sea.deep.wav")
    for name in ("sea.deep.aup3", "sea.depe.wav", "room tone.wav", "notes.txt"):
        (folder / name).touch()
    synthetic, warnings = take_cache.take(OLD), []
    takes = open_folder(folder, warnings.append)
    assert takes.take(OLD) == synthetic
    assert takes.take(DEEP) != take_cache.take(DEEP)
    tone, slip, missing = warnings
    (folder / "room tone.wav").unlink()
    open_folder(folder).require_usable([OLD, DEEP])
    assert "room tone.wav names no line" in tone and "sea.depe.wav names no line" in slip
    assert re.search(r"101 of 102 lines.*sea\.time, rack\.\*", missing)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no sound that can be decoded"),
        (b"RIFF not a sound", "no sound that can be decoded"),
        (np.zeros((1, 8000)), "is silent"),
        (np.zeros((1, 80)), "is silent"),
        (np.random.default_rng(0).normal(0, 0.05, (1, 24_000)), "only noise"),
        (np.zeros((1, 800_000)), "longer than 90 s"),
    ],
)
def test_an_unusable_file_is_named(folder, refusal, content, message):
    path = folder / "sea.deep.wav"
    path.write_bytes(content) if isinstance(content, bytes) else save(path, content, 8000)
    assert re.search(rf"sea\.deep\.wav.*{message}", refusal(folder, DEEP))


def test_a_line_with_two_files_and_a_mistyped_folder_are_refused(folder, open_folder, refusal):
    with pytest.raises(InputError, match="not a folder of recordings"):
        open_folder(folder / "nowhere")
    for name in ("sea.deep.wav", "sea.deep.MP3"):
        (folder / name).touch()
    assert "Keep one" in refusal(folder, DEEP)


@pytest.mark.parametrize("name", [SCRIPT, LOG])
def test_an_export_spares_what_it_did_not_write(folder, name):
    (folder / name).write_text("My notes")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(InputError, match=name):
        Recordings(folder).export([NEW])
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_log_from_a_newer_version_asks_for_an_upgrade(folder):
    (folder / LOG).write_text('{"schema_version": 2, "takes": []}')
    with pytest.raises(TokentripError, match="Upgrade tokentrip"):
        Recordings(folder)


def test_the_log_of_release_0_1_opens_whole(tmp_path):
    """Its files are a few bytes each: the log knows a recording only by its hash."""
    folder = shutil.copytree(RELEASED, tmp_path / "mine")
    saved, recordings = json.loads((folder / LOG).read_bytes()), Recordings(folder)
    assert all(saved.values()) and recordings.log.model_dump() == saved
    assert {each: recordings.state(each, words) for each, words in saved["script"].items()} == {
        "sea.time": State.STALE,
        "sea.deep": State.RECORDED,
        "sea.dark": State.UNKNOWN,
        "sea.shore": State.MISSING,
    }
    assert recordings.is_accepted("sea.deep") and not recordings.is_accepted("sea.time")
    recordings.export([line(*each) for each in saved["script"].items()])
    written = sorted({*saved["written"], file_digest(folder / SCRIPT)})
    assert json.loads((folder / LOG).read_bytes()) == saved | {"written": written}


def test_an_unfit_recording_stops_a_full_quality_render_but_not_a_draft(workshop, record):
    workshop.add_two_scenes()
    folder = workshop.root.parent / "my-voice"
    follow_guide(workshop, "script")
    record(DEEP, folder / "count.count.wav")
    (folder / "speed.sped.wav").touch()
    assert follow_guide(workshop, "render --voice my-voice").count("Warning") == 2
    assert not decoded(workshop.out / "voice.wav", 8000).any()

    earlier = published(workshop.out)
    assert workshop.out / "tour.mp4" in earlier
    for quality, *more in (["hd"], ["4k", "--accept-faults"]):
        done = workshop.run("render", "--voice", folder, "--quality", quality, *more)
        assert done.returncode == 2 and "Played" not in done.stderr
        assert re.search(r"(?s)2 recording.*count\.count\.wav.*speed\.sped\.wav", done.stderr)
        assert (workshop.out / "cache" / "draft").is_dir()
        assert not (workshop.out / "cache" / quality).exists()
        assert published(workshop.out) == earlier


def published(out):
    files = (path for path in out.glob("[!.]*") if path.is_file())
    return {path: file_digest(path) for path in files}


def follow_guide(workshop, start, *more):
    """Run the guide's first command that starts so, on the workshop's film."""
    command = re.search(rf"^ *tokentrip ({start}.*)$", GUIDE.read_text("utf-8"), re.MULTILINE)[1]
    done = workshop.run(*shlex.split(command), *more, cwd=workshop.root.parent)
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.mark.slow
def test_the_guide_makes_a_film_from_recordings(workshop, record):
    workshop.add_two_scenes()
    workshop.scene("end", END_SCENE, END_SCRIPT)
    follow_guide(workshop, "script")
    folder = workshop.root.parent / "my-voice"
    script = re.findall(r"(\S+)  \(to record\)\n(.+)\n", (folder / SCRIPT).read_text("utf-8"))
    assert "two hundred" in dict(script)["speed.speed"]
    suffixes, gains = (".wav", ".mp3", ".m4a", ".flac"), (0.02, 0.9, 0.1, 0.5)
    for (line_id, words), suffix, gain in zip(script, suffixes, gains, strict=True):
        said = line(line_id, words.strip())
        truth = record(said, folder / f"{line_id}{suffix}", gain=gain, pause_before=3)
        if line_id == "count.count":
            figure_at = truth[3] - truth[0]
    assert "Warning" not in follow_guide(workshop, "render --voice my-voice")

    entries = [e for e in workshop.saved("ledger.json")["entries"] if e["fact"].startswith("gauge")]
    shown = min(e["start"] for e in entries if e["channel"] == "screen")
    spoken = min(e["start"] for e in entries if e["channel"] == "speech")
    assert spoken == pytest.approx(figure_at + 0.08, abs=0.15)
    assert shown == pytest.approx(spoken, abs=0.5)
    voice, meter = decoded(workshop.out / "voice.wav", 48_000), pyloudnorm.Meter(48_000)
    quietest, rest = np.split(voice, [round((spoken + 1.5) * 48_000)])
    assert meter.integrated_loudness(quietest) == pytest.approx(-16.7, abs=1)
    assert meter.integrated_loudness(rest) == pytest.approx(-16.7, abs=1)

    warnings = follow_guide(workshop, "check --voice my-voice", "--prompt", "Why?")
    assert warnings.count("Warning") == 1 and "count.count.wav is stale" in warnings


@pytest.mark.slow
def test_a_film_without_a_voice_needs_no_download(workshop, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    workshop.add_two_scenes()
    follow_guide(workshop, "render --voice none")
    assert not decoded(workshop.out / "voice.wav", 8000).any()
    assert sound(workshop.out / "tour.mp4").any()
    assert "Light moves at" in (workshop.out / "tour.srt").read_text("utf-8")


def test_silence_lasts_about_as_long_as_speech(take_cache, tmp_path):
    silent = open_takes("none", tmp_path, [], print)
    assert silent.take(DEEP).seconds == pytest.approx(take_cache.take(DEEP).seconds, rel=0.2)


def test_a_file_of_no_line_stops_a_film_in_which_a_line_has_none(folder, record, open_folder):
    record(OLD, folder / "sea.time.wav")
    record(DEEP, folder / "Track 01.wav")
    open_folder(folder).require_usable([OLD])
    with pytest.raises(InputError, match=r"sea\.deep has no recording, and .*Track 01\.wav"):
        open_folder(folder).require_usable([OLD, DEEP])
