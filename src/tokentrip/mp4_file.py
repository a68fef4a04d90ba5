"""Opens MP4 files by path.

FFmpeg takes a name such as `take-09:30/tour.mp4` for a URL, but never an absolute path.
"""

from pathlib import Path

import av

#: Bytes, at most. A packet has a size, and may begin a chunk, a run of lengths and a key frame.
_INDEX_HEAD, _INDEX_ENTRY = 16_000, 36


def open_mp4(path: Path) -> av.container.InputContainer:
    return av.open(str(path.absolute()), "r", format="mp4")


def create_mp4(
    path: Path, *, index_first: bool = False, packets: int = 0
) -> av.container.OutputContainer:
    """With its index first, a player can start before the whole file has arrived.

    Given the number of packets, ample room is left for the index, and nothing is written twice.
    """
    room = {"moov_size": str(_INDEX_HEAD + packets * _INDEX_ENTRY)}
    options = (room if packets else {"movflags": "+faststart"}) if index_first else {}
    return av.open(str(path.absolute()), "w", format="mp4", options=options)
