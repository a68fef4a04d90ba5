"""Picture sizes and frame rates."""

from enum import StrEnum


class Quality(StrEnum):
    DRAFT = "draft"
    HD = "hd"
    UHD = "4k"

    @property
    def short_side(self) -> int:
        return {"draft": 480, "hd": 1080, "4k": 2160}[self]

    @property
    def fps(self) -> int:
        return {"draft": 15, "hd": 30, "4k": 60}[self]

    def size(self, frame: tuple[int, int]) -> tuple[int, int]:
        return sized(frame, self.short_side)


def sized(frame: tuple[int, int], short_side: int) -> tuple[int, int]:
    """In pixels, for a film's frame. H.264 needs even sides."""
    width, height = (2 * round(side * short_side / min(frame) / 2) for side in frame)
    return width, height
