import json
from itertools import groupby

import numpy as np
import pytest
from PIL import Image, ImageDraw
from workshop import ASSETS

from tokentrip.instruments.geography import atlas
from tokentrip.instruments.geography.places import find_place
from tokentrip.instruments.geography.sphere import distance_km, filled_in, length_km

PIXELS_PER_DEGREE = 20
STEP_KM = 5
SPANS = [
    pytest.param(span, id=f"{cable.name} from {span.ends[0]}")
    for cable in atlas.cables()
    for span in cable.spans
]


def pixel(latitude, longitude):
    return int((longitude + 180) * PIXELS_PER_DEGREE), int((90 - latitude) * PIXELS_PER_DEGREE)


@pytest.fixture(scope="module")
def is_land():
    mask = Image.new("1", np.add(pixel(-90, 180), 1).tolist())
    for ring in json.loads((ASSETS / "geography/land.json").read_bytes()):
        ImageDraw.Draw(mask).polygon([pixel(lat, lon) for lon, lat in ring], fill=1)
    return lambda point: bool(mask.getpixel(pixel(*point)))


def path_of(span):
    start, end = (atlas.landings()[name].at for name in span.ends)
    return [start, *span.waypoints, end]


def longest_stretch_on_land_km(path, is_land):
    """Leaves out Egypt, which cables from Asia really do cross."""
    points = [
        (lat, lon)
        for lat, lon in filled_in(path, STEP_KM)
        if not (29 < lat < 31.5 and 29 < lon < 33)
    ]
    return STEP_KM * max(
        (len(list(run)) for land, run in groupby(points, is_land) if land), default=0
    )


@pytest.mark.parametrize("span", SPANS)
def test_no_cable_is_drawn_across_land(span, is_land):
    assert longest_stretch_on_land_km(path_of(span), is_land) <= 50


def test_without_its_waypoints_a_cable_would_cross_a_continent(is_land):
    ends = [atlas.landings()[name].at for name in ("Melkbosstrand", "Sesimbra")]
    assert longest_stretch_on_land_km(ends, is_land) > 2000


@pytest.mark.parametrize("span", [span for span in SPANS if span.values[0].km])
def test_a_drawn_cable_is_a_little_shorter_than_its_cited_length(span):
    assert 0.85 * span.km < length_km(path_of(span)) < span.km


def test_amitie_agrees_with_its_published_length_less_its_branch():
    (span,) = next(cable.spans for cable in atlas.cables() if cable.name == "Amitié")
    assert length_km(path_of(span)) == pytest.approx(6783 - 650, rel=0.03)


@pytest.mark.parametrize("landing", atlas.landings().values(), ids=lambda landing: landing.name)
def test_a_landing_is_in_the_region_of_its_nearest_city(landing):
    assert find_place("{},{}".format(*landing.at), "--from").region == landing.region


def test_distances_on_the_sphere():
    assert distance_km((0, 0), (90, 0)) == pytest.approx(10_007.6, abs=0.1)
    assert distance_km((0, 179.5), (0, -179.5)) == pytest.approx(111.2, abs=0.1)
    assert all(abs(lon) >= 170 for _, lon in filled_in([(40, 170), (40, -170)]))
