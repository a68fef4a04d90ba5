"""Output folders of earlier releases.

`0.1/stored.tar.xz` has `folder/`, a draft of the vote; `copy-folder/`, a draft of the scene that
was added to `copy/`; and `whole/`, a whole film's facts and ledger. `0.2/stored.tar.xz` has
`folder/`, a draft of one scene of the blank film, and `record.json`, a measurement of its table.
"""

import json
import shutil
from pathlib import Path

import pytest
from workshop import audit_faults, tokentrip

from tokentrip.audit.definitions import check_definitions
from tokentrip.audit.entries import check_entries
from tokentrip.audit.folder import Folder
from tokentrip.audit.origins import check_formulas
from tokentrip.facts.catalogue import as_typed
from tokentrip.facts.record import Record
from tokentrip.files import file_digest
from tokentrip.film_folder import BLANK_FILM, INSTALLED_FILM, catalogue_of
from tokentrip.migrations import definitions as archive
from tokentrip.receipt import files_in


def hashes(folder):
    return {name: file_digest(folder / name) for name in files_in(folder)}


def rewrite(folder, name, old, new):
    """As a forger would, with the ledger's hash made to agree."""
    before, text = file_digest(folder / name), (folder / name).read_text("utf-8")
    assert old in text
    (folder / name).write_text(text.replace(old, new), "utf-8")
    ledger = (folder / "ledger.json").read_text("utf-8")
    (folder / "ledger.json").write_text(ledger.replace(before, file_digest(folder / name)), "utf-8")


@pytest.mark.parametrize("release", ["0.1", "0.2"])
def test_a_folder_passes_and_makes_slides_and_is_not_rewritten(stored, tmp_path, release):
    folder = stored(release) / "folder"
    before = hashes(folder)
    assert audit_faults(folder) == [], "to change the review page, raise the version"
    assert tokentrip("slides", folder, "--out", tmp_path / "decks").returncode == 0
    assert (tmp_path / "decks" / "slides.pptx").stat().st_size > 50_000
    assert hashes(folder) == before


def test_a_record_opens(stored):
    assert Record.from_file(stored("0.2") / "record.json").at("/data/levels/0") == 315.97


@pytest.mark.slow
def test_a_folder_outlives_a_change_to_a_shipped_definition(stored, own_engine, tmp_path):
    folder = stored("0.1") / "folder"
    definitions = own_engine.parents[1] / "assets" / "facts" / "model.yaml"
    text = definitions.read_text("utf-8")
    assert "/data/vote/target_probability" in text
    definitions.write_text(text.replace("/data/vote/target_probability", "/data/odds"), "utf-8")
    done = tokentrip("audit", folder)
    assert done.returncode == 0, done.stdout
    assert "the archive 0.1.0-tour" in done.stdout
    assert tokentrip("slides", folder, "--out", tmp_path / "decks").returncode == 0
    assert tokentrip("audit", folder, "--film", own_engine.parents[1]).returncode == 1


def test_an_older_folder_gets_a_page_to_rely_on(stored):
    folder = stored("0.1") / "folder"
    rewrite(folder, "review.html", "model.top_tokens", "model.forged")
    report = json.loads(tokentrip("audit", folder, "--json").stdout)
    page = Path(report["page"])
    assert not page.is_relative_to(folder)
    assert "model.top_tokens" in page.read_text("utf-8")
    assert "model.forged" not in page.read_text("utf-8")
    shutil.rmtree(page.parent)


@pytest.mark.parametrize(
    ("name", "old", "new", "subject"),
    [
        ("facts.json", "204190", "204191", "fibre.speed"),
        ("facts.json", '"fibre.speed":', '"fibre.invented":', "fibre.invented"),
        ("data/chat.json", "is Paris.", "is Lyons.", "chat.answer"),
    ],
)
def test_a_tampered_folder_still_fails(stored, name, old, new, subject):
    folder = stored("0.1") / "folder"
    rewrite(folder, name, old, new)
    assert subject in dict(audit_faults(folder))


def test_an_edited_films_folder_is_judged_by_its_makers_copy_as_it_is(stored):
    root = stored("0.1")
    assert "spelling.most" in dict(audit_faults(root / "copy-folder"))
    before = hashes(root / "copy")
    done = tokentrip("audit", root / "copy-folder", "--film", root / "copy")
    assert done.returncode == 0, done.stdout
    assert hashes(root / "copy") == before


def test_a_whole_films_facts_and_ledger_open(stored):
    whole = stored("0.1") / "whole"
    folder, saved = Folder(whole), json.loads((whole / "ledger.json").read_bytes())
    assert (len(folder.ledger.scenes), folder.ledger.release) == (22, "0.1.0")
    assert len(folder.ledger.entries) == len(saved["entries"])
    checks = check_formulas(folder), check_definitions(folder, None), check_entries(folder)
    assert [fault for check in checks for fault in check.faults] == []


def test_a_render_into_an_old_folder_keeps_its_film(stored, workshop):
    old = stored("0.1") / "folder"
    shutil.copytree(old, workshop.out)
    workshop.scene("still", "self.wait(0.2)")
    workshop.render("--voice", "none")
    assert hashes(workshop.out / "kept" / "1") == hashes(old)


@pytest.mark.parametrize("film", [INSTALLED_FILM, BLANK_FILM])
def test_todays_definitions_are_archived_for_later_releases(film):
    archived = [as_typed(archive.read(name)) for name in archive.names()]
    typed = as_typed(catalogue_of(film).definitions)
    assert typed in archived, "run: python tools/archive_definitions.py"
