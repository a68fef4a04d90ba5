"""What a maker waits for in the studio, timed in headless Chromium on the same cores."""

import sys
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.meter import run

_HERE = Path(__file__).parent
_QUESTIONS = ("What is the capital of Japan?", "What is the capital of France?")
#: The opening, two whose cameras move much, and one of the model's.
_SCENES = ("ask", "cable", "gateway", "attention")
_SEEKS, _PLAYED_SECONDS = 11, 15
_COLUMNS = (
    "scene",
    "frames shown in play",
    "time that play takes",
    "median seek while it loads, ms",
    "once loaded, ms",
    "a label is seen, s",
    "the line lasts, s",
    "it is heard, seen, and as in the film, s",
    "the same, with 2 s before Enter",
    "the longest line lasts, s",
    "it is heard, seen, and as in the film, s",
)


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
        print(f"\n| {' | '.join(_COLUMNS)} |\n" + "|---" * len(_COLUMNS) + "|")
        for name in scenes or _SCENES:
            shown, pace = timed("play", name, _PLAYED_SECONDS)
            _, label, *_ = timed("edit", "show", "too", 0)
            early, loaded = timed("seek", _SEEKS)
            *at_once, length = timed("edit", "say", "Look.", 0)
            *later, _ = timed("edit", "say", "See.", 2000)
            *longest, its_length = timed("edit", "say", "Yes.", 0, True)
            cells = (
                *(name, f"{min(shown, 1):.0%}", f"{pace:.0%}"),
                *(f"{median(each):.0f}" for each in (early, loaded)),
                *(
                    ", ".join(f"{seconds:.1f}" for seconds in each)
                    for each in ([label], [length], at_once, later, [its_length], longest)
                ),
            )
            print(f"| {' | '.join(cells)} |", flush=True)
