from types import SimpleNamespace

import pytest

from tokentrip.facts.catalogue import Catalogue
from tokentrip.narration.script import Script
from tokentrip.publishing.edit_list import EditList
from tokentrip.publishing.texts import description

SOURCES = 30
FACT = """
cited.n{0}:
  value: 7
  source: {{publisher: {1}, title: A page, url: "https://example.org/{0}"}}
"""


@pytest.fixture
def described(workshop):
    """The description of a scene that shows each of the cited facts."""

    def make(summary, publisher, credits="Credits"):
        cited = "".join(FACT.format(at, publisher) for at in range(SOURCES))
        workshop.write("assets/facts/cited.yaml", cited)
        workshop.write(
            "assets/script/description.yaml",
            f"show: {{summary: {summary}, sources: Sources, more: More, credits: {credits}}}",
        )
        show = f"""
            for at in range({SOURCES}):
                self.start(Label(self.fact(f"cited.n{{at}}"), 200 + 50 * at, 500).enter(0))
            self.wait_till(1)
        """
        workshop.scene("figures", show)
        facts = Catalogue(workshop.film.facts_folder).build({}, workshop.film.options())
        edit_list = EditList([SimpleNamespace(played=workshop.play("figures"))])
        return description(edit_list, facts, Script(workshop.film.script_folder, facts))

    return make


def test_what_fits_is_all_there(described):
    text = described("About it", "x" * 100)
    assert text.count("https://") == SOURCES
    assert "More" not in text


def test_sources_give_way_until_the_bytes_fit(described):
    text = described("About it", "語" * 100)
    assert 4600 < len(text.encode()) <= 5000
    assert 0 < text.count("https://") < SOURCES
    assert text.startswith("About it\n")
    assert text.endswith("More\n\nCredits\n")


@pytest.mark.parametrize("summary", ["語" * 2000, "πολύ " * 700])
def test_a_long_summary_is_cut_and_the_chapters_and_credits_stay(described, summary):
    text = described(summary, "A test")
    first, _, rest = text.partition("…\n\n")
    assert 4980 < len(text.encode()) <= 5000
    assert summary.startswith(first)
    assert first.endswith(("語", "πολύ"))
    assert rest.startswith("0:00 ")
    assert rest.endswith("More\n\nCredits\n")


def test_even_endless_credits_fit(described):
    assert 4980 < len(described("About it", "A test", "é " * 2000).encode()) <= 5000
