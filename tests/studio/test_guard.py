"""Who the studio answers, and what it hands out."""

import http.client
import json
from urllib.parse import urlsplit

import psutil
import pytest
from workshop import tokentrip


def raw(served, path, headers=None):
    """Without the tidying of the path that a client would do."""
    connection = http.client.HTTPConnection(urlsplit(served.address).netloc)
    connection.request("GET", path, headers=headers or {})
    with connection.getresponse() as reply:
        return reply.status, reply.read(), reply.headers


def test_it_listens_on_loopback_alone(served):
    sockets = psutil.Process(served.process.pid).net_connections()
    listening = [each.laddr for each in sockets if each.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", urlsplit(served.address).port)]


@pytest.mark.parametrize("rest", ["", "events", "main.js", "films/out/tour.mp4"])
def test_every_address_needs_the_whole_token(served, rest):
    token = urlsplit(served.address).path.strip("/")
    assert len(token) >= 32
    for start in ("/", f"/{token[:-1]}/", f"/{token}x/", "/%C3%A9/"):
        assert raw(served, start + rest)[0] == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "studio.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://studio.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_token(served, headers):
    own = {"Origin": "http://" + urlsplit(served.address).netloc}
    assert served.request("do/discard", b"{}", own)[0] == 200
    assert served.request("do/discard", b"{}", headers)[0] == 403
    assert served.request("", headers=headers)[0] == 403


def test_nothing_is_served_from_outside_its_folders(served, film, tmp_path):
    (secret := tmp_path / "secret.json").write_text("not for the page")
    (film.out / "data" / "link.json").symlink_to(secret)
    (film.out / "cache" / "voice" / "link.wav").symlink_to(secret)
    start, up = urlsplit(served.address).path, "../" * 20
    assert raw(served, f"{start}films/out/tour.mp4")[1] == (film.out / "tour.mp4").read_bytes()
    for path in (
        "films/out/data/link.json",
        "takes/link",
        f"films/out/data/{up}{secret}",
        f"films/out/data/{up.replace('/', '%2F')}{secret}",
        "films/../film/film.yaml",
        "films/out/cache/.studio.json",
        f"fonts/{up}{secret}",
        f"{up}{secret}",
        "../session.py",
    ):
        status, body, _ = raw(served, start + path)
        assert (status, b"not for the page" in body) == (404, False), path
    (film.out / "data" / "link.json").unlink()


def test_the_page_can_reach_nothing_else_and_a_folders_page_cannot_reach_the_studio(served):
    start = urlsplit(served.address).path
    assert raw(served, start)[2]["Content-Security-Policy"].startswith("default-src 'self';")
    policy = raw(served, f"{start}films/out/review.html")[2]["Content-Security-Policy"]
    assert policy.startswith("sandbox ")
    assert "allow-same-origin" not in policy


@pytest.mark.parametrize(
    ("command", "fields", "cause"),
    [
        ("choose", {"options": {"probe": "127.0.0.1"}}, "cannot set an option `probe`"),
        ("choose", {"options": {"seed": 1.5}}, "--seed must be a whole number"),
        ("choose", {"options": {"temperature": 0}}, "--temperature must be above 0"),
        ("choose", {"options": {"prompt": "x" * 501}}, "The limit is 500"),
        ("choose", {"cut": "other"}, "There is no cut `other`"),
        ("render", {"quality": "draft", "scenes": ["other"]}, "There is no scene `other`"),
        ("brand", {"key": "logo", "value": "/etc/hostname"}, "cannot set `logo`"),
        ("brand", {"key": "voice_speed", "value": 3}, "less than or equal to 1.2"),
        ("brand", {"key": "voice", "value": "nobody"}, "The voice `nobody` is not"),
        ("product", {"film": "..", "product": "slides"}, "no finished film"),
        ("undo", {}, "nothing to undo"),
    ],
)
def test_a_bad_request_names_its_cause_and_changes_nothing(served, film, command, fields, cause):
    before = served.wait_for("film")
    assert cause in served.send(command, **fields)["problem"]
    assert served.wait_for("film") == before
    assert not (film.root / "assets" / "brand.yaml").exists()


def test_an_upload_that_is_no_picture_leaves_nothing_behind(served, film):
    status, body = served.request("brand/logo?name=../../mine.png", b"<html>")
    assert (status, "mine.png" in json.loads(body)["problem"]) == (400, True)
    assert not list(film.root.parent.rglob("mine*"))


def test_a_port_that_is_taken_is_named(served, tmp_path):
    port = urlsplit(served.address).port
    done = tokentrip("studio", "--no-browser", "--port", port, cwd=tmp_path)
    assert (done.returncode, f"port {port}" in done.stderr) == (2, True)
