"""Lets single faults through, each for the reason that its scene's script file gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tokentrip.narration.page import Waiver
from tokentrip.narration.timeline import Fault

#: Seconds by which another voice or prompt may move a fault.
_NEAR = 3


@dataclass
class Findings:
    """Each fault is worded with its scene and time."""

    faults: list[str] = field(default_factory=list)
    #: Each with its reason.
    waived: list[tuple[str, str]] = field(default_factory=list)
    #: The same faults, with their times apart from their words.
    by_scene: dict[str, list[Fault]] = field(default_factory=dict)

    def add(self, scene: str, faults: Sequence[Fault], waivers: Sequence[Waiver]) -> None:
        """A waiver that fits several waives none. One that fits none may suit other facts."""
        told = [f"{scene} at {fault.time:.1f} s: {fault.problem}" for fault in faults]
        reasons: dict[int, str] = {}
        unclear = []
        for waiver in waivers:
            fitting = [index for index, fault in enumerate(faults) if _fits(waiver, fault)]
            if len(fitting) == 1:
                reasons[fitting[0]] = waiver.reason
            elif fitting:
                unclear.append(
                    f"{waiver.place}: the waiver fits {len(fitting)} faults, and may waive one. "
                    "Quote more of it, or give its second as `at`."
                )
        standing = [index for index in range(len(faults)) if index not in reasons]
        self.faults += unclear + [told[index] for index in standing]
        self.by_scene[scene] = [Fault(time=0, problem=each) for each in unclear]
        self.by_scene[scene] += [faults[index] for index in standing]
        self.waived += [(told[index], reason) for index, reason in sorted(reasons.items())]


def _fits(waiver: Waiver, fault: Fault) -> bool:
    is_near = waiver.at is None or abs(waiver.at - fault.time) <= _NEAR
    return is_near and waiver.fault in fault.problem
