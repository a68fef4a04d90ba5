"""The targets, each as a ratio of two figures from the same run."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    name: str
    figure: float
    yardstick: float
    unit: str
    #: The largest ratio that meets it.
    most: float


def print_targets(targets: Iterable[Target]) -> None:
    print("| target | measured | against | ratio | at most | met |", "|---" * 6 + "|", sep="\n")
    for each in targets:
        ratio = each.figure / each.yardstick
        figures = (f"{figure:,.1f} {each.unit}" for figure in (each.figure, each.yardstick))
        verdict = "yes" if ratio <= each.most else "no"
        print(f"| {each.name} | {' | '.join(figures)} | {ratio:.3f} | {each.most:g} | {verdict} |")
