"""Facts that name a CSV file and a column."""

import shutil

import pytest
from pptx import Presentation
from workshop import Workshop, audit_faults, frame_digests, tokentrip

from tokentrip.errors import TokentripError
from tokentrip.facts.wording import shown
from tokentrip.files import file_digest

TABLE = "assets/data/sales.csv"
SALES = "Shop,Total\nZürich,1250.5\nLeeds,980\n"
FACTS = """\
sales.shops: {csv: assets/data/sales.csv, column: Shop, unit: text}
sales.total: {csv: assets/data/sales.csv, column: Total, unit: euros}
"""
SOURCE = "source: {publisher: The shops, title: Accounts, url: 'https://example.org/a'}"
CHART = """\
with self.say("first"):
    self.start(self.bar_chart("sales.shops", "sales.total").enter(0.3))
"""
SCRIPTED = """\
from pathlib import Path
from tokentrip.facts.record import Schema
from tokentrip.table_file import read_table

class Inputs(Schema):
    pass

class Sum(Schema):
    total: float

def inputs(options, record):
    return Inputs()

def measure(inputs, options):
    table = Path(__file__).parents[1] / "assets" / "data" / "sales.csv"
    return Sum(total=sum(read_table(table, numbers=["total"])["total"]))
"""


@pytest.fixture
def shop(tmp_path):
    """A film with no measurement script."""
    workshop = Workshop(tmp_path, None)
    shutil.rmtree(workshop.root / "measurements")
    (workshop.root / "assets/facts/gauge.yaml").unlink()
    workshop.write(TABLE, SALES)
    workshop.write("assets/facts/sales.yaml", FACTS)
    return workshop


def facts_of(shop, table=SALES, definitions=FACTS):
    (shop.root / TABLE).write_bytes(table if isinstance(table, bytes) else table.encode())
    shop.write("assets/facts/sales.yaml", definitions)
    return shop.film.catalogue().build({}, shop.film.options())


@pytest.mark.parametrize(
    "table",
    [
        SALES,
        "Sales;\r\n;\r\nSHOP;Total\r\nZürich;1.250,50 €\r\n;\r\nLeeds;980 €\r\n".encode("cp1252"),
        'Total\tNotes\tShop\n"1,250.50"\t\tZürich\n980\tnew\t" Leeds\n"\n'.encode("utf-16"),
    ],
)
def test_a_column_is_given_and_shown_as_it_was_typed(shop, table):
    facts = facts_of(shop, table)
    assert facts["sales.shops"].value == ["Zürich", "Leeds"]
    total = facts["sales.total"]
    assert list(map(shown, total)) == ["1,250.5 euros", "980 euros"]
    assert (total.kind, total.option) == ("given", "assets/data/sales.csv, column Total")


def test_with_a_source_it_is_cited(shop):
    total = facts_of(shop, SALES, FACTS.replace("euros", f"euros, digits: 2, {SOURCE}"))
    total = total["sales.total"]
    assert (total.kind, total.source["publisher"]) == ("cited", "The shops")
    assert total.note == "Read from assets/data/sales.csv, column Total."
    assert shown(total[0]) == "1,300 euros"


@pytest.mark.parametrize(
    ("unit", "value", "text"), [("percent", 12.3, "12.3 percent"), ("probability", 0.123, "12.3%")]
)
def test_percentages(shop, unit, value, text):
    facts = facts_of(shop, "Shop;Total\nA;12,3 %\nB;5%\n", FACTS.replace("euros", unit))
    assert (facts["sales.total"][0].value, shown(facts["sales.total"][0])) == (value, text)
    with pytest.raises(TokentripError, match="row 3 has '5' under `Total`, among percentages"):
        facts_of(shop, "Shop,Total\nA,12%\nB,5\n", FACTS.replace("euros", unit))


def test_the_definition_that_holds_names_its_own_column(shop):
    choices = """\
sales.pick:
  - {when: len(sales.shops) > 1, csv: assets/data/sales.csv, column: Total}
  - {csv: assets/data/sales.csv, column: Shop, unit: text}
"""
    assert facts_of(shop, SALES, FACTS + choices)["sales.pick"].option.endswith("column Total")


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("Oslo,", r"2: sales\.total: .*sales\.csv: row 4 has nothing under `Total`"),
        (",7", r"1: sales\.shops: .*sales\.csv: row 4 has nothing under `Shop`"),
        ("Oslo,n/a", r"2: sales\.total: .*row 4 has 'n/a' .* `unit: text`"),
        ("Oslo,4%", r"2: sales\.total: .*row 4 has '4%' .* `unit: percent`"),
        ("Total,2230.5", r"1: .*row 4 is the total"),
    ],
)
def test_a_bad_row_is_named_with_the_line_of_its_fact(shop, row, complaint):
    with pytest.raises(TokentripError, match=rf"sales\.yaml:{complaint}"):
        facts_of(shop, SALES + row)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        (f"csv: {TABLE}, column: Sum", "no column is headed `Sum`. Row 1 has 'shop, total'"),
        (f"csv: {TABLE}", "column: Field required"),
        (f"csv: {TABLE}, column: Total, formula: a.b", "give `formula` or a column, not both"),
        (f"csv: ./{TABLE}, column: Shop", r"differs on how to read `Shop` from .*yaml:1"),
        ("csv: sales.csv, column: Total", "there is no file .* starts at the film's folder"),
        ("csv: ../sales.csv, column: Total", "copy the file into the film"),
        ("csv: /home/me/sales.csv, column: Total", "copy the file into the film"),
    ],
)
def test_a_bad_definition_is_named_with_its_line(shop, fields, complaint):
    with pytest.raises(TokentripError, match=rf"sales\.yaml:3: sales\.more: .*{complaint}"):
        facts_of(shop, SALES, FACTS + f"sales.more: {{{fields}}}")


def test_a_measurement_script_can_still_read_the_table(shop):
    shop.write("measurements/takings.py", SCRIPTED)
    shop.write("assets/facts/takings.yaml", "takings.all: {record: takings, pointer: /data/total}")
    done = shop.run("measure")
    assert done.returncode == 0, done.stderr
    fact = shop.saved("facts.json")["takings.all"]
    assert (fact["kind"], fact["value"]) == ("measured", 2230.5)


def test_a_film_of_columns_alone_is_drawn_audited_and_presented(shop):
    shop.scene("chart", CHART, "say: {first: 'It took {sales.total[1]}.'}")
    shop.scene("plain", "self.open_chapter()", chapter="packed")
    settings = "--voice", "none", "--jobs", "1"
    assert shop.render(*settings) == {"chart", "plain"}
    shop.edit(TABLE, "980", "985")
    assert shop.render(*settings) == {"chart"}
    assert audit_faults(shop.out, shop.root) == []
    assert "assets/data/sales.csv, column Total" in (shop.out / "review.html").read_text("utf-8")

    frames = frame_digests(shop.out / "tour.mp4")
    shutil.rmtree(shop.out / "cache")
    assert tokentrip("slides", shop.out).returncode == 0
    notes = Presentation(shop.out / "slides/slides.pptx").slides
    said = [each.notes_slide.notes_text_frame.text for each in notes if each.has_notes_slide]
    assert "assets/data/sales.csv, column Total" in "".join(said)
    assert shop.render(*settings) == {"chart", "plain"}
    assert frame_digests(shop.out / "tour.mp4") == frames

    # Row 0 is not spoken. The ledger is made to agree, as a forger would.
    facts, ledger = shop.out / "facts.json", shop.out / "ledger.json"
    before = file_digest(facts)
    facts.write_text(facts.read_text("utf-8").replace("1250.5", "1350.5"), "utf-8")
    forged = ledger.read_text("utf-8").replace(before, file_digest(facts))
    ledger.write_text(forged.replace("1,250.5", "1,350.5"), "utf-8")
    ((subject, problem),) = audit_faults(shop.out, shop.root)
    assert subject == "sales.total"
    assert "1250.5" in problem
