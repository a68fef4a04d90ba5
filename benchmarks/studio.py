"""What a maker waits for in the studio, timed in headless Chromium on the same cores."""

import sys
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.meter import run

_HERE = Path(__file__).parent
_QUESTIONS = ("What is the capital of Japan?", "What is the capital of France?")
#: The opening, the three whose cameras move most, and two of the model's.
_SCENES = ("ask", "cable", "gateway", "racks", "attention", "wheel")
_SEEKS, _PLAYED_SECONDS = 11, 15


def waits(scratch: Path, voice: str | None, scenes: list[str]) -> None:
    sys.path.append(str(_HERE.parent / "tests"))
    browser, served = import_module("browser"), import_module("served")
    run(sys.executable, "-m", "tokentrip", "init", scratch / "mine")
    flags = "--film", "mine", *(["--voice", voice] if voice else [])
    with served.Served(*flags, cwd=scratch) as studio, browser.open_browser() as driver:
        driver.set_script_timeout(900)
        driver.command_executor.client_config.timeout = 900
        driver.get(studio.address)
        driver.execute_script(f"return (async () => {{{(_HERE / 'studio.js').read_text()}\n}})()")

        def timed(name: str, *arguments: object) -> Any:
            return driver.execute_script(f"return bench.{name}(...arguments)", *arguments)

        studio.wait_for("question")
        print("| question | first word, s | odds, s | samples, s |\n|---|---|---|---|")
        for label, text in zip(("the first", "the second"), _QUESTIONS, strict=True):
            print(f"| {label} |", *(f"{ms / 1000:.1f} |" for ms in timed("ask", text)), flush=True)
        driver.execute_script("location.hash = 'watch'")
        print(
            "\n| scene | frames shown in play | time that play takes | median seek as it opens, ms "
            "| once loaded, ms | a label's edit, s | a line's edit, s | that line lasts, s |\n"
            + "|---" * 8
            + "|"
        )
        for name in scenes or _SCENES:
            shown, pace = timed("play", name, _PLAYED_SECONDS)
            label, _ = timed("edit", "show", "too")
            early, loaded = timed("seek", _SEEKS)
            line, length = timed("edit", "say", "Look.")
            cells = (
                f"{min(shown, 1):.0%} | {pace:.0%} | {median(early):.0f} | {median(loaded):.0f} | "
                f"{label / 1000:.1f} | {line / 1000:.1f} | {length:.1f}"
            )
            print(f"| {name} | {cells} |", flush=True)
