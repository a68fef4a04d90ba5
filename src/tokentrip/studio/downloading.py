"""Shows how far the first download is. The pipeline fetches it, so this watches the cache."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE

from tokentrip import downloads
from tokentrip.errors import TokentripError
from tokentrip.narration.voices import voice_downloads
from tokentrip.pipeline.job import FilmJob
from tokentrip.studio.board import Board
from tokentrip.studio.speaking import Speaker


@contextmanager
def followed(job: FilmJob, speaker: Speaker, board: Board) -> Iterator[None]:
    """Around the measuring, which fetches the models. The voice is fetched beside it."""
    voice = voice_downloads(speaker.voice(job))
    wanted, ended = [*job.model_downloads(), *voice], threading.Event()

    def fetch_voice() -> None:
        with suppress(TokentripError):  # speaking reports it
            speaker.warm_up(job)

    def follow(total: int, before: int, text: str) -> None:
        fetching = threading.Thread(target=fetch_voice if voice else None, daemon=True)
        fetching.start()
        while (share := (_bytes_in_cache() - before) / total) < 0.995:
            board.post("download", {"text": text, "share": share})
            fetching.join(0.5)
            if not fetching.is_alive() and ended.wait(0.5):
                break
        board.post("download", None)

    if total := sum(each.missing_bytes() or 0 for each in wanted):
        known = total, _bytes_in_cache(), downloads.forecast(wanted)
        threading.Thread(target=follow, args=known, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _bytes_in_cache() -> int:
    total = 0
    for path in Path(HF_HUB_CACHE).glob("*/blobs/*"):
        with suppress(OSError):  # a finished file is renamed
            total += path.stat().st_size
    return total
