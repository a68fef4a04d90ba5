"""Every edge site and any two places get a route, and words that are true of it."""

import csv
import random
import shutil
from itertools import pairwise

import pytest
from workshop import ASSETS

from tokentrip.errors import InputError
from tokentrip.film_code import running
from tokentrip.film_folder import INSTALLED_FILM, Film
from tokentrip.instruments.geography import atlas, gazetteer
from tokentrip.instruments.geography.edge_sites import edge_site
from tokentrip.instruments.geography.places import find_place
from tokentrip.instruments.geography.router import find_route
from tokentrip.instruments.geography.sphere import distance_km

TABLES = {"Cloudflare": "cloudflare", "Amazon CloudFront": "amazon-cloudfront", "Fastly": "fastly"}


def sites():
    for operator, name in TABLES.items():
        with (ASSETS / f"geography/edges/{name}.csv").open(encoding="utf-8") as table:
            yield from ((operator, row) for row in csv.DictReader(table))


#: One site for each city, since the others there have the same route.
EDGE_CITIES = list({(row["city"], row["latitude"]): (who, row) for who, row in sites()}.values())


def assert_sound(facts, words):
    found = {name.removeprefix("route."): fact.value for name, fact in facts.items()}
    ends = [[path[0], path[-1]] for path in found["leg_paths"]]
    assert ends == [list(pair) for pair in pairwise(found["stop_coordinates"])]
    steps = (step for path in found["leg_paths"] for step in pairwise(path))
    assert all(distance_km(*step) < 202 for step in steps)
    assert found["great_circle_km"] - 1 <= found["one_way_km"] <= 3.1 * found["great_circle_km"]
    assert facts["route.round_trip_km"].likely
    assert found["has_estimate"] == ("estimate" in words["ocean.basis"])
    assert found["cable_is_estimate"] == ("estimate" in words["say.ahead"])
    assert not any("called estimate" in text or "None" in text for text in words.values())
    assert bool(found["cable_pairs"]) == bool(facts["route.cable_pairs"].source)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
def test_every_edge_city_has_a_route_to_ashburn(part, measure_route, crossing_words):
    for operator, row in EDGE_CITIES[part::4]:
        facts = measure_route(edge=(operator, row["code"]))
        assert facts["route.origin"].value == row["city"]
        assert facts["route.is_already_there"].value == (row["city"] == "Ashburn")
        assert_sound(facts, crossing_words(facts))


def test_every_site_is_listed_once_and_lies_by_its_airport():
    listed = [(operator, row["code"]) for operator, row in sites()]
    assert len(set(listed)) == len(listed) > 550
    for operator, code in listed:
        if airport := gazetteer.airport_city(code):
            assert distance_km(edge_site(operator, code).at, airport.at) < 350, code


@pytest.mark.slow
def test_seeded_pairs_of_inhabited_places_have_a_route(measure_route, crossing_words):
    """A time zone is drawn first, so that small islands come up as often as large countries."""
    chance, by_zone = random.Random(0), {}
    for town in gazetteer.towns():
        by_zone.setdefault(town.time_zone, []).append(town)
    for _ in range(40):
        towns = (chance.choice(by_zone[zone]) for zone in chance.sample(sorted(by_zone), 2))
        facts = measure_route(*("{},{}".format(*town.at) for town in towns))
        assert_sound(facts, crossing_words(facts))


@pytest.mark.parametrize(
    ("code", "cable"), [("MNL", "SJC"), ("HNL", "SEA-US"), ("SJU", "BRUSA"), ("KEF", "FARICE")]
)
def test_islands_leave_by_their_own_cables(code, cable, route):
    found = route(edge=("Cloudflare", code))
    assert next(filter(None, found["leg_cables"])) == cable
    assert not found["has_estimate"]


@pytest.mark.parametrize(
    ("edge", "destination", "end"),
    [
        (("Cloudflare", "IAD"), None, "Virginia"),
        (("Fastly", "BWI"), None, "Virginia"),
        (("Amazon CloudFront", "EWR"), "New York", "New York City"),
    ],
)
def test_an_edge_at_the_destination_is_already_there(
    edge, destination, end, measure_route, crossing_words
):
    facts = measure_route(None, destination, edge)
    words = crossing_words(facts)
    assert facts["route.one_way_km"].value == 0
    assert words["say.why"].endswith(f"in {end}. Your question is already there.")
    assert "km" not in words["say.ahead"]
    assert words["say.time"].startswith("How long would 10 km take?")


def test_only_the_default_destination_is_explained_by_virginia(measure_route, crossing_words):
    assert "stand in Virginia" in crossing_words(measure_route())["say.why"]
    assert "Virginia" not in crossing_words(measure_route(None, "Dublin, IE"))["say.why"]


def test_the_ocean_is_cleared_only_if_the_lab_clears_it(measure_route, crossing_words):
    facts, cleared = measure_route(), "not where the time goes"
    assert facts["sea.times_in_a_blink"].value == 3
    assert cleared in crossing_words(facts)["say.verdict"]
    assert cleared not in crossing_words(facts, is_mostly_model=False)["say.verdict"]
    assert "ocean" not in crossing_words(measure_route("Chicago"))["say.verdict"]


def test_a_chosen_start_is_already_there_only_in_the_same_city(route):
    assert route("CDG", "Paris")["is_already_there"]
    assert route("Versailles", "Paris")["one_way_km"] == pytest.approx(17, abs=1)


def test_a_code_that_nothing_places_is_named_and_from_gets_round_it(route):
    with pytest.raises(InputError, match=r"Fastly's site QQQ.*--from"):
        route(edge=("Fastly", "QQQ"))
    assert route("Lyon", edge=("Fastly", "QQQ"))["origin"] == "Lyon"


def test_a_sea_with_no_listed_cable_is_an_estimate(measure_route, crossing_words):
    facts = measure_route("Hamilton, Bermuda")
    words = crossing_words(facts)
    assert facts["route.leg_cables"].value == ["estimate", None]
    assert facts["route.cable_km"].value == pytest.approx(1143, abs=5)
    assert facts["route.cable_pairs"].value is facts["route.ocean"].value is None
    assert (words["ocean.length"], words["ocean.cable"]) == ("an estimate", "a typical cable")
    assert "a bundle of glass threads" in words["say.fibres"]


@pytest.mark.parametrize(
    ("origin", "destination", "cables"),
    [
        ("London", "Paris", [None, "estimate", None]),
        ("Tehran", "Yerevan", [None]),
        ("Miami", "Ashburn", [None]),
        ("Halifax, Canada", "Ashburn", [None]),
    ],
)
def test_only_a_sea_that_fibre_cannot_go_around_needs_a_cable(origin, destination, cables, route):
    assert route(origin, destination)["leg_cables"] == cables


def test_an_estimated_landing_is_named_after_its_own_shore(route):
    names = route("London", "Paris")["stop_names"]
    assert names[1:3] == ["the coast near Hastings", "the coast near Dieppe"]


def test_an_atlas_that_allows_no_estimate_gets_none(tmp_path):
    """Scenes that predate estimates would take one for a cable's name."""
    shutil.copyfile(INSTALLED_FILM / "film.yaml", tmp_path / "film.yaml")
    shutil.copytree(ASSETS / "geography", tmp_path / "assets/geography")
    for part in ("scenes", "measurements", "assets/script", "assets/facts"):
        (tmp_path / part).mkdir()
    with running(Film(tmp_path), tmp_path / "measurements/route.py"):
        cables = atlas.folder() / "cables.yaml"
        cables.write_bytes(cables.read_bytes().replace(b"  estimate: 3", b""))
        shutil.rmtree(atlas.folder() / "edges")
        paris, london = (edge_site("Cloudflare", code) for code in ("CDG", "LHR"))
        assert find_route(london, paris).leg_cables == [None]
        with pytest.raises(InputError, match="no plausible route from Havana"):
            find_route(find_place("Havana", "--from"), paris)
