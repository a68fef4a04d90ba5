"""A Word document with the lesson's styles. Its text fits on both A4 and Letter."""

from datetime import UTC, datetime
from enum import StrEnum
from io import BytesIO
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Mm, Pt, RGBColor

from tokentrip.cuts import Frame


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


#: Millimetres. The text has the same place on either paper, so pages break alike.
_SIZES = {Paper.A4: (210, 297), Paper.LETTER: (215.9, 279.4)}
WIDTH, _HEIGHT, _TOP, _LEFT, _FOOTER_ENDS, _INDENT = 174, 245, 15, 18, 269, 8
_GUTTER, _TALLEST_PICTURE, _ROW = 4, 48, 9
#: A line that ended on the margin itself could wrap.
_CLEARANCE = 0.5
_INK, _QUIET, _RULE = "18202F", "555D70", "8A90A0"
#: Each style's size, whether it is bold, its colour, and the points before and after it.
_STYLES = {
    "Normal": (11, False, _INK, 0, 4),
    "Title": (21, True, _INK, 0, 2),
    "Subtitle": (11, False, _QUIET, 0, 4),
    "Heading 1": (14, True, _INK, 16, 3),
    "Footer": (8, False, _QUIET, 0, 0),
    "List Bullet": (10, False, _INK, 0, 3),
    "Instructions": (10, False, _QUIET, 0, 2),
    "Question": (11, False, _INK, 13, 3),
    "Quoted": (11, False, _INK, 6, 4),
    "Choice": (11, False, _INK, 1, 1),
    "Writing line": (10, False, _QUIET, 6, 0),
    "Answer": (11, True, _INK, 0, 2),
    "Explanation": (10, False, _INK, 0, 2),
    "Time": (9, False, _QUIET, 0, 2),
    "Picture": (9, False, _QUIET, 13, 0),
    "Source": (8, False, _QUIET, 0, 2),
}
_INDENTED = ("Quoted", "Choice", "Writing line", "Answer", "Explanation", "Time")
_LONGEST_PROPERTY = 255


def new_document(title: str, footer: str, paper: Paper, accent: str) -> Any:
    document = docx.Document()
    about = document.core_properties
    about.title, about.comments = title[:_LONGEST_PROPERTY], ""
    about.author = about.last_modified_by = "tokentrip"
    about.created = about.modified = datetime.now(UTC)
    _lay_out(document.sections[0], *_SIZES[paper])
    _set_styles(document.styles, accent)
    # Without this, Word opens the library's template in its mode for old files.
    for mode in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(f"{{{mode.nsmap['w']}}}val", "15")
    line = document.sections[0].footer.paragraphs[0]
    line.text = f"{footer}\t"
    line._p.append(parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r/></w:fldSimple>'))
    return document


def beside_picture(
    document: Any, picture: bytes, frame: Frame, width: float, description: str
) -> tuple[Any, float]:
    """A row that stays on one page. Returns the cell for its text, and that cell's width."""
    width = min(width, _TALLEST_PICTURE * frame[0] / frame[1])
    table = document.add_table(1, 2)
    table.autofit = False
    table.rows[0]._tr.get_or_add_trPr().append(parse_xml(f"<w:cantSplit {nsdecls('w')}/>"))
    sides = "".join(f'<w:{side} w:w="0" w:type="dxa"/>' for side in ("left", "right"))
    margins = parse_xml(f"<w:tblCellMar {nsdecls('w')}>{sides}</w:tblCellMar>")
    table._tbl.tblPr.xpath("w:tblLayout")[0].addnext(margins)
    room = WIDTH - width - _GUTTER
    for column, millimetres in zip(table.columns, (room, width + _GUTTER), strict=True):
        column.width = column.cells[0].width = Mm(millimetres)
    words, holder = table.rows[0].cells
    words._tc.remove(words.paragraphs[0]._p)
    holder.paragraphs[0].style = "Picture"
    shape = holder.paragraphs[0].add_run().add_picture(BytesIO(picture), Mm(width))
    shape._inline.attrib.update(dict.fromkeys(("distL", "distR"), "0"))
    shape._inline.docPr.set("descr", description)
    return words, room


def writing_line(place: Any, label: str, ends_at: float, rows: int = 1) -> Any:
    line = place.add_paragraph(f"{label} ".lstrip() + "\n".join("\t" * rows), "Writing line")
    add_rule(line, ends_at)
    return line


def add_rule(paragraph: Any, ends_at: float) -> None:
    """Its next tab is drawn as a line to write on."""
    stops = paragraph.paragraph_format.tab_stops
    stops.add_tab_stop(Mm(ends_at - _CLEARANCE), WD_TAB_ALIGNMENT.LEFT, WD_TAB_LEADER.LINES)


def _lay_out(section: Any, width: float, height: float) -> None:
    section.page_width, section.page_height = Mm(width), Mm(height)
    section.left_margin, section.right_margin = Mm(_LEFT), Mm(width - _LEFT - WIDTH)
    section.top_margin, section.bottom_margin = Mm(_TOP), Mm(height - _TOP - _HEIGHT)
    section.header_distance, section.footer_distance = Mm(_TOP / 2), Mm(height - _FOOTER_ENDS)


def _set_styles(styles: Any, accent: str) -> None:
    for name, (size, is_bold, colour, before, after) in _STYLES.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        style = styles[name]
        for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
            inherited.getparent().remove(inherited)
        font, layout = style.font, style.paragraph_format
        font.name = "Courier New" if name == "Quoted" else "Arial"
        font.size, font.bold = Pt(size), is_bold
        font.color.rgb = RGBColor.from_string(accent if name == "Heading 1" else colour)
        layout.space_before, layout.space_after, layout.line_spacing = Pt(before), Pt(after), 1.05
        if name in _INDENTED:
            layout.left_indent = Mm(_INDENT)
    for name, left, hanging in (("Question", _INDENT, _INDENT), ("Choice", _INDENT + 6, 6)):
        layout = styles[name].paragraph_format
        layout.left_indent, layout.first_line_indent = Mm(left), Mm(-hanging)
        layout.tab_stops.add_tab_stop(Mm(left))
    lines = styles["Writing line"].paragraph_format
    lines.line_spacing, lines.keep_together = Mm(_ROW), True
    styles["Instructions"].paragraph_format.keep_with_next = True
    styles["Picture"].paragraph_format.left_indent = Mm(_GUTTER)
    stops = styles["Footer"].paragraph_format.tab_stops
    stops.clear_all()
    stops.add_tab_stop(Mm(WIDTH), WD_TAB_ALIGNMENT.RIGHT)
    _underline(styles["Heading 1"])


def _underline(style: Any) -> None:
    rule = f'<w:bottom w:val="single" w:sz="6" w:space="2" w:color="{_RULE}"/>'
    border = parse_xml(f"<w:pBdr {nsdecls('w')}>{rule}</w:pBdr>")
    style.element.xpath("w:pPr/w:spacing")[0].addprevious(border)
