"""How much a first film fetches, and how much disk it takes. docs/installing.md has the sources."""

import shutil
from typing import NamedTuple

from tokentrip.installing.torch_builds import Build


class Size(NamedTuple):
    """In GB."""

    fetched: float
    on_disk: float


TORCH: dict[Build, Size] = {"cpu": Size(0.2, 0.8), "cuda": Size(3.0, 5.5)}
OTHER_PACKAGES = Size(0.4, 1.6)
MODELS, LIGHT_MODELS = Size(1.6, 1.6), Size(0.9, 0.9)
FILM = Size(0, 1.5)


def free_here() -> float:
    return shutil.disk_usage(".").free / 1e9


def forecast(build: Build, free: float) -> str:
    torch = TORCH[build]
    packages = torch.fetched + OTHER_PACKAGES.fetched
    installed = torch.on_disk + OTHER_PACKAGES.on_disk
    needed = installed + packages + MODELS.on_disk + FILM.on_disk
    return (
        f"To fetch: about {packages + MODELS.fetched:.1f} GB, less what is cached "
        f"({torch.fetched} for the {build.upper()} build of torch, {OTHER_PACKAGES.fetched} for "
        f"other packages, {MODELS.fetched} for the models and the voice, or "
        f"{LIGHT_MODELS.fetched} with --light).\n"
        f"Disk needed: about {needed:.1f} GB ({installed:.1f} for .venv, {packages:.1f} for pip's "
        f"cache, {MODELS.on_disk} for the models, {FILM.on_disk} for a film). "
        f"{free:.1f} GB is free here" + ("." if free >= needed else ", so make room.")
    )
