"""The PowerPoint deck: on each slide a clip that starts by itself, or a picture and its idea."""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from uuid import UUID
from xml.sax.saxutils import quoteattr
from zipfile import ZipFile

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_AUTO_SIZE
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.presentation import Presentation
from pptx.util import Emu

from tokentrip.palette import is_dark
from tokentrip.slides.deck import Deck, Slide, shortened
from tokentrip.slides.short_deck import Still

FILE = "slides.pptx"
_MP4 = "video/mp4"
_EMU_PER_PIXEL = 6350
_TITLE_ONLY = 5
#: Shares of the slide's height, and of its shorter side.
_TITLE_BAND, _TITLE_SIZE = 0.14, 0.056
_LONGEST_PROPERTY = 255
_AUTOPLAY = Path(__file__).with_name("templates") / "autoplay.xml"
_SECTIONS = (
    '<p:extLst {spaces}><p:ext uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}">'
    '<sectionLst xmlns="http://schemas.microsoft.com/office/powerpoint/2010/main">{sections}'
    "</sectionLst></p:ext></p:extLst>"
)


def write(deck: Deck, folder: Path) -> None:
    """`folder` holds the clips and posters."""
    show = _in_the_films_look(deck)
    about = show.core_properties
    about.title = shortened(deck.title, _LONGEST_PROPERTY)
    about.last_modified_by, about.comments = "tokentrip", ""
    about.created = about.modified = datetime.now(UTC)
    ids = {slide.number: _add(show, slide, deck, folder) for slide in deck.slides}
    _add_sections(show, deck, ids)
    _declare_notes_master(show)
    _save(show, folder / FILE)


def _save(show: Presentation, path: Path) -> None:
    """The library would compress the clips again, which is slow and gains little."""
    clips = {}
    for part in show.part.package.iter_parts():
        if part.content_type == _MP4:
            clips[part.partname.membername], part.blob = part.blob, b""
    show.save(rest := BytesIO())
    with ZipFile(rest) as saved, ZipFile(path, "w") as whole:
        for entry in saved.infolist():
            if clip := clips.get(entry.filename):
                whole.writestr(entry.filename, clip)
            else:
                whole.writestr(entry, saved.read(entry))


def _in_the_films_look(deck: Deck) -> Presentation:
    """The library's template is white and 4:3. A slide that a teacher adds should match ours."""
    show = pptx.Presentation()
    width, height = (Emu(side * _EMU_PER_PIXEL) for side in deck.frame)
    widening = width / (show.slide_width or width)
    show.slide_width, show.slide_height = width, height
    show.element.xpath("p:sldSz")[0].attrib.pop("type", None)
    master = show.slide_master
    for page in (master, *show.slide_layouts):
        for path, length in (("//a:xfrm/a:off", "x"), ("//a:xfrm/a:ext", "cx")):
            for element in page.element.xpath(path):
                element.set(length, str(round(int(element.get(length)) * widening)))
    if is_dark(deck.theme):
        master.element.xpath("p:clrMap")[0].attrib.update(
            {"bg1": "dk1", "tx1": "lt1", "bg2": "dk2", "tx2": "lt2"}
        )
    if deck.font:
        for font in master.element.xpath("p:txStyles//a:latin"):
            font.set("typeface", deck.font)
    fill: Any = master.background.fill
    fill.solid()
    fill.fore_color.rgb = RGBColor.from_string(deck.theme["background"])  # type: ignore[no-untyped-call]
    return show


def _add(show: Presentation, slide: Slide, deck: Deck, folder: Path) -> int:
    page = show.slides.add_slide(show.slide_layouts[_TITLE_ONLY])
    page.shapes.title.text = slide.title
    size = deck.frame[0] * _EMU_PER_PIXEL, deck.frame[1] * _EMU_PER_PIXEL
    if isinstance(slide, Still):
        _add_picture(page, slide, *size)
    else:
        _add_clip(page, slide, size, deck.fps, folder)
    page.notes_slide.notes_text_frame.text = _notes(slide)
    return int(page.slide_id)


def _add_picture(page: Any, slide: Still, width: int, height: int) -> None:
    title, band, margin = page.shapes.title, round(height * _TITLE_BAND), width * _TITLE_BAND / 2
    title.left, title.top, title.width, title.height = 0, 0, width, band
    title.text_frame.auto_size = MSO_AUTO_SIZE.TEXT_TO_FIT_SHAPE
    font = title.text_frame.paragraphs[0].runs[0].font
    font.size, font.bold = Emu(round(min(width, height) * _TITLE_SIZE)), True
    picture = page.shapes.add_picture(BytesIO(slide.picture), round(margin), band)
    picture.width, picture.height = round(width - 2 * margin), height - band
    picture.element.xpath(".//p:cNvPr")[0].set("descr", slide.description)


def _add_clip(page: Any, slide: Slide, size: tuple[int, int], fps: int, folder: Path) -> None:
    """It covers the title, which is there for the outline and for screen readers."""
    movie = page.shapes.add_movie(
        str(folder / slide.clip), 0, 0, *size, str(folder / slide.poster), _MP4
    )
    label = movie.element.xpath(".//p:cNvPr")[0]
    label.set("descr", slide.description)
    timing = _AUTOPLAY.read_text("utf-8").format(
        shape=movie.shape_id, milliseconds=round(1000 * slide.frames / fps)
    )
    page.element.replace(page.element.xpath("p:timing")[0], parse_xml(timing))


def _notes(slide: Slide) -> str:
    lists = {
        "Figures": [f"{note.text}: {note.told}" for note in slide.figures],
        "Sources": [f"{source.name}, {source.url}" for source in slide.sources],
    }
    blocks = ["\n".join([heading, *rows]) for heading, rows in lists.items() if rows]
    words = slide.remarks if isinstance(slide, Still) else [slide.narration]
    return "\n\n".join([*words, *blocks]).strip()


def _add_sections(show: Presentation, deck: Deck, ids: dict[int, int]) -> None:
    sections = "".join(
        f'<section name={quoteattr(name)} id="{{{str(UUID(int=number, version=4)).upper()}}}">'
        + "<sldIdLst>"
        + "".join(f'<sldId id="{ids[slide.number]}"/>' for slide in slides)
        + "</sldIdLst></section>"
        for number, (name, slides) in enumerate(deck.chapters, 1)
    )
    for earlier in show.element.xpath("p:extLst"):
        show.element.remove(earlier)
    show.element.append(parse_xml(_SECTIONS.format(spaces=nsdecls("p"), sections=sections)))


def _declare_notes_master(show: Presentation) -> None:
    """The library adds the notes' master, but leaves it out of the presentation's list."""
    link = show.part.relate_to(show.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    entry = f'<p:notesMasterId r:id="{link}"/>'
    listed = parse_xml(f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>")
    show.element.xpath("p:sldMasterIdLst")[0].addnext(listed)
