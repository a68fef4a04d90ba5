"""What is drawn again after a change, and what is not."""

import json

import numpy as np
import pytest
from workshop import LONG_BARS, USING_LONG_BARS, frames, sound


def bar_length(film):
    """In design pixels: the green in the last frame, along the bar's middle."""
    *_, last = frames(film.out / "scenes" / "count.mp4")
    scale = last.shape[1] / 1920
    row = last[round(300 * scale), round(390 * scale) :].astype(int)
    return np.count_nonzero(row[:, 1] - row[:, 0] > 70) / scale


def texts(film, fact, channel):
    entries = film.saved("ledger.json")["entries"]
    return {e["text"] for e in entries if (e["fact"], e["channel"]) == (fact, channel)} - {""}


def takes(film):
    return {path.name for path in (film.out / "cache" / "voice").glob("*.wav")}


def test_a_changed_record_changes_the_text_the_size_and_the_speech(own_film, small_film):
    record = own_film.saved("data/gauge.json")
    assert record["data"]["letters"] == 30
    record["data"]["letters"] = 77
    (own_film.out / "data" / "gauge.json").write_text(json.dumps(record))
    assert own_film.render() == {"count"}
    for film, letters, aloud in ((small_film, 30, "thirty"), (own_film, 77, "seventy-seven")):
        assert texts(film, "gauge.letters", "screen") == {f"{letters} letters"}
        assert texts(film, "gauge.letters", "speech") == {f"{letters} letters"}
        assert f"{letters * 2}" in texts(film, "gauge.doubled", "screen")
        assert abs(bar_length(film) - letters * 10) < 6
        assert f"has {letters} letters" in (film.out / "tour.srt").read_text()
        played = film.saved("cache/draft/count/manifest.json")["played"]
        assert played["timeline"]["speech"][0]["spoken"] == f"Your question has {aloud} letters."
    assert len(takes(own_film) - takes(small_film)) == 1


def test_nothing_changed_means_nothing_is_made_again(own_film):
    made = (own_film.out / "tour.mp4").stat().st_mtime_ns
    assert own_film.render() == set()
    assert (own_film.out / "tour.mp4").stat().st_mtime_ns == made


def test_a_changed_line_redraws_its_scene_and_the_other_keeps_its_voice(own_film, small_film):
    own_film.edit("assets/script/speed.yaml", "Light moves", "Light travels")
    assert own_film.render() == {"speed"}
    assert len(takes(own_film) - takes(small_film)) == 1
    first_scene = slice(0, round(own_film.saved("ledger.json")["scenes"][0]["end"] * 48000))
    assert sound(own_film.out / "tour.mp4")[0, first_scene].std() > 0.05


def test_a_changed_prompt_redraws_only_the_scenes_that_read_it(own_film):
    assert own_film.render("--prompt", "Who wrote Hamlet?") == {"count"}
    assert texts(own_film, "chat.prompt", "screen") == {"Who wrote Hamlet?"}


def test_a_changed_scene_and_a_damaged_clip_are_drawn_again(own_film):
    own_film.edit("scenes/s02_speed.py", "1600", "1500")
    (own_film.out / "cache" / "draft" / "count" / "clip.mp4").write_bytes(b"torn")
    assert own_film.render() == {"count", "speed"}


def test_a_changed_prop_redraws_only_the_scenes_that_use_it(own_film):
    own_film.write("scenes/props/long_bars.py", LONG_BARS)
    own_film.edit("scenes/s01_count.py", "class Trial", USING_LONG_BARS)
    assert own_film.render() == {"count"}
    own_film.edit("scenes/props/long_bars.py", "*= 1", "*= 2")
    assert own_film.render() == {"count"}
    assert abs(bar_length(own_film) - 600) < 6


@pytest.mark.slow
def test_a_change_to_the_stage_redraws_every_scene(own_film, own_engine):
    bars = own_engine / "stage" / "props" / "bars.py"
    bars.write_text(bars.read_text().replace("= length / (full", "= 2 * length / (full"))
    assert own_film.render() == {"count", "speed"}
    assert abs(bar_length(own_film) - 600) < 6


def test_one_scene_makes_a_film_of_its_own_and_keeps_the_others_work(own_film):
    assert own_film.render("--scene", "speed") == set()
    assert [scene["name"] for scene in own_film.saved("ledger.json")["scenes"]] == ["speed"]
    assert own_film.render() == set()
