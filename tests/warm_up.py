"""What the server in `warm.py` does once, before it forks. Nothing here may start a thread."""

import gc
import os
from contextlib import suppress
from importlib import import_module

from tokentrip.dependencies.code import ENGINE, Code
from tokentrip.errors import TokentripError
from tokentrip.film_folder import Film
from tokentrip.narration.piper_voice import PiperVoice

_MODULES = (
    "pytest",
    "warm",
    "tokentrip.cli.main",
    "tokentrip.pipeline.job",
    "tokentrip.publishing.mix",
    "tokentrip.rendering.player",
)

gc.disable()
for _name in _MODULES:
    import_module(_name)
with suppress(TokentripError):  # the test that needs the voice will say so
    _ = PiperVoice().rate
_sources = [ENGINE / "rendering" / "player.py", ENGINE / "pipeline" / "assembling.py"]
if "PYTEST_XDIST_WORKER" in os.environ:  # this pays only over many tests
    import_module("tokentrip.instruments.models.loading")
    _sources += [*Film().scenes.values(), *Film().measurements.values()]
for _source in _sources:
    Code().reached_from(_source)
gc.freeze()
gc.enable()
