"""Kokoro's voices from the makers' npm package, since not every mirror of the hub has them."""

import hashlib
import shutil
import subprocess
import tarfile

import pytest

PACKAGE = "kokoro-js@1.2.1"
SHA256 = "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860"


def fetch(folder):
    if not (npm := shutil.which("npm")):
        pytest.skip("Kokoro's voice files are fetched with npm")
    command = [npm, "pack", PACKAGE, "--prefer-offline", "--ignore-scripts", "--no-update-notifier"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    (archive,) = folder.glob("*.tgz")
    assert hashlib.sha256(archive.read_bytes()).hexdigest() == SHA256
    with tarfile.open(archive) as package:
        for name in ("af_heart.bin", "bf_emma.bin"):
            (folder / name).write_bytes(package.extractfile(f"package/voices/{name}").read())
