"""RGB to the colours of video: BT.709 in its limited range, with chroma for each 2 by 2 pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tokentrip.stage.kernels.compiling import helper, kernel, pointer

Plane = NDArray[np.uint8]

_RED, _BLUE = 0.2126, 0.0722
_LUMA = np.array([_RED, 1 - _RED - _BLUE, _BLUE])


def _weights(shares: NDArray[np.float64], levels: float) -> tuple[int, ...]:
    return tuple(round(share * levels / 255 * 2**16) for share in shares.tolist())


_Y = _weights(_LUMA, 219)
# A quarter each, since four pixels are summed.
_U = _weights(((0, 0, 1) - _LUMA) / (1 - _BLUE), 112 / 4)
_V = _weights(((1, 0, 0) - _LUMA) / (1 - _RED), 112 / 4)


@helper
def _weighed(weights: Any, red: Any, green: Any, blue: Any, zero: int) -> Any:
    total = weights[0] * np.int32(red) + weights[1] * np.int32(green) + weights[2] * np.int32(blue)
    return np.uint8(np.uint32(total + (zero << 16) + (1 << 15)) >> 16)


@kernel("void(uint32[:, ::1], uint8[:, ::1], uint8[:, ::1], uint8[:, ::1], i8, i8, i8, i8)")
def to_yuv(
    pixels: NDArray[np.uint32], y: Plane, u: Plane, v: Plane,
    left: int, top: int, right: int, bottom: int,
) -> None:  # fmt: skip
    for row in range(top, bottom):
        start = pixels.ctypes.data + 4 * (row * pixels.shape[1] + left)
        line = pointer(start, np.uint32)
        lumas = pointer(y.ctypes.data + row * y.shape[1] + left, np.uint8)
        for index in range(right - left):
            pixel = line[index]
            lumas[index] = _weighed(_Y, pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, 16)
        if row % 2:
            above = pointer(start - 4 * pixels.shape[1], np.uint32)
            blues = pointer(u.ctypes.data + row // 2 * u.shape[1] + left // 2, np.uint8)
            reds = pointer(v.ctypes.data + row // 2 * v.shape[1] + left // 2, np.uint8)
            for index in range((right - left) // 2):
                a, b, c, d = (
                    above[2 * index],
                    above[2 * index + 1],
                    line[2 * index],
                    line[2 * index + 1],
                )
                outer = np.uint32((a & 0xFF00FF) + (b & 0xFF00FF) + (c & 0xFF00FF) + (d & 0xFF00FF))
                green = np.uint32((a & 0xFF00) + (b & 0xFF00) + (c & 0xFF00) + (d & 0xFF00)) >> 8
                blues[index] = _weighed(_U, outer & 0xFFFF, green, outer >> 16, 128)
                reds[index] = _weighed(_V, outer & 0xFFFF, green, outer >> 16, 128)
