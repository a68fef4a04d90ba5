"""The short deck as one HTML file, with its pictures inside."""

from base64 import b64encode
from pathlib import Path

import jinja2

from tokentrip.files import write_text
from tokentrip.slides.deck import Deck
from tokentrip.web_page import inlined


def write(deck: Deck, path: Path) -> None:
    own = {each.suffix: each.read_text("utf-8") for each in Path(__file__).parent.glob("short.*")}
    family = f'body {{ --own: "{deck.font}"; }}\n' if deck.font else ""
    parts = inlined(own[".js"], own[".css"] + family, deck.theme, deck.frame)
    template = jinja2.Environment(autoescape=True, trim_blocks=True).from_string(own[".html"])
    write_text(path, template.render(deck=deck, b64encode=b64encode, **parts))
