"""`--brand`, on the small film."""

import json
import shutil
import wave
import zipfile

import numpy as np
import pytest
from PIL import Image
from workshop import ASSETS, Workshop, audit_faults, frames, sound, tokentrip

from tokentrip.errors import InputError
from tokentrip.film_folder import BLANK_FILM, INSTALLED_FILM, open_film
from tokentrip.palette import contrast, is_dark
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.typography import fonts, shaping

LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="4cm" height="2cm" viewBox="0 0 2 1">'
    '<rect width="2" height="1" fill="#0000FF"/></svg>'
)
BRAND = """\
theme: light
colours: {accent: "#B00060"}
font: fonts/Wide.ttf
logo: logo.svg
music: bed.wav
voice: en_US-john-medium
voice_speed: 1.2
end_card: {seconds: 6, text: "See you in episode 2 <b>"}
"""
THUMBNAIL = """\
from tokentrip.stage import TripScene

class Thumbnail(TripScene):
    chapter = "second"
    def construct(self):
        self.wait(0.1)
"""
HERTZ = 3000


def write_brand(folder, text=BRAND):
    (folder / "fonts").mkdir(parents=True, exist_ok=True)
    shutil.copyfile(fonts.shipped("mono-bold"), folder / "fonts" / "Wide.ttf")
    (folder / "logo.svg").write_text(LOGO)
    with wave.open(str(folder / "bed.wav"), "wb") as music:
        music.setparams((1, 2, 22050, 0, "NONE", ""))
        tone = 9000 * np.sin(2 * np.pi * HERTZ * np.arange(2 * 22050) / 22050)
        music.writeframes(tone.astype("<i2").tobytes())
    (folder / "brand.yaml").write_text(text, "utf-8")
    return folder / "brand.yaml"


@pytest.fixture(scope="module")
def branded(tmp_path_factory, take_cache):
    workshop = Workshop(tmp_path_factory.mktemp("branded"), take_cache)
    workshop.add_two_scenes()
    workshop.write("scenes/thumbnail.py", THUMBNAIL)
    workshop.write("assets/script/thumbnail.yaml", "")
    workshop.write("assets/theme-light.yaml", (ASSETS / "theme-light.yaml").read_text("utf-8"))
    workshop.render("--brand", write_brand(workshop.root.parent / "channel"))
    return workshop


def is_near(pixel, code):
    return np.abs(np.asarray(pixel, int) - list(bytes.fromhex(code))).max() < 14


def corner_of(picture):
    return picture[round(0.93 * len(picture)), round(0.94 * len(picture[0]))]


def test_the_theme_the_colour_and_the_logo_are_in_every_frame_and_the_thumbnail(branded):
    pictures, ledger = list(frames(branded.out / "tour.mp4")), branded.saved("ledger.json")
    assert (ledger["theme"]["accent"], ledger["theme"]["question"]) == ("B00060", "B00060")
    thumbnail = np.asarray(Image.open(branded.out / "thumbnail.jpg"))
    for picture in [*pictures[: -7 * 15], thumbnail]:
        assert is_near(picture[-3, 3], "F7F4EC")
        assert is_near(corner_of(picture), "0000FF")
    assert audit_faults(branded.out, branded.root) == []


def test_the_end_card_follows_the_last_line_and_the_audit_quotes_it(branded):
    last = branded.saved("beats.json")["beats"][-1]
    assert last["line"] is None
    assert 6 <= last["frames"] / 15 <= 9
    *_, picture = frames(branded.out / "tour.mp4")
    assert is_near(picture[len(picture) // 5, len(picture[0]) // 2], "0000FF")
    assert "See you in episode 2 <b>" in tokentrip("audit", branded.out).stdout


def test_the_music_is_looped_and_ducked_under_the_voice(branded):
    def strength(samples, start, end):
        part = samples[0, round(start * 48000) : round(end * 48000)].astype(float)
        return abs(np.fft.rfft(part)[round(HERTZ * (end - start))]) / len(part)

    music, mixed = sound(branded.out / "stems" / "music.flac"), sound(branded.out / "tour.mp4")
    music = music.reshape(-1, 2).T
    ledger = branded.saved("ledger.json")
    speaking = [each for each in ledger["entries"] if each["channel"] == "speech"][-1]["start"]
    pause = ledger["scenes"][-1]["end"] - 4
    assert strength(music, pause, pause + 1) > 2 * strength(music, speaking, speaking + 1) > 0
    assert strength(mixed, pause, pause + 1) > 0.005


def test_the_voice_and_its_speed_are_the_brands(branded, tmp_path):
    assert (branded.out / "cache/voice/narrator.txt").read_text() == "en_US-john-medium"
    own = branded.copy_to(tmp_path)
    fast = own.saved("ledger.json")["scenes"][0]["end"]
    own.render("--brand", write_brand(tmp_path / "channel", "voice: en_US-john-medium"))
    assert fast < own.saved("ledger.json")["scenes"][0]["end"] * 0.95


def test_the_slides_take_its_colours_and_its_font(branded, tmp_path):
    assert tokentrip("slides", branded.out, "--out", tmp_path).returncode == 0
    page = (tmp_path / "slides.html").read_text("utf-8")
    assert all(
        part in page for part in ("--accent:#B00060", 'font-family: "JetBrains Mono", Inter')
    )
    master = zipfile.ZipFile(tmp_path / "slides.pptx").read("ppt/slideMasters/slideMaster1.xml")
    assert all(part in master for part in (b"F7F4EC", b'typeface="JetBrains Mono"'))
    assert is_near(corner_of(np.asarray(Image.open(tmp_path / "clips" / "001.jpg"))), "0000FF")


def test_a_change_redraws_only_what_it_touches(branded, tmp_path):
    own, brand = branded.copy_to(tmp_path), tmp_path / "channel" / "brand.yaml"
    brand.write_text(BRAND.replace("episode 2", "episode 3").replace("music: bed.wav", ""))
    assert own.render("--brand", brand) == {"speed"}
    (brand.parent / "logo.svg").write_text(LOGO.replace("0000FF", "00FF00"))
    assert own.render("--brand", brand) == {"count", "speed", "thumbnail"}
    assert json.loads((own.out / "ledger.json").read_bytes())["brand"]["end_card"]["seconds"] == 6


@pytest.mark.parametrize("text", ["iii lll, a thin line.", "WHAT A WIDE ROW", "6,400 km", "é → ✓"])
def test_no_row_is_wider_than_in_the_shipped_font(text):
    usual = shaping.shape(text, "sans")
    try:
        shaping.use_fonts({"sans": fonts.shipped("mono-bold")})
        own = shaping.shape(text, "sans")
    finally:
        shaping.use_fonts({})
    assert own.glyphs[0].file != usual.glyphs[0].file
    assert own.glyphs[-1].x + own.glyphs[-1].advance == pytest.approx(own.width)
    assert 0.6 * usual.width < own.width <= usual.width


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("logo: gone.png", "there is no file .*gone.png"),
        ("colors: {text: '#000000'}", "colors: there is no such key. Did you mean `colours`"),
        ("end_card: {secs: 3}", "end_card.secs: there is no such key"),
        ("colours: {question: '#FFC24B'}", r"question \(#FFC24B\) cannot be read .* would do"),
        ("colours: {background: '#101010'}", "cannot be read on the background"),
        ("colours: {nothing: '#101010'}", "no colour `nothing`"),
        ("colours: {question: 123456}", "write the colour in quotes"),
        ("logo: bed.wav", "is not a picture"),
        ("font: {bold: logo.svg}", "is not a font"),
        ("music: logo.svg", "holds no sound"),
        ("voice: nobody", "`nobody` is not"),
        ("voice_speed: 3", "voice_speed: .* less than or equal to 1.2"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, typed, complaint):
    brand = write_brand(tmp_path, f"# Mine\ntheme: Light\n{typed}\n")
    with pytest.raises(InputError, match=rf"brand\.yaml:3: .*{complaint}"):
        RenderSettings().validate(open_film(None, brand=brand))


def test_a_mistake_stops_the_command_before_anything_is_made(workshop, tmp_path):
    workshop.scene("still", "self.wait(0.2)")
    done = workshop.run("render", "--brand", write_brand(tmp_path / "channel"))
    assert done.returncode == 2
    assert "brand.yaml:1: this film has no light theme" in done.stderr
    assert not workshop.out.exists()


@pytest.mark.parametrize("root", [INSTALLED_FILM, BLANK_FILM])
def test_every_role_of_a_shipped_light_theme_can_be_read(root, tmp_path):
    dark = open_film(root).palette
    light = open_film(root, brand=write_brand(tmp_path, "theme: light")).palette
    assert light.keys() == dark.keys()
    assert is_dark(dark) and not is_dark(light)
    for role in light.keys() - {"background", "panel", "line"}:
        assert contrast(light[role], light["background"]) >= 4.5, role
