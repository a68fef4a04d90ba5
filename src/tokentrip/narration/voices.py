"""Turns what `--voice` names into a cache of takes."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tokentrip import downloads
from tokentrip.errors import InputError
from tokentrip.narration import kokoro_voice, piper_voice
from tokentrip.narration.silent_voice import SilentVoice
from tokentrip.narration.take import TakeCache
from tokentrip.options import DEFAULT_VOICE


def require_voice(choice: str, named_by: str = "--voice") -> None:
    is_synthetic = kokoro_voice.names_a_voice(choice) or piper_voice.names_a_voice(choice)
    if not (choice == "none" or _is_folder(choice) or is_synthetic):
        raise InputError(
            f"{named_by} `{choice}` is not a folder of recordings, not `none`, not a Kokoro voice "
            f"name such as af_heart, and not a Piper voice name such as {DEFAULT_VOICE}."
        )


def open_takes(
    choice: str,
    folder: Path,
    other_folders: Sequence[Path],
    warn: Callable[[str], None],
    speed: float = 1,
    threads: int = 1,
) -> TakeCache:
    """Takes are kept in `folder`, and copied from `other_folders` where those have them.

    Recordings keep their own speed.
    """
    require_voice(choice)
    if choice == "none":
        return TakeCache(SilentVoice(speed), folder, other_folders)
    if _is_folder(choice):
        from tokentrip.narration.recorded_takes import RecordedTakes  # SciPy is slow to load

        return RecordedTakes(Path(choice), folder, other_folders, warn)
    if kokoro_voice.names_a_voice(choice):
        return TakeCache(kokoro_voice.KokoroVoice(choice, speed, threads), folder, other_folders)
    return TakeCache(piper_voice.PiperVoice(choice, speed), folder, other_folders)


def voice_downloads(choice: str) -> list[downloads.Download]:
    """What this voice needs that is not here yet."""
    if choice == "none" or _is_folder(choice) or choice.endswith(".onnx"):
        return []
    label = f"the voice {Path(choice).name}"
    if kokoro_voice.names_a_voice(choice):
        return downloads.of_files(label, kokoro_voice.REPOSITORY, kokoro_voice.hub_paths(choice))
    repository, path = piper_voice.hub_file(choice)
    return downloads.of_files(label, repository, [path, f"{path}.json"])


def _is_folder(choice: str) -> bool:
    return bool(choice) and Path(choice).is_dir()
