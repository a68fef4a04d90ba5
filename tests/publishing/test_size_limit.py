"""`--max-size`."""

import av
import numpy as np
import pytest
from workshop import Workshop, audit_faults, frames, played, tokentrip

from tokentrip.audit.folder import Folder
from tokentrip.errors import InputError
from tokentrip.files import file_digest
from tokentrip.publishing import aac
from tokentrip.publishing.size_limit import SizeLimit

#: A field of noise that drifts, and so costs far more bytes than the limit has.
BUSY = """\
import numpy as np

class Field(Prop):
    bitmap = Bitmap(np.random.default_rng(0).random((27, 48, 4)))

    def paint(self, pen):
        with pen.moved(40 * np.sin(3 * pen.time), 9 * pen.time):
            pen.bitmap(self.bitmap, 0, 0, 960, 540)
"""
SCENE = """\
self.add(Field())
with self.say("line") as line:
    self.start(self.headline(self.fact("fibre.speed"), "name", 96, 800).enter())
with self.say("line"):
    pass
"""
SCRIPT = "{say: {line: It drifts.}, show: {name: in glass}}"
LIMIT = 110_000


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        *((each, 10**8) for each in ("100MB", "100mb", " 100 Mb ", "100M", "0.1 GB", "0,1gb")),
        *((each, 10**8) for each in ("100 megabytes", "100\xa0MB", "１００ＭＢ", "100,000,000")),
        ("95MiB", 95 * 2**20),
        ("8.2MB", 8_200_000),
        ("512 kB", 512_000),
    ],
)
def test_sizes_as_people_type_them(typed, size):
    assert SizeLimit.typed(typed).bytes == size


@pytest.mark.parametrize(
    "typed", ["", "100", "MB", "0MB", "-5MB", "100 Mbit", "ten MB", "nanMB", "1,500 MB", "1e999GB"]
)
def test_what_is_no_size_is_refused(typed):
    with pytest.raises(InputError, match="--max-size"):
        SizeLimit.typed(typed)


@pytest.fixture(scope="module")
def fitted(tmp_path_factory, take_cache):
    """A finished film that was then made again within the limit."""
    film = Workshop(tmp_path_factory.mktemp("fitted"), take_cache)
    film.scene("one", SCENE, SCRIPT, above=BUSY)
    film.scene("two", SCENE.replace("Field()", "Field().pin(-1)"), SCRIPT, above=BUSY)
    assert film.render("--quality", "hd", "--accept-faults") == {"one", "two"}
    assert film.render("--quality", "hd", "--accept-faults", "--max-size", f"{LIMIT}") == set()
    return film


def test_the_film_fills_its_limit_and_the_better_one_is_kept(fitted):
    assert 0.8 * LIMIT < (fitted.out / "tour.mp4").stat().st_size <= LIMIT
    assert (fitted.out / "kept/1/tour.mp4").stat().st_size > 10 * LIMIT
    for folder in (fitted.out, fitted.out / "kept/1"):
        assert audit_faults(folder, fitted.root) == []
    assert Folder(fitted.out).ledger.scenes == Folder(fitted.out / "kept/1").ledger.scenes


def test_it_gives_slides_and_a_timeline(fitted):
    for command in ("slides", "export"):
        done = tokentrip(command, fitted.out)
        assert done.returncode == 0, done.stderr
    clips = sorted(fitted.out.glob("slides/clips/*.mp4"))
    cut = [frame for clip in clips for frame in frames(clip)]
    assert len(clips) == 4
    assert all(map(np.array_equal, cut, frames(fitted.out / "tour.mp4")))


def test_a_film_that_fits_is_left_as_it_was_drawn(own_film, small_film):
    assert own_film.render("--max-size", "1GB") == set()
    assert file_digest(own_film.out / "tour.mp4") == file_digest(small_film.out / "tour.mp4")


@pytest.mark.parametrize("size", ["1kB", "200kB"])
def test_too_little_room_is_refused_before_any_drawing(workshop, size):
    """The second would do for the words, but not for the wait that follows them."""
    workshop.scene("slow", 'with self.say("line"): pass\nself.wait(30)', SCRIPT)
    done = workshop.run("render", "--voice", "none", "--max-size", size)
    assert done.returncode == 2 and "It needs" in done.stderr
    assert not played(done.stderr) and not list(workshop.out.rglob("*.mp4"))


def test_sound_that_is_encoded_in_stretches_has_no_seams(monkeypatch):
    monkeypatch.setattr(aac, "_STRETCH", 20)
    times = np.arange(100_000) / 48_000
    wave = 0.3 * np.sin(2 * np.pi * (200 + 300 * times) * times)
    sound = np.repeat((wave * 32768).astype(np.int16)[:, None], 2, axis=1)
    decoder = av.CodecContext.create("aac", "r")
    decoder.sample_rate, decoder.layout = 48_000, "stereo"
    packets = map(av.Packet, aac.packets(np.array_split(sound, 3), aac.FULL_RATE))
    heard = np.hstack([frame.to_ndarray()[0] for each in packets for frame in decoder.decode(each)])
    assert 0 <= len(heard) - aac.BLOCK - len(wave) < aac.BLOCK
    assert np.abs(heard[aac.BLOCK :][: len(wave)] - wave)[2048:-2048].max() < 0.02
