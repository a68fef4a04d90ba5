"""Uses a creator's recordings where they can be trusted, and refuses a finished film where not."""

import shlex
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from tokentrip.errors import InputError
from tokentrip.files import digest, write_text
from tokentrip.narration.line import Line
from tokentrip.narration.piper_voice import PiperVoice
from tokentrip.narration.recorded_voice import RecordedVoice
from tokentrip.narration.recordings import LOG, Recordings, Unfit, bare, change, reading
from tokentrip.narration.silent_voice import SilentVoice
from tokentrip.narration.take import Take, TakeCache


class RecordedTakes(TakeCache):
    """A line's recording; silence if that is unfit; the synthetic voice only if there is none."""

    def __init__(
        self,
        recorded: Path,
        folder: Path,
        other_folders: Sequence[Path],
        warn: Callable[[str], None],
    ) -> None:
        super().__init__(PiperVoice(), folder, other_folders)
        self._recordings, self._tell = Recordings(recorded), warn
        self._export = f"`tokentrip script {shlex.quote(str(recorded))}` with this film's options"
        if not (recorded / LOG).exists():
            raise InputError(
                f"{recorded} has no {LOG}, which tells what its recordings say. Copy it from the "
                f"folder of the script that you read, or run {self._export}. Add --accept '*' if "
                "the files that are there already say this film's words and figures."
            )
        guides = TakeCache(self.voice, folder, other_folders)
        voice = RecordedVoice(self._recordings, guides, self._wordings)
        self._recorded_takes = TakeCache(voice, folder, other_folders)
        self._silent_takes = TakeCache(SilentVoice(), folder)
        self._named_unfit: set[str] = set()
        self._advised: set[str] = set()
        self._name_strays()
        self._name_missing()

    def take(self, line: Line) -> Take:
        if not self._recordings.files(line.id):
            if line.id not in self._recordings.log.script:
                self._warn(
                    f"{line.id} has no recording, and is not in the reading script.",
                    f"The synthetic voice says it. Run {self._export}.",
                )
            return super().take(line)
        try:
            return self._recorded(line)
        except Unfit as problem:
            if line.id not in self._named_unfit:
                self._named_unfit.add(line.id)
                self._warn(str(problem), "Such a line is silent in a draft, and stops hd and 4k.")
                if problem.can_accept:
                    self._advise(self._way_out("ID"))
            return self._silent_takes.take(line)

    def is_new(self, line: Line) -> bool:
        return not self._recordings.files(line.id) and super().is_new(line)

    def require_usable(self, lines: Sequence[Line]) -> None:
        """Lines with no file are not spoken here, so they do not keep the answer waiting."""
        unfit: dict[str, Unfit] = {}
        unplaced = [path for path, near in self._recordings.strays.items() if near is None]
        for line in lines:
            if self._recordings.files(line.id):
                try:
                    self._recorded(line)
                except Unfit as problem:
                    unfit[line.id] = problem
            elif unplaced:
                raise InputError(
                    f"{line.id} has no recording, and {unplaced[0]} is named for no line. "
                    "Give that file its line's id as a name, or move it away."
                )
        if not unfit:
            return
        report = [f"{len(unfit)} recording(s) in {self._recordings.folder} cannot be used:"]
        report += [f"  {line_id}: {problem}" for line_id, problem in unfit.items()]
        doubted = [line_id for line_id, problem in unfit.items() if problem.can_accept]
        if doubted:
            report.append(self._way_out(shlex.quote(doubted[0]) if len(doubted) == 1 else "ID"))
        raise InputError("\n".join(report))

    def _way_out(self, line_id: str) -> str:
        return (
            f"Where the words are wrong, run {self._export}, then record the line again. "
            f"Where you have listened and they are today's, add `--accept {line_id}` to it."
        )

    def _recorded(self, line: Line) -> Take:
        recordings, words = self._recordings, reading(line)
        path = recordings.file(line.id)
        made_for = recordings.made_for(line.id, path)
        # The output folder's note catches an old file that was put beside a new log.
        note = self.folder / f"{digest(recordings.mark(line.id))[:24]}.txt"
        if note.exists() and not recordings.is_accepted(line.id):
            made_for = note.read_text("utf-8", "replace") or made_for
        if made_for is None:
            reason = "is older than its line's reading script, so its words are unknown"
            raise Unfit(f"{path.name} {reason}.", can_accept=True)
        if bare(made_for) != bare(words):
            raise Unfit(f"{path.name} is stale: {change(made_for, words)}.", can_accept=True)
        take = self._recorded_takes.take(line)
        write_text(note, words)
        write_text(self._used_wordings(line.id) / f"{digest(words)[:24]}.txt", words)
        return take

    def _wordings(self, line_id: str) -> list[str]:
        """Those of earlier scripts, and those that this output folder has had recordings of."""
        used = self._used_wordings(line_id).glob("[!.]*.txt")
        logged = self._recordings.log.earlier.get(line_id, [])
        return [*logged, *filter(bare, (path.read_text("utf-8", "replace") for path in used))]

    def _used_wordings(self, line_id: str) -> Path:
        return self.folder / "wordings" / digest(line_id)[:24]

    def _warn(self, problem: str, advice: str = "") -> None:
        self._tell(f"Warning: {problem}")
        if advice:
            self._advise(advice)

    def _advise(self, advice: str) -> None:
        """Each piece of advice is given once."""
        if advice not in self._advised:
            self._advised.add(advice)
            self._tell(f"  {advice}")

    def _name_strays(self) -> None:
        """A stray that stands for a line with no file is left to that line's turn."""
        recordings = self._recordings
        for path, near in (dict.fromkeys(recordings.retired()) | recordings.strays).items():
            if near is None or path not in recordings.files(near):
                used = f" ({near} has its own file)" if near else ""
                self._warn(f"{path.name} names no line of the reading script{used}.")
        for path, chosen in recordings.passed_over().items():
            self._warn(f"{path.name} is not used, since its line also has {chosen.name}.")

    def _name_missing(self) -> None:
        script = self._recordings.log.script
        names, count = [], 0
        for scene, group in groupby(script, lambda line_id: line_id.partition(".")[0]):
            ids = list(group)
            missing = [line_id for line_id in ids if not self._recordings.files(line_id)]
            names += [f"{scene}.*"] if 1 < len(missing) == len(ids) else missing
            count += len(missing)
        if names:
            self._warn(
                f"{count} of {len(script)} lines have no recording, "
                f"so the synthetic voice says them: {', '.join(names)}."
            )
