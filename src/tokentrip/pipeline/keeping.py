"""Decides whether the film in an output folder is too good to be replaced by a new one."""

import math
from typing import get_args

from tokentrip.audit.folder import Folder, Unreadable
from tokentrip.narration.voice_kind import VoiceKind
from tokentrip.output.layout import VIDEO, Layout
from tokentrip.publishing.ledger import Ledger
from tokentrip.publishing.size_limit import SizeLimit
from tokentrip.receipt import Receipt
from tokentrip.rendering.quality import Quality


def reason_to_keep(old: Folder, new: Folder, new_is_whole: bool) -> str | None:
    """Words that follow "since", or None if nothing would be lost."""
    out = Layout(old.roots[0])
    if not out.has_film:
        return None
    if not Receipt(out.root).files:
        return "nothing tells which of its files are as tokentrip wrote them"
    try:
        if lost := _flags_of_lost_records(old, new):
            return f"it rests on what you measured with {', '.join(lost)}"
        has_video = (out.root / VIDEO).exists()
        if not has_video:
            return None
        return _why_better(old.ledger, new.ledger, new_is_whole) or _why_sharper(old, new)
    except Unreadable as error:
        return f"its {error.name} cannot be read"


def _flags_of_lost_records(old: Folder, new: Folder) -> list[str]:
    """The hosts' and files' flags behind each old record that the new film does not have."""
    flags = set()
    for name in old.record_names:
        record = old.record(name)
        if record.made_with:
            same = new.record(name) if name in new.ledger.files else None
            if same is None or (same.inputs, same.data) != (record.inputs, record.data):
                flags.update(record.made_with)
    return sorted(flags)


def _why_sharper(old: Folder, new: Folder) -> str | None:
    if old.ledger.quality == Quality.DRAFT or (room := _room(new)) == math.inf:
        return None
    return "it is less compressed" if _room(old) > room else None


def _room(film: Folder) -> float:
    with film.video() as video:
        limit = SizeLimit.noted(video.metadata.get("comment", ""))
    return limit.bytes if limit else math.inf


def _why_better(was: Ledger, now: Ledger, new_is_whole: bool) -> str | None:
    if was.quality is None or now.quality is None or was.quality.fps > now.quality.fps:
        return "it is of a higher quality"
    is_final = was.quality != Quality.DRAFT
    dropped = {scene.name for scene in was.scenes} - {scene.name for scene in now.scenes}
    # Drafts of one scene after another would pile up, and cost seconds to make again.
    if dropped and (is_final or (len(was.scenes) > 1 and not new_is_whole)):
        return "it has scenes that the new one lacks"
    if not is_final:
        return None
    if was.title != now.title:
        return "it is a finished film with another title"
    if was.cut != now.cut:
        return f"it is a finished film in the cut `{was.cut}`"
    if was.voice in get_args(VoiceKind)[get_args(VoiceKind).index(now.voice) + 1 :]:
        return f"it has a {was.voice} voice"
    if now.accepted_faults and not was.accepted_faults:
        return "it has no faults"
    return None
