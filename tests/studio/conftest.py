import pytest
from browser import BROWSERS, open_browser
from served import Page, Served


@pytest.fixture(scope="module", params=BROWSERS)
def small_laptop(request):
    with open_browser(request.param, 1280, 760) as driver:
        yield Page(driver)


@pytest.fixture
def page(small_laptop):
    yield small_laptop
    assert not small_laptop.run("return window.errors")
    small_laptop.driver.get("about:blank")


@pytest.fixture(scope="module")
def film(small_film, tmp_path_factory):
    """A rendered film of two scenes. A test that edits it puts it back."""
    return small_film.copy_to(tmp_path_factory.mktemp("served"))


@pytest.fixture(scope="module")
def served(film):
    with Served("--film", film.root, "--out", film.out, cwd=film.root.parent) as running:
        yield running
