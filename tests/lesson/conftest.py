import hashlib
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
import sharing
from workshop import Workshop

PARSER = "gift-pegjs@1.0.2"
SHA256 = "b15e322e9f9145c753bee378a12c31b9f45526f472ac81186a0ff706722f1c7d"
PROMPT = '%50% a=b ~{c} #d: <b>e</b> \\n &amp; -> "f" \x07'
QUESTIONS = """\
title: Light and letters
about: About {chat.prompt}
teacher: [Bring a torch.]
facts:
  own.tripled: {formula: gauge.letters * 3, unit: letters}
predict:
  questions:
    echo:
      line: count.count
      question: Which is “{chat.prompt}”?
      quote: "{chat.prompt}"
      answer: "{chat.prompt}"
      wrong: ["{chat.prompt}", Neither, neither, "{own.tripled}"]
      why: Since {chat.prompt}
watch:
  most: 2
  questions:
    speed: {line: speed.speed, question: "How fast?", answer: "{fibre.speed}", blanks: Speed}
    length: {line: count.count, picture: speed.speed, question: Long?, answer: "{gauge.letters}"}
    unseen: {line: count.count, question: "Not shown here?", answer: "{fibre.speed}"}
    untrue: {line: count.count, when: gauge.letters < 0, question: "Never?", answer: Never}
    spare: {line: count.count, question: "One too many?", answer: "Yes", wrong: "No"}
explain:
  questions:
    why: {line: speed.speed, question: "Give [[two]] reasons.", answer: It is light., rows: 3}
"""
IDEAS = """\
ideas:
  light: {line: speed.speed, title: "Quick: {chat.prompt}", say: Glass slows it., discuss: "Why?"}
"""


@pytest.fixture(scope="session")
def taught(tmp_path_factory, take_cache):
    """A tiny film with a lesson, and a prompt full of what means something in GIFT and HTML."""

    def render(folder):
        workshop = Workshop(folder, take_cache)
        workshop.add_two_scenes()
        workshop.write("assets/lesson/questions.yaml", QUESTIONS)
        workshop.write("assets/lesson/ideas.yaml", IDEAS)
        workshop.write("assets/lesson/figures.yaml", "figures: {fibre.speed: Light in glass.}")
        workshop.render("--voice", "none", "--no-music", "--prompt", PROMPT)

    return sharing.made_once("taught", tmp_path_factory, render)


@pytest.fixture
def own(taught, tmp_path, take_cache):
    workshop = Workshop(tmp_path, take_cache)
    shutil.copytree(taught, tmp_path, dirs_exist_ok=True)
    return workshop


@pytest.fixture(scope="session")
def old_folders(tmp_path_factory):
    """By release. 0.1's is the tour's vote, with GPT-2's real odds, and 0.2's the blank film."""
    home = tmp_path_factory.mktemp("old")
    for release in ("0.1", "0.2"):
        with tarfile.open(Path(__file__).parents[1] / f"releases/{release}/stored.tar.xz") as saved:
            wanted = [each for each in saved if each.name.startswith("folder/")]
            saved.extractall(home / release, wanted, filter="data")
    return {release: home / release / "folder" for release in ("0.1", "0.2")}


@pytest.fixture(scope="session")
def parse_gift(tmp_path_factory):
    """Someone else's parser, made from a grammar of the format."""
    if not (npm := shutil.which("npm")):
        pytest.skip("the GIFT parser is fetched with npm")
    folder = tmp_path_factory.mktemp("gift")
    command = [npm, "pack", PARSER, "--prefer-offline", "--ignore-scripts", "--no-update-notifier"]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    (archive,) = folder.glob("*.tgz")
    assert hashlib.sha256(archive.read_bytes()).hexdigest() == SHA256
    shutil.unpack_archive(archive, folder, filter="data")
    script = "JSON.stringify(require('./package').parse(fs.readFileSync(0, 'utf8')))"

    def parse(text):
        done = subprocess.run(
            ["node", "-p", script], input=text, cwd=folder, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return parse
