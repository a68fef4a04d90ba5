"""Writes a film's MP4, its clips and its stems, within the size that its maker allows."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from pathlib import Path

from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import TokentripError
from tokentrip.files import digest, file_digest
from tokentrip.narration.take import TakeCache
from tokentrip.output.layout import VIDEO, Layout
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.progress import Progress
from tokentrip.publishing import aac, mix, movie, shrinking, stems
from tokentrip.publishing.edit_list import EditList
from tokentrip.publishing.levelling import Leveller
from tokentrip.publishing.size_limit import SizeLimit
from tokentrip.rendering import lending
from tokentrip.rendering.cache import Clip, lent_by
from tokentrip.rendering.job import CLIP

_SOUND_OVERSHOOT = 1.1


@dataclass(frozen=True)
class PictureAndSound:
    snapshot: Snapshot
    takes: TakeCache
    settings: RenderSettings
    out: Layout
    #: Where the new film is put together.
    folder: Path
    progress: Progress

    def write(self, drawn: Sequence[Clip]) -> Sequence[Clip]:
        """Returns the clips that the film is made of."""
        edit_list, limit = EditList(drawn), self.settings.max_size
        picture = sum(clip.path(CLIP).stat().st_size for clip in drawn)
        sound = round(aac.FULL_RATE * _SOUND_OVERSHOOT * edit_list.seconds / 8)
        if limit is None or picture <= limit.for_picture(edit_list.seconds, sound):
            self._lend(drawn)
            with self._mix(edit_list) as mixed:
                packets = aac.packets(mixed, aac.FULL_RATE)
                movie.write(self.folder, edit_list, packets, aac.FULL_RATE)
            if limit is None or self._bytes() <= limit.bytes:
                return drawn
        return self._write_smaller(drawn, limit)

    def _write_smaller(self, drawn: Sequence[Clip], limit: SizeLimit) -> list[Clip]:
        edit_list = EditList(drawn)
        bit_rate = limit.sound_rate(edit_list.seconds)
        with self._mix(edit_list) as mixed:
            sound = list(aac.packets(mixed, bit_rate))
        room = limit.for_picture(edit_list.seconds, sum(map(len, sound)))
        purpose = digest(limit.bytes, self.snapshot.code.digest(Path(shrinking.__file__)))
        scenes = shrinking.Shrinking(drawn, room, purpose, self.progress)
        self.progress.tell(f"Fitting the film into {limit}, at {scenes.format}")
        while True:
            self._lend(clips := scenes.within(room))
            movie.write(self.folder, EditList(clips), sound, bit_rate, limit.note, is_tight=True)
            if (excess := self._bytes() - limit.bytes) <= 0:
                return clips
            room = sum(clip.path(CLIP).stat().st_size for clip in clips) - excess

    def _bytes(self) -> int:
        return (self.folder / VIDEO).stat().st_size

    def _lend(self, clips: Sequence[Clip]) -> None:
        for name, (clip, file) in lent_by(clips).items():
            lending.lend(clip.path(file), self.folder / name)
            if file_digest(self.folder / name) != clip.files[file]:
                raise TokentripError(f"{clip.path(file)} changed during this run. Run again.")

    def _mix(self, edit_list: EditList) -> AbstractContextManager[Iterator[aac.Stereo]]:
        """The stems' files are open until it is closed."""
        scenes, rate = self._scene_sounds(edit_list), self.takes.voice.rate
        return closing(stems.written(self.folder, scenes, rate, has_backing=self.settings.music))

    def _scene_sounds(self, edit_list: EditList) -> Iterator[mix.SceneSound]:
        music = self.snapshot.film.brand.files.get("music")
        bed = mix.bed(music, edit_list.seconds) if self.settings.music else None
        leveller = Leveller(self.out.gains)
        sounds = mix.scene_sounds(edit_list, self.takes, leveller, bed)
        for slot, scene_sound in zip(edit_list.slots, sounds, strict=True):
            yield scene_sound
            self.progress.show("mixing", slot.end, edit_list.seconds)
        leveller.save()
