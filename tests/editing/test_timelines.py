"""The timelines as others read them: OpenTimelineIO, and MLT, the engine of Kdenlive."""

import json
import shutil
import subprocess
import wave
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import av
import numpy as np
import pytest
from workshop import sound

from tokentrip.audit.captions import read_cues
from tokentrip.audit.folder import Folder

FILES = ("tour.otio", "tour.xml")


def exported_and_moved(export, folder):
    code, said = export(folder)
    assert code == 0, said
    return (folder / "edit").rename(folder.with_name("my edit #1 é"))


def frames_of(path):
    with av.open(str(path)) as video:
        return video.streams.video[0].frames


def assert_fits(timeline, edit, film, fps):
    """Each track is as long as the film, and each clip as long as the file that it finds."""
    assert len(timeline.tracks) > 1
    for track in timeline.tracks:
        assert (track.duration().value, track.duration().rate) == (frames_of(film), fps)
        for clip in track:
            path, frames = edit / clip.media_reference.target_url, clip.duration().value
            assert path.is_relative_to(edit) and path.name == clip.name
            assert clip.source_range == clip.available_range()
            if track.kind == "Video":
                assert frames_of(path) == frames
            else:
                with wave.open(str(path)) as stem:
                    assert stem.getnframes() * fps == frames * stem.getframerate()


def spans(markers, offset=0):
    times = ((m.name, m.marked_range.start_time, m.marked_range.duration) for m in markers)
    return [(name, offset + start.value, length.value) for name, start, length in times]


@pytest.mark.parametrize("name", FILES)
def test_a_moved_timeline_has_the_films_tracks_and_markers(export, folder, read_timeline, name):
    edit = exported_and_moved(export, folder)
    timeline, film = read_timeline(edit / name), Folder(folder)
    assert_fits(timeline, edit, folder / "tour.mp4", 15)
    assert {track.name: [clip.name for clip in track] for track in timeline.tracks} == {
        "Picture": ["01-count.mp4", "02-speed.mp4"],
        **{stem.title(): [f"{stem}.wav"] for stem in ("voice", "music", "effects")},
    }
    assert spans(timeline.tracks.markers) == [
        (scene.chapter, round(scene.start * 15), round((scene.end - scene.start) * 15))
        for scene in film.ledger.scenes
    ]
    captions = [
        (text, first)
        for clip in timeline.tracks[0]
        for text, first, _ in spans(clip.markers, clip.range_in_parent().start_time.value)
    ]
    assert len(captions) >= 2
    assert captions == [(cue.text, round(cue.start * 15)) for cue in read_cues(film, "tour.srt")]


@pytest.mark.parametrize(
    ("quality", "frame", "fps", "size"),
    [("hd", "1080, 1920", 30, ["1080", "1920"]), ("4k", "1920, 1080", 60, ["3840", "2160"])],
)
def test_every_rate_and_frame_comes_through(
    workshop, render, export, read_timeline, quality, frame, fps, size
):
    workshop.edit("film.yaml", "1920, 1080", frame)
    workshop.scene("still", "self.wait(0.2)")
    render(workshop, "--quality", quality, "--voice", "none", "--jobs", "1")
    edit = exported_and_moved(export, workshop.out)
    for name in FILES:
        assert_fits(read_timeline(edit / name), edit, workshop.out / "tour.mp4", fps)
    picture = ElementTree.parse(edit / "tour.xml").find("sequence/media/video/format/*")
    assert [picture.findtext(side) for side in ("width", "height")] == size


@pytest.mark.parametrize("name", FILES)
def test_a_users_text_stays_text(export, folder, read_timeline, name):
    ledger = json.loads((folder / "ledger.json").read_bytes())
    ledger["title"] = '</name>"&amp; ]]> 東京\x1b'
    ledger["scenes"][0] |= {"chapter": "<b>\x00", "name": "café 50% #1?"}
    (folder / "ledger.json").write_text(json.dumps(ledger))
    (folder / "scenes/count.mp4").rename(folder / "scenes/café 50% #1?.mp4")
    edit = exported_and_moved(export, folder)
    timeline = read_timeline(edit / name)
    assert timeline.name == '</name>"&amp; ]]> 東京‹1B›'
    assert timeline.tracks.markers[0].name == "<b>‹00›"
    assert timeline.tracks[0][0].media_reference.target_url == "clips/01-cafe-50-1.mp4"
    assert_fits(timeline, edit, folder / "tour.mp4", 15)


def test_premiere_gets_each_stem_as_a_linked_pair_of_channels(export, folder):
    sequence = ElementTree.parse(exported_and_moved(export, folder) / "tour.xml").find("sequence")
    items = sequence.findall("media/audio/track/clipitem")
    assert [item.findtext("sourcetrack/trackindex") for item in items] == ["1", "2"] * 3
    for item in items:
        pair = [items[int(link.findtext("trackindex")) - 1] for link in item.findall("link")]
        assert [each.get("id") for each in pair] == [ref.text for ref in item.iter("linkclipref")]
        assert item in pair and len({each.find("file").get("id") for each in pair}) == 1


def mlt_project(timeline, edit):
    """The timeline in MLT's own XML, from nothing but what OpenTimelineIO read."""
    project = ElementTree.Element("mlt")
    with av.open(str(edit / timeline.tracks[0][0].media_reference.target_url)) as first:
        width, height = first.streams.video[0].width, first.streams.video[0].height
    profile = {"width": width, "height": height, "progressive": 1, "colorspace": 709}
    profile |= {"frame_rate_num": round(timeline.duration().rate), "frame_rate_den": 1}
    profile |= {"sample_aspect_num": 1, "sample_aspect_den": 1}
    profile |= {"display_aspect_num": width, "display_aspect_den": height}
    SubElement(project, "profile", {key: str(value) for key, value in profile.items()})
    tractor = ElementTree.Element("tractor")
    for number, track in enumerate(timeline.tracks):
        playlist = ElementTree.Element("playlist", id=track.name)
        for clip in track:
            producer = SubElement(project, "producer", id=clip.name)
            SubElement(producer, "property", name="resource").text = clip.media_reference.target_url
            used = clip.source_range
            ends = {"in": used.start_time, "out": used.end_time_inclusive()}
            ends = {end: str(time.to_frames()) for end, time in ends.items()}
            SubElement(playlist, "entry", ends, producer=clip.name)
        project.append(playlist)
        hidden = "audio" if track.kind == "Video" else "video"
        SubElement(tractor, "track", producer=track.name, hide=hidden)
        if number > 1:
            tracks = {"a_track": "1", "b_track": str(number)}
            SubElement(tractor, "transition", tracks, mlt_service="mix", sum="1", always_active="1")
    project.append(tractor)
    ElementTree.ElementTree(project).write(edit / "played.mlt", "utf-8")
    return edit / "played.mlt"


def pictures(path):
    with av.open(str(path)) as video:
        for frame in video.decode(video=0):
            yield frame.to_ndarray(format="yuv420p").astype(np.int16)


def decibels(signal, noise):
    return 10 * np.log10(np.square(signal).sum() / np.square(noise).sum())


@pytest.mark.parametrize("name", FILES)
def test_melt_plays_a_moved_timeline_as_the_film(
    export, folder, read_timeline, melt, tmp_path, name
):
    edit, played = exported_and_moved(export, folder), tmp_path / "played.mkv"
    film = (folder / "tour.mp4").rename(tmp_path / "film.mp4")
    shutil.rmtree(folder)
    lossless = "vcodec=ffvhuff", "pix_fmt=yuv420p", "acodec=pcm_s16le", "ar=48000", "channels=2"
    project = mlt_project(read_timeline(edit / name), edit)
    command = [melt, "-silent", project, "-consumer", f"avformat:{played}", *lossless]
    subprocess.run(command, check=True, capture_output=True, stdin=subprocess.DEVNULL, timeout=240)

    for ours, its in zip(pictures(played), pictures(film), strict=True):
        brightness, colour = np.split(np.abs(ours - its), [len(its) * 2 // 3])
        assert brightness.max() == 0 and colour.mean() < 0.2  # MLT resamples the colour
    heard, mix = sound(played).reshape(-1, 2).T / 32768, sound(film)
    assert heard.shape[1] == frames_of(film) * 48_000 // 15
    length = min(heard.shape[1], mix.shape[1])
    heard, mix = heard[:, :length], mix[:, :length]
    assert decibels(mix, heard - mix) > 25, "the film's AAC is all that may differ"
    # The voice would drown a missing stem, so the three are also compared sample for sample.
    stems = [sound(path).reshape(-1, 2).T[:, :length] / 32768 for path in edit.glob("stems/*")]
    assert len(stems) == 3 and all(np.abs(stem).max() > 0.001 for stem in stems)
    assert np.abs(heard - sum(stems)).max() <= 3 / 32768
