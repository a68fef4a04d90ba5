"""The base of every scene: facts, words, narration and the furniture that is always there."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, Unpack

from tokentrip.brand import EndCard
from tokentrip.errors import FilmError, TokentripError
from tokentrip.facts.fact import Fact
from tokentrip.film_folder import THUMBNAIL, scene_name
from tokentrip.narration.line import Line
from tokentrip.narration.silent_voice import unheard_take
from tokentrip.narration.take import Take
from tokentrip.narration.timeline import Appearance, Effect, Fault, Timeline, Utterance
from tokentrip.narration.words import Words
from tokentrip.stage import theme
from tokentrip.stage.anchors import Where, put
from tokentrip.stage.geometry import steady
from tokentrip.stage.joining import Dark, HeldFrame, lifting
from tokentrip.stage.prop import SHORT, Prop
from tokentrip.stage.props.branding import ClosingCard, Logo
from tokentrip.stage.props.figures import Headline
from tokentrip.stage.props.header import Curtain, Header
from tokentrip.stage.props.labels import Badge, Label, Tag
from tokentrip.stage.props.meter import TripMeter
from tokentrip.stage.props.spark import Spark
from tokentrip.stage.scene_inputs import SceneInputs
from tokentrip.stage.showing_scene import ShowingScene
from tokentrip.stage.text_guard import no_typed_text
from tokentrip.stage.theme import Color
from tokentrip.typography.fonts import Font

#: A move starts this long before its word, so that the eye and the ear get it together.
_LEAD = 0.2
_LATE = 0.6
#: Lines and scenes start on a frame that every quality has, so all share one timeline.
_TICKS = 15


class Speaking:
    """A line while the voice says it."""

    def __init__(self, scene: "TripScene", line: Line, take: Take, start: float) -> None:
        self._scene, self._line, self._take, self._start = scene, line, take, start
        self.end = start + take.seconds

    @property
    def left(self) -> float:
        """Seconds until the line ends."""
        return max(self.end - self._scene.now, 0.1)

    def time_to(self, cue: str) -> float:
        return max(self._time_of(cue) - self._scene.now, 0.1)

    def until(self, cue: str) -> None:
        """Wait for the word that follows `<cue>`."""
        late = self._scene.now - self._time_of(cue)
        if late > _LATE + _LEAD:
            self._scene.fault(f"the picture is {late:.1f} s late for <{cue}> in {self._line.id}")
        self._scene.wait_till(self._time_of(cue))

    def at(self, cue: str, *animations: Any, lag: float = 0) -> None:
        """Set animations going on the word that follows `<cue>`."""
        self.until(cue)
        self._scene.start(*animations, lag=lag)

    def _time_of(self, cue: str) -> float:
        if cue not in self._line.cues:
            self._scene.fault(f"the line {self._line.id} has no cue <{cue}>")
            return self._scene.now
        starts = [start for start, _ in self._take.spans] + [self._take.seconds]
        return self._start + starts[self._line.cues[cue]] - _LEAD


class TripScene(ShowingScene):
    """`construct` lists the beats. A beat says a line, and moves props on its cues."""

    #: The name of its chapter in `assets/script/chapters.yaml`.
    chapter: ClassVar[str]
    #: The colour of the point of light when the scene begins, if not the film's accent.
    light: ClassVar[Color | None] = None

    def __init__(self, inputs: SceneInputs | None = None, **settings: Any) -> None:
        super().__init__(**settings)
        file = Path(type(self).construct.__code__.co_filename)
        self._page = scene_name(file)
        self._inputs = inputs or SceneInputs.for_plain_manim(file)
        self.timeline = Timeline()

    def render(self, preview: bool = False) -> bool:
        """What plain `manim render` calls."""
        try:
            with no_typed_text():
                return super().render(preview)
        except TokentripError as error:
            raise SystemExit(f"Error: {error}") from None

    def setup(self) -> None:
        film = self._inputs.film
        self._joints = film.joints(self._page)
        self.header, self.spark = self._new_header(), self._new_spark()
        self.timeline.chapter = self.header.title.text
        self._curtain = Curtain()
        logo = film.brand.files.get("logo")
        self._logo = [Logo(logo)] if logo else []
        self._has_begun = self._is_closed = False
        self._held: HeldFrame | None = None
        self.add(self._curtain, self.header, self.spark, *self._logo)

    def _new_header(self) -> Header:
        chapters = list(self._inputs.script.page("chapters")["show"])
        chapter = self._joints.chapter or getattr(self, "chapter", None)
        if self._page == THUMBNAIL and chapter not in chapters:  # a cut has chapters of its own
            chapter = chapters[0]
        if chapter not in chapters:
            raise FilmError(f"{type(self).__name__}.chapter must be one of: {', '.join(chapters)}.")
        has_bar = self._inputs.film.declared.overlay.trip_bar
        title = self.words(f"chapters.{chapter}")
        return Header(title, chapters.index(chapter), len(chapters), has_bar)

    def _new_spark(self) -> Spark:
        shines = self._inputs.film.declared.overlay.point_of_light
        return Spark(self.view, self.light or theme.ACCENT, shines)

    def tear_down(self) -> None:
        """End at rest and without the note, so that the next scene can take the picture over."""
        card = self._inputs.film.end_card_of(self._page)
        self.note(None)
        self.settle()
        if (self._joints.closes or card) and not self._is_closed:
            self.close_chapter()
        self._resume()
        self.settle()
        if card:
            self._show_end_card(card)
        self._wait_for_tick()
        self.wait(1 / _TICKS)
        self.timeline.frames = self.frames_played

    def _show_end_card(self, card: EndCard) -> None:
        shown = ClosingCard(card, self._inputs.film.brand.files.get("logo"))
        self.start(*(each.leave() for each in (self.header, self.spark, *self._logo)))
        self.play(shown.appear(delay=0.3), shown.to(card.seconds, steady, passed=1.0))

    def wait_till(self, time: float) -> None:
        if time > self.now and not self.is_skipping:
            self._begin_picture()
        super().wait_till(time)

    def _begin_picture(self) -> None:
        """Before the first frame. A scene that a cut has parted from the last opens on the dark."""
        is_due = self._joints.opens and not self._has_begun
        self._has_begun = True
        if is_due:
            header, spark = self._new_header(), self._new_spark()
            self.add(dark := Dark(header, spark))
            self._lift(dark, header, spark, bool(self._joints.announces))

    def _lift(self, dark: Prop, header: Header, spark: Spark, announces: bool) -> None:
        self._has_begun, self._is_closed = self._has_begun or not self.is_skipping, False
        self.timeline.opens_chapter = True
        moves, seconds = lifting(dark, header, spark, announces)
        if announces:
            self.sound("chime")
        self.start(*moves)
        self.wait(seconds)

    def _skip(self) -> None:
        """Hold the picture, and let the scene run on unseen until its next line."""
        if not self.is_skipping and (self._has_begun or not self._joints.opens):
            shown = (each for each in self.mobjects if each not in self._logo)
            self._held = HeldFrame(self.stage_camera.lay_out(shown))
        self.is_skipping = True

    def _resume(self) -> None:
        self.is_skipping = False
        if self._held is not None:
            self.add(self._held)
            self.start(self._held.leave(SHORT))
            self._held = None
        self._begin_picture()

    def fact(self, fact_id: str) -> Fact:
        return self._inputs.fact(fact_id)

    def words(self, label_id: str, /, **facts: Fact) -> Words:
        """A label from this scene's script, or from another file's as `file.name`."""
        full_id = label_id if "." in label_id else f"{self._page}.{label_id}"
        return self._inputs.script.words(full_id, self.fact, **facts)

    def says(self, name: str) -> bool:
        """False if the script leaves this line out, with these facts."""
        return self._inputs.script.says(f"{self._page}.{name}", self.fact)

    @contextmanager
    def say(self, name: str, pause: float = 0.45) -> Iterator[Speaking]:
        """Start a line. The block ends when the line and its pause have.

        Where the cut drops the line, the block still runs, unseen and unheard.
        """
        script, line_id = self._inputs.script, f"{self._page}.{name}"
        line, is_dropped = script.line(line_id, self.fact), script.drops(line_id, self.fact)
        if is_dropped:
            self._skip()
            take = unheard_take(line)
        else:
            self._resume()
            self._enter_speech(line, take := self._inputs.take(line))
        yield (speaking := Speaking(self, line, take, self.now))
        self.wait_till(speaking.end)
        if not is_dropped:
            self.timeline.beats.append(self.film_time)
        self.wait_till(speaking.end + pause)

    def _wait_for_tick(self) -> None:
        tick = math.ceil(self.film_time * _TICKS - 1e-6) / _TICKS
        self.wait_till(tick + (self.now - self.film_time))

    def _enter_speech(self, line: Line, take: Take) -> None:
        self._wait_for_tick()
        start, speech = self.film_time, self.timeline.speech
        if speech and speech[-1].end > start + 1e-6:
            self.fault(f"the lines {speech[-1].line} and {line.id} are spoken at once")
        timed = [
            (p, start + a, start + b) for p, (a, b) in zip(line.phrases, take.spans, strict=True)
        ]
        speech.append(
            Utterance(
                line=line.id,
                take=take.key,
                start=start,
                end=start + take.seconds,
                phrases=[(phrase.shown, begin, end) for phrase, begin, end in timed],
                spoken=line.spoken,
            )
        )
        self.timeline.appearances += [
            Appearance(mention=mention, channel="speech", start=begin, end=end)
            for phrase, begin, end in timed
            for mention in phrase.mentions
        ]
        if self._inputs.take_cache:
            self.add_sound(str(self._inputs.take_cache.sound(take.key).resolve()))

    def sound(self, effect: Effect, delay: float = 0) -> None:
        if not self.is_skipping:
            self.timeline.effects.append((self.film_time + delay, effect))

    def fault(self, problem: str) -> None:
        if not self.is_skipping:
            self.timeline.faults.append(Fault(time=self.film_time, problem=problem))

    def note(self, label_id: str | None) -> None:
        """Change the quiet line under the title, which names a source or a caveat."""
        self.start(*self.header.change_note(self.words(label_id) if label_id else None))

    def label(
        self,
        words: str | Words | Fact,
        color: Color | None = None,
        size: float | None = None,
        font: Font = "sans",
        *,
        width: float | None = None,
        rows: int = 2,
        **where: Unpack[Where],
    ) -> Label:
        """A label by its name in the script, or any words, placed beside something."""
        words = self.words(words) if isinstance(words, str) else words
        room = width or theme.RIGHT - theme.LEFT
        return put(Label(words, 0, 0, size, color, font=font, wrap=room, rows=rows), **where)

    def tag(self, label_id: str, **where: Unpack[Where]) -> Tag:
        return put(Tag(self.words(label_id)), **where)

    def badge(self, fact: Fact, x: float = 0, y: float = 0) -> Badge:
        """The fact's kind, and "likely" beside it where it rests on an assumption."""
        kinds = [fact.kind, "likely"] if fact.likely else [fact.kind]
        return Badge({kind: self.words(f"common.{kind}") for kind in kinds}, x, y)

    def headline(
        self,
        fact: Fact,
        label_id: str,
        x: float,
        y: float,
        color: Color | None = None,
        *,
        width: float | None = None,
    ) -> Headline:
        """A big figure with its unit, caption and badge. (x, y) is the figure's left middle."""
        caption, badge = self.words(label_id), self.badge(fact)
        return Headline(fact, caption, badge, x, y, color or theme.TEXT, width)

    def meter(self, time: Fact | None = None, distance: Fact | None = None) -> TripMeter:
        """The clock and the odometer, standing at these readings or at zero."""
        return TripMeter(time, distance, self.words("common.meter"))

    def open_chapter(self) -> None:
        """Begin on the light alone, name the chapter, and lift the dark off what has been added.

        It returns as the picture starts to show, so the first line can begin at once.
        """
        self._lift(self._curtain, self.header, self.spark, self._joints.announces is not False)

    def close_chapter(self) -> None:
        """End on the light alone, in the middle of the dark."""
        self.note(None)
        self.play(
            self._curtain.to(0.8, opacity=1.0),
            self.header.to(0.6, titled=0.0),
            self.spark.to(0.9, centred=1.0, opacity=1.0, size=1.0),
        )
        staying = (self._curtain, self.header, self.spark, *self._logo)
        self.remove(*(each for each in self.mobjects if each not in staying))
        self._is_closed = True
        self._running.clear()
