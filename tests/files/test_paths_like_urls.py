import sys

import pytest
from workshop import frames, tokentrip

QUOTED = "3 × 10⁸ m/s, $5 million or 1½?"
BODY = """\
self.open_chapter()
with self.say("quote") as line:
    self.start(self.spark.go((1500, 400), line.left))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="a folder's name cannot hold a colon")
def test_a_folder_named_like_a_url_gets_a_film_an_audit_and_decks(workshop, tmp_path):
    workshop.scene("quote", BODY, 'say: {quote: "You ask {chat.prompt}"}')

    def run(*arguments):
        done = tokentrip(*arguments, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr

    out, film = "./take-09:30", ("--film", workshop.root)
    quick = ("--quality", "draft", "--voice", "none", "--no-music", "--jobs", 1)
    run("render", *film, "--out", out, "--prompt", QUOTED, *quick)
    run("audit", out, *film)
    run("slides", out)
    assert next(frames(tmp_path / out / "tour.mp4")).any()
    assert QUOTED in (tmp_path / out / "tour.srt").read_text("utf-8")
    assert list((tmp_path / out).rglob("*.pptx"))
