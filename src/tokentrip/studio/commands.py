"""What the page can ask for. Each command is a checked message, and carries itself out."""

from pathlib import Path
from typing import Any

from pydantic import Field

from tokentrip.errors import InputError
from tokentrip.facts.record import Schema
from tokentrip.rendering.quality import Quality
from tokentrip.studio import branding, tracing
from tokentrip.studio.preparing import Attention
from tokentrip.studio.saved import Draft
from tokentrip.studio.session import Session


class Command(Schema):
    def run(self, session: Session) -> object:
        raise NotImplementedError


class Choose(Command):
    options: dict[str, Any] = Field(default_factory=dict)
    cut: str | None = None

    def run(self, session: Session) -> None:
        session.choose(self.options, self.cut)


class Hear(Command):
    def run(self, session: Session) -> str:
        return session.say_answer().key


class Attend(Command):
    scene: str = ""
    seconds: float = Field(default=0, ge=0)
    is_typing: bool = False
    is_playing: bool = False

    def run(self, session: Session) -> None:
        session.attend(Attention(**dict(self)))


class Frame(Command):
    scene: str
    version: str
    number: int = Field(ge=0)
    quality: Quality

    def run(self, session: Session) -> object:
        return session.preparer.frame(self.scene, self.version, self.number, self.quality)


class Try(Command, Draft):
    def run(self, session: Session) -> object:
        with session.lock:
            session.editor.keep_draft(Draft(**dict(self)))
            tried = session.tried(self)
            session.preparer.expect(None if tried.mistakes else tried.line)
        return {"shown": tried.shown, "mistakes": tried.mistakes}


class Save(Command, Draft):
    def run(self, session: Session) -> None:
        with session.lock:
            session.editor.keep_draft(Draft(**dict(self)))
            if (tried := session.tried(self)).mistakes:
                raise InputError("\n".join(tried.mistakes))
            session.preparer.hurry(tried.line)
            session.make(tried.change)
            session.editor.keep_draft(None)


class Discard(Command):
    def run(self, session: Session) -> None:
        with session.lock:
            session.editor.keep_draft(None)


class Undo(Command):
    is_back: bool = True

    def run(self, session: Session) -> str:
        with session.lock:
            change = session.editor.step(self.is_back)
            session.changed([change.file])
        return change.title


class Copy(Command):
    name: str

    def run(self, session: Session) -> str:
        with session.lock:
            session.editor.copy_film(self.name)
            session.changed([session.workspace.root / "scenes"])
        return str(session.workspace.root)


class Brand(Command):
    key: str
    value: str | float | None

    def run(self, session: Session) -> None:
        with session.lock:
            file = _own_brand(session)
            session.make(branding.changed(file, session.job.film, self.key, self.value))


def upload(session: Session, key: str, name: str, content: bytes) -> None:
    with session.lock:
        file = _own_brand(session)
        session.make(branding.with_file(file, session.job.film, key, name, content))


def _own_brand(session: Session) -> Path:
    session.editor.require_own(file := session.workspace.brand_file)
    return file


class Facts(Command):
    def run(self, session: Session) -> object:
        return tracing.offered(session.facts)


class Trace(Command):
    fact: str
    item: str = ""

    def run(self, session: Session) -> object:
        return tracing.traced(self.fact, self.item, session.facts, session.records)


class Render(Command):
    quality: Quality
    scenes: list[str] = Field(default_factory=list)
    accept_faults: bool = False

    def run(self, session: Session) -> None:
        session.render(self.quality, self.scenes, self.accept_faults)


class Cancel(Command):
    def run(self, session: Session) -> None:
        session.maker.cancel()


class Films(Command):
    def run(self, session: Session) -> None:
        session.finished.post()


class Product(Command):
    film: str
    product: str

    def run(self, session: Session) -> None:
        session.finished.make(self.film, self.product)


#: By the last step of its address.
COMMANDS = {each.__name__.lower(): each for each in Command.__subclasses__()}
