"""From an output folder to a folder of decks."""

from collections.abc import Callable
from pathlib import Path

from tokentrip.audit.folder import Folder
from tokentrip.lesson.source import find_source
from tokentrip.output import placing
from tokentrip.output.layout import FACTS, VIDEO
from tokentrip.publishing.beats import BEATS
from tokentrip.slides import cutting, powerpoint, short_page, web
from tokentrip.slides.deck import Deck, read_deck
from tokentrip.slides.short_deck import shorten

DECKS = placing.Product(".written.json", ("slides.*", "clips/*"))


def make(
    film: Folder,
    named_film: Path | None,
    wanted: Path,
    is_short: bool,
    report: Callable[[int, int], None],
) -> tuple[Path, Deck]:
    """Returns the folder that was used, and the deck."""
    film.require_finished(BEATS, FACTS, VIDEO)
    lesson = find_source(film, named_film)
    deck = read_deck(film, lesson, for_stills=is_short)
    with placing.aside(wanted) as new:
        if is_short:
            deck = shorten(deck, film, lesson)
            short_page.write(deck, new / web.FILE)
        else:
            cutting.cut(film, deck, new, report)
            web.write(deck, new)
        powerpoint.write(deck, new)
        return placing.place(new, wanted, DECKS), deck
