import json
import shutil

import pytest
from workshop import Workshop, tokentrip

PROMPT = "</script><img src=x onerror=alert(1)> & \x1b[31m\x07"


@pytest.fixture(scope="package")
def moved(tmp_path_factory, take_cache):
    """A film with a hostile prompt, as it is handed on: elsewhere, and without its cache."""
    workshop = Workshop(tmp_path_factory.mktemp("lesson"), take_cache)
    workshop.add_two_scenes()
    workshop.scene(
        "quote",
        """\
        self.open_chapter()
        with self.say("quote") as line:
            self.start(self.spark.go((300, 800), line.left))
        self.play(self.spark.go((1600, 300), 3))
        """,
        "say: {quote: 'It reads {chat.prompt}'}",
        chapter="packed",
    )
    workshop.render("--prompt", PROMPT)
    shutil.rmtree(workshop.out / "cache")
    shutil.rmtree(workshop.root)
    return workshop.out.rename(workshop.out.with_name("my film #1 é"))


@pytest.fixture(scope="package")
def beats(moved):
    return json.loads((moved / "beats.json").read_text("utf-8"))["beats"]


@pytest.fixture(scope="package")
def decks(moved):
    done = tokentrip("slides", moved)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == [f"{moved}/slides/slides.{end}" for end in ("pptx", "html")]
    return moved / "slides"
