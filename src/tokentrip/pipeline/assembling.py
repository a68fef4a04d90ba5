"""Turns played scenes into a finished film's files, audits them, and moves them into place."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from PIL import Image

from tokentrip.audit import checks, report, review
from tokentrip.audit.folder import Folder
from tokentrip.dependencies.reads import content_hash
from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import TokentripError
from tokentrip.facts.catalogue import definitions_digest
from tokentrip.facts.languages import Language
from tokentrip.files import digest, file_digest, write_json, write_text
from tokentrip.lesson import source as lesson_source
from tokentrip.narration.script import Script
from tokentrip.narration.take import TakeCache
from tokentrip.narration.translation import folder_of
from tokentrip.narration.voice_kind import voice_kind
from tokentrip.output.layout import CAPTIONS, LEDGER, VIDEO, Layout, translated_captions
from tokentrip.output.replacement import replace_film
from tokentrip.picture_file import logo_box, read_picture
from tokentrip.pipeline.keeping import reason_to_keep
from tokentrip.pipeline.measuring import Measured
from tokentrip.pipeline.scheduling import Clips
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.progress import Progress
from tokentrip.publishing import subtitles, texts
from tokentrip.publishing.beats import BEATS, Beats
from tokentrip.publishing.edit_list import EditList
from tokentrip.publishing.ledger import About, Branding, Ledger, Waived
from tokentrip.publishing.translated import TranslatedCaptions
from tokentrip.receipt import Receipt
from tokentrip.rendering import lending
from tokentrip.rendering.cache import Clip, lent_by
from tokentrip.rendering.job import still_name
from tokentrip.rendering.waivers import Findings
from tokentrip.typography.fitting import family_name


@dataclass(frozen=True)
class Assembly:
    snapshot: Snapshot
    measured: Measured
    takes: TakeCache
    clips: Clips
    findings: Findings
    settings: RenderSettings
    out: Layout

    def publish(self, progress: Progress) -> None:
        """All is made and audited in the cache first, so a failure spares the last film."""
        key, note = self._cache_key(), self.out.cache / "published.txt"
        with suppress(OSError, ValueError):
            if note.read_text("utf-8") == digest(key, _file_times(self.out)):
                return
        new = self.out.cache / "assembling"
        shutil.rmtree(new, ignore_errors=True)
        try:
            lent = lent_by(self._write(new, progress))
            self._audit(made := Folder(new), progress)
            is_whole = len(self.clips.scenes) == len(self.snapshot.film.scenes)
            why_keep = reason_to_keep(Folder(self.out.root), made, is_whole)
            if why_keep:  # an edit to one film's clip must not reach the other's
                for name in lent:
                    lending.copy_whole(new / name, new / name)
            hashes = {name: clip.files[file] for name, (clip, file) in lent.items()}
            lending.take_back(self.out, hashes)
            replace_film(self.out, new, why_keep, progress.tell, hashes | made.ledger.files)
        finally:
            shutil.rmtree(new, ignore_errors=True)
        for clip, file in lent.values():
            (clip.folder / file).unlink(missing_ok=True)
        for path in self.measured.files.values():
            if path.is_relative_to(self.out.pending):
                path.unlink()
        write_text(note, digest(key, _file_times(self.out)))

    def _cache_key(self) -> str:
        film = self.snapshot.film
        return digest(
            [clip.key for clip in self.clips.all],
            self.settings.music,
            repr(self.settings.max_size),
            [file_digest(path) for path in film.brand.files.values()],
            self._evidence(),
            self._about().model_dump(),
            self.snapshot.code.digest(Path(__file__)),
            [file_digest(path) for path in sorted(review.TEMPLATES.iterdir())],
            file_digest(film.script_folder / "description.yaml"),
            film.cut.wordings_for("description"),
            lesson_source.fingerprint(film),
            [
                (language.code, content_hash(folder_of(film, language)), version("babel"))
                for language in map(Language.named, self.settings.captions)
            ],
        )

    def _evidence(self) -> dict[str, str]:
        return {name: file_digest(path) for name, path in sorted(self.measured.files.items())}

    def _about(self) -> About:
        film, facts = self.snapshot.film, self.measured.facts
        return About(
            release=version("tokentrip"),
            title=film.title(facts),
            theme=film.palette_for(facts),
            frame=film.declared.frame,
            quality=self.settings.quality,
            voice=voice_kind(self.settings.voice or self.snapshot.film.voice),
            definitions_sha256=definitions_digest(film.catalogue().definitions, facts),
            accepted_faults=self.findings.faults,
            waivers=[Waived(fault=fault, reason=why) for fault, why in self.findings.waived],
            cut=film.cut_name,
            brand=self._branding(),
        )

    def _branding(self) -> Branding:
        film = self.snapshot.film
        font, logo = film.brand.files.get("font.text"), film.brand.files.get("logo")
        return Branding(
            font=family_name(font) if font else None,
            logo=logo_box(read_picture(logo).size, film.declared.frame) if logo else None,
            end_card=film.end_card_of(self.clips.scenes[-1].name),
        )

    def _write(self, folder: Path, progress: Progress) -> Sequence[Clip]:
        """Returns the clips that the film is made of."""
        # It is slow to load, and often not needed.
        from tokentrip.pipeline.picture_and_sound import PictureAndSound

        for name, source in self.measured.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
        if self.clips.thumbnail:
            with Image.open(self.clips.thumbnail.folder / still_name(0)) as picture:
                picture.save(folder / "thumbnail.jpg", quality=92, subsampling=0)
        lesson_source.store(self.snapshot.film, folder)
        making = PictureAndSound(
            self.snapshot, self.takes, self.settings, self.out, folder, progress
        )
        edit_list = EditList(clips := making.write(self.clips.scenes))
        translated = self._write_translations(folder, edit_list)
        self._write_texts(folder, edit_list, [each.credit for each in translated])
        self._write_ledger(folder, edit_list, translated)
        return clips

    def _write_translations(self, folder: Path, edit_list: EditList) -> list[TranslatedCaptions]:
        film, facts = self.snapshot.film, self.measured.facts
        script = Script.of(film, facts)
        translations = self.settings.translations(film, script)
        translated = [TranslatedCaptions(each, edit_list, script, facts) for each in translations]
        for each in translated:
            each.write(folder)
        return translated

    def _write_texts(self, folder: Path, edit_list: EditList, credits: list[str]) -> None:
        facts = self.measured.facts
        script = Script.of(self.snapshot.film, facts)
        write_text(folder / "tour.srt", subtitles.srt(edit_list.captions()))
        write_text(folder / "tour.vtt", subtitles.vtt(edit_list.captions()))
        write_text(folder / "transcript.md", texts.transcript(edit_list))
        write_text(folder / "chapters.txt", texts.chapter_list(edit_list))
        write_text(folder / "description.txt", texts.description(edit_list, facts, script, credits))
        write_json(folder / BEATS, Beats.of(edit_list).model_dump())

    def _write_ledger(
        self, folder: Path, edit_list: EditList, translated: list[TranslatedCaptions]
    ) -> None:
        """The review page is made from the ledger, which then takes in the page's hash."""
        ledger = Ledger.of(edit_list, self._about())
        ledger.translations = {each.code: each.for_ledger() for each in translated}
        ledger.save(folder / LEDGER)
        pages = review.files(Folder(folder))
        for name, text in pages.items():
            write_text(folder / name, text)
        names = (VIDEO, *CAPTIONS, "transcript.md", BEATS, *pages, *sorted(self.measured.files))
        further = [name for each in translated for name in translated_captions(each.code)]
        ledger.files = {name: file_digest(folder / name) for name in (*names, *further)}
        ledger.save(folder / LEDGER)

    def _audit(self, folder: Folder, progress: Progress) -> None:
        done = checks.audit(folder, self.snapshot.film.root)
        if report.count_faults(done):
            raise TokentripError(f"the new film failed its audit:\n{report.as_text(done)}")
        progress.tell("The audit found no faults.")


def _file_times(out: Layout) -> dict[str, tuple[int, int]]:
    """Enough to notice that one of the film's files was replaced, without reading it all."""
    names = Receipt(out.root).files or [LEDGER]
    stats = {name: (out.root / name).stat() for name in names}
    return {name: (stat.st_size, stat.st_mtime_ns) for name, stat in stats.items()}
