"""Runs commands as a user does, and prints what each cost as a row of one table."""

import json
from pathlib import Path
from typing import Any

from benchmarks.meter import Cost, run
from benchmarks.workload import TOKENTRIP


def print_head() -> None:
    print("| run | wall s | CPU s | largest process MB | all MB | scenes drawn |")
    print("|---" * 6 + "|")


def timed(name: str, *arguments: object, **settings: Any) -> Cost:
    cost, told = run(*TOKENTRIP, *arguments, **settings)
    figures = cost.cpu, cost.largest, cost.together, told.count("Played ")
    cells = " | ".join(f"{each:.0f}" for each in figures)
    print(f"| {name} | {cost.wall:.1f} | {cells} |", flush=True)
    return cost


def length(out: Path) -> float:
    return float(json.loads((out / "ledger.json").read_bytes())["scenes"][-1]["end"])


def reword(page: Path, old: str, new: str) -> None:
    text = page.read_text("utf-8")
    if old not in text:
        raise SystemExit(f"{page} no longer has `{old}`, so the benchmark cannot edit it.")
    page.write_text(text.replace(old, new, 1), "utf-8")
