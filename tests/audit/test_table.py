import csv

import pytest

from tokentrip.audit.table import _inert


def rows(workshop):
    with (workshop.out / "figures.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["fact"]: row for row in csv.DictReader(file)}


def test_each_figure_has_its_origin(small_film):
    table = rows(small_film)
    letters, doubled, speed = table["gauge.letters"], table["gauge.doubled"], table["fibre.speed"]
    assert (letters["record"], letters["pointer"]) == ("data/gauge.json", "/data/letters")
    assert letters["channels"] == "chart screen speech"
    assert (doubled["text"], doubled["formula"]) == ("60 letters", "gauge.letters * 2")
    assert (speed["text"], speed["value"], speed["source"]) == ("204,000 km/s", "204190", "A test")


def test_a_users_formula_stays_text(hostile_film):
    table = rows(hostile_film)
    assert table["chat.own"]["text"] == "'=SUM(A;'-B)"
    assert table["chat.prompt"]["text"] == hostile_film.prompt


@pytest.mark.parametrize("text", ["=1", "+1", "-1+1", "@A", " =1", "\t=1", "\r=1", '"=1"', "＝1"])
def test_no_cell_starts_a_formula(text):
    assert _inert(text).startswith("'")


@pytest.mark.parametrize("number", [-101.65, -3, -1e-09])
def test_a_negative_number_stays_a_number(number):
    assert float(_inert(number)) == number
