"""Ties the studio's parts together: whatever changes, the film is read again and the page told."""

import threading
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from tokentrip.dependencies.reads import content_hash
from tokentrip.errors import InputError, TokentripError
from tokentrip.facts.fact import Facts
from tokentrip.narration.script import RESPELLINGS, Script
from tokentrip.narration.take import Take
from tokentrip.pipeline.job import FilmJob
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.rendering.quality import Quality
from tokentrip.studio import branding, question
from tokentrip.studio.background import message_of
from tokentrip.studio.board import Board
from tokentrip.studio.checking import Checker
from tokentrip.studio.editing import Editor
from tokentrip.studio.file_changes import Change, Conflict
from tokentrip.studio.film_watcher import FilmWatcher
from tokentrip.studio.finished import Finished
from tokentrip.studio.making import Maker
from tokentrip.studio.measurer import Measurer, Records, Request
from tokentrip.studio.preparing import Attention, Preparer, Source
from tokentrip.studio.rewriting import Rewrite, rewrite
from tokentrip.studio.saved import Draft
from tokentrip.studio.speaking import Speaker
from tokentrip.studio.studio_file import Question, read_question
from tokentrip.studio.workspace import Start, Workspace


class Session:
    def __init__(self, start: Start) -> None:
        self.workspace, self.board = Workspace(start), Board()
        #: Held while the film is read or changed.
        self.lock = threading.RLock()
        self.editor, self.finished = (
            Editor(self.board, self.workspace),
            Finished(self.board, self.workspace),
        )
        self.maker = Maker(self.board, self._render_ended)
        self.speaker = Speaker(start.voice, lambda message: self.board.post("notice", message))
        self.measurer = Measurer(self.board, self.speaker, self._arrived)
        self.preparer = Preparer(self.board, self.speaker, self._is_busy)
        self._checker = Checker(self.preparer)
        self._watcher = FilmWatcher(self.workspace, self._saved_elsewhere)
        self.job: FilmJob = self.workspace.job()
        self.question: Question | None = read_question(self.job.film)
        self.records: Records = {}
        #: How often more than words has changed, and with it perhaps the facts.
        self._readings = 0
        self.facts = Facts()
        #: Whether the records are all there, and whether more than the question's are wanted.
        self._has_all = self._wants_all = False
        #: The hashes of files as the studio last read or wrote them.
        self._known: dict[Path, str] = {}

    def start(self) -> None:
        for part in (self.measurer, self.preparer, self._checker):
            part.loop.start()
        self._watcher.start()
        if wanted := self.workspace.saved.unfinished:
            self.board.post("making", {"state": "interrupted", "wanted": wanted})
        with self.lock:
            self._read()
            self._measure()
        threading.Thread(target=self.finished.post, daemon=True).start()

    def close(self) -> None:
        self.maker.close()
        for part in (self._watcher, self.measurer, self.preparer, self._checker, self.board):
            part.close()

    def choose(self, options: Mapping[str, Any], cut: str | None = None) -> None:
        with self.lock:
            before = self.job.options.given
            if cut is not None:
                self.workspace.set_cut(cut)
            self.workspace.set_options(options)
            self.workspace.save()
            if self.question and self.question.option in options:
                self._wants_all = False
            if self.workspace.job().options.given != before:
                self.records, self._has_all = {}, False
            self._read()
            self._measure()

    def attend(self, attention: Attention) -> None:
        with self.lock:
            self.preparer.attend(attention)
            if attention.scene:
                self._want_all()
            elif self.question and not self.maker.is_working:
                self._wants_all = False

    def say_answer(self) -> Take:
        if not self.question or self.question.answer.fact not in self.facts:
            raise InputError("There is no answer yet.")
        line = Script.of(self.job.film, self.facts).quoting(self.facts[self.question.answer.fact])
        return self.speaker.say(self.job, line) or self.say_answer()

    def tried(self, draft: Draft) -> Rewrite:
        scene = self.preparer.scenes.get(draft.scene)
        wordings = scene.wordings(self.job.film, self.facts) if scene else []
        typed = next((each for each in wordings if each.key == draft.key), None)
        if typed is None or typed.text != draft.was:
            now = f"now reads: {typed.text}" if typed else "is no longer there."
            raise Conflict(
                f"This was changed in another editor, and {now}", typed.text if typed else None
            )
        return rewrite(self.job.film, self.facts, typed, draft.text)

    def make(self, change: Change) -> None:
        with self.lock:
            self.editor.make(change)
            self.changed([change.file])

    def changed(self, files: Collection[Path]) -> None:
        """Words and scenes show at once. Anything else may also call for measuring again."""
        with self.lock:
            self._known |= {file: content_hash(file) for file in files}
            root, script = self.workspace.root, self.job.film.script_folder
            pages = [file.stem for file in files if file.parent == script]
            are_words = len(pages) == len(files) and RESPELLINGS not in pages
            self._read(pages if are_words else None)
            drawn = (script, root / "scenes", root / "brand", self.workspace.brand_file)
            if not all(any(map(file.is_relative_to, drawn)) for file in files):
                self._measure()

    def render(self, quality: Quality, scenes: list[str], accept_faults: bool) -> None:
        with self.lock:
            job = self.workspace.job()
            settings = RenderSettings(
                scenes, quality, voice=self.workspace.start.voice, accept_faults=accept_faults
            )
            wanted = {"quality": quality, "scenes": scenes, "accept_faults": accept_faults}
            self.maker.start(job, settings, wanted, self._is_measuring)
            self._want_all()
            self.workspace.saved.unfinished = wanted
            self.workspace.save()

    def _is_measuring(self) -> bool:
        with self.lock:
            return self.measurer.is_working

    def _want_all(self) -> None:
        if not self._wants_all:
            self._wants_all = True
            if not self._has_all:
                self._measure()

    def _render_ended(self) -> None:
        with self.lock:
            self.workspace.saved.unfinished = None
            self.workspace.save()
        self.finished.post()

    def _is_busy(self) -> bool:
        return self.maker.is_working or self.measurer.is_working

    def _saved_elsewhere(self, files: Collection[Path]) -> None:
        with self.lock:
            if news := [file for file in files if self._known.get(file) != content_hash(file)]:
                self.changed(news)

    def _measure(self) -> None:
        """Nothing is loaded or fetched until there is a question, or a scene to show."""
        asked = self.question and self.question.option in self.job.options.given
        if self._wants_all or asked:
            is_quick = self.question and not (self._wants_all or self._has_all)
            scripts = [*self.question.measurements] if self.question and is_quick else []
            self.measurer.request(Request(self.job, scripts))
        else:
            self.measurer.request(None)

    def _arrived(self, request: Request, records: Records, is_all: bool) -> None:
        with self.lock:
            if request.job.options.given != self.job.options.given:
                return
            is_new = any(self.records.get(name) != record for name, record in records.items())
            has_all = records.keys() >= self.job.film.measurements.keys() and is_all
            if is_new or has_all > self._has_all:
                self.records, self._has_all = records, has_all
                self._read()

    def _read(self, pages: Collection[str] | None = None) -> None:
        """With a mistake in the film, the page keeps what it had, and shows the mistake."""
        try:
            job = self.workspace.job()
            facts = job.film.catalogue().build(self.records, job.options)
            asked = self.question if pages else read_question(job.film)
            self._readings += pages is None
            about = self._about(job, facts)
            shown = asked and question.described(asked, job.options, facts)
        except (TokentripError, OSError) as error:
            self.board.post("problem", message_of(error))
            return
        self.job, self.facts, self.question = job, facts, asked
        self.preparer.load(Source(job, facts, about["scenes"]) if self._has_all else None, pages)
        self.board.post("film", about)
        self.board.post("question", shown)
        self.board.post("problem", None)

    def _about(self, job: FilmJob, facts: Facts) -> dict[str, Any]:
        film, options = job.film, job.options
        try:
            title = film.title(facts)
        except TokentripError:
            title = ""
        controls = [
            {"name": name, "value": options.value_of(name)}
            | options.declared[name].model_dump(include={"kind", "help", "default", "range"})
            for name in options.of_kind("integer", "number")
        ]
        return {
            "title": title,
            "root": str(film.root),
            "is_installed": self.workspace.is_installed,
            "folder": job.out.root.name,
            "is_measured": self._has_all,
            "readings": self._readings,
            "scenes": list(film.scenes),
            "frame": film.declared.frame,
            "rates": {each: each.fps for each in Quality},
            "cut": film.cut_name,
            "cuts": film.cut_names,
            "controls": controls,
            "brand": branding.described(self.workspace.brand_file, film),
            "is_voice_fixed": self.workspace.start.voice is not None,
        }
