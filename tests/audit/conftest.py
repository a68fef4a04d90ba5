import hashlib
import json
import shutil

import av
import numpy as np
import pytest
from PIL import Image

from tokentrip.cli.main import main


class Handed:
    """An output folder in a reviewer's hands, away from where it was made."""

    def __init__(self, workshop, path, capsys):
        self.path, self.film, self._capsys = path, workshop.root, capsys
        shutil.copytree(workshop.out, path, ignore=shutil.ignore_patterns("cache"))

    def run(self, *options):
        """The audit's exit code, and all that it printed."""
        with pytest.raises(SystemExit) as end:
            main(["audit", str(self.path), "--film", str(self.film), *map(str, options)])
        return end.value.code, self._capsys.readouterr()

    def checks(self, *options):
        code, printed = self.run("--json", *options)
        report = json.loads(printed.out)
        checks = {check["name"]: check for check in report["checks"]}
        assert report["ok"] == (not any(check["faults"] for check in checks.values()))
        assert report["complete"] == (not any(check["skipped"] for check in checks.values()))
        assert code == (0 if report["ok"] else 1)
        return checks

    def faults(self, *options):
        """Each fault as `check subject: problem`."""
        return [
            f"{name} {fault['subject']}: {fault['problem']}"
            for name, check in self.checks(*options).items()
            for fault in check["faults"]
        ]

    def read(self, name):
        return (self.path / name).read_text("utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        (self.path / name).write_text(self.read(name).replace(old, new), "utf-8")

    def edit(self, name, change):
        saved = json.loads(self.read(name))
        change(saved)
        (self.path / name).write_text(json.dumps(saved), "utf-8")

    def rehash(self):
        """Make the ledger's hashes agree with whatever the files now hold."""

        def agree(ledger):
            ledger["files"] = {
                name: hashlib.sha256((self.path / name).read_bytes()).hexdigest()
                for name in ledger["files"]
                if (self.path / name).exists()
            }

        self.edit("ledger.json", agree)

    def repaint(self, paint):
        """Encode the video again, after `paint(picture, time)` has had each frame."""
        old = (self.path / "tour.mp4").rename(self.path.parent / "old.mp4")
        with av.open(old) as source, av.open(self.path / "tour.mp4", "w") as target:
            before = source.streams.video[0]
            stream = target.add_stream("libx264", before.average_rate, {"preset": "ultrafast"})
            stream.width, stream.height = before.width, before.height
            for frame in source.decode(before):
                picture = Image.fromarray(frame.to_ndarray(format="rgb24"))
                paint(picture, frame.time)
                target.mux(stream.encode(av.VideoFrame.from_ndarray(np.array(picture), "rgb24")))
            target.mux(stream.encode(None))


@pytest.fixture
def hand_over(tmp_path, capsys):
    return lambda workshop: Handed(workshop, tmp_path / "sent on, #2 é", capsys)


@pytest.fixture
def handed(small_film, hand_over):
    return hand_over(small_film)


@pytest.fixture(scope="session")
def hostile_film(small_film, tmp_path_factory):
    """Shows and says markup and a spreadsheet's formula, and has its captions drawn in."""
    workshop = small_film.copy_to(tmp_path_factory.mktemp("hostile"))
    workshop.prompt, workshop.answer = "</script><img src=x onerror=alert(1)>", "=SUM(A;-B)"
    (workshop.root / "scenes/s02_speed.py").unlink()
    workshop.write("assets/facts/own.yaml", "chat.own: {option: answer, unit: text}")
    workshop.edit("assets/script/count.yaml", "Your question", "That question, as you typed it,")
    workshop.edit("assets/script/count.yaml", "letters}.", "letters}. It is “{chat.prompt}”.")
    own = 'Label(self.fact("chat.own"), 960, 520).enter()'
    label = f"self.start({own}, self.spark.go((1700, 200), line.left))"
    workshop.edit("scenes/s01_count.py", 'self.sound("tick")', label)
    workshop.render("--prompt", workshop.prompt, "--answer", workshop.answer, "--burn-captions")
    return workshop
