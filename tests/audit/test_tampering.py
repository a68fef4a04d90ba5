"""Each forgery is tried as it is, and again with the ledger's hashes made to agree."""

import json
import shutil

import pytest


def letters(value):
    return lambda folder: folder.edit("data/gauge.json", lambda r: r["data"].update(letters=value))


def fact(fact_id, **fields):
    return lambda folder: folder.edit("facts.json", lambda facts: facts[fact_id].update(fields))


def entries(fact_id, **fields):
    def change(ledger):
        for entry in ledger["entries"]:
            if entry["fact"] == fact_id and not entry.get("chart"):
                entry.update(fields)

    return lambda folder: folder.edit("ledger.json", change)


def caption(name, old, new):
    return lambda folder: folder.replace(name, old, new)


def lose_record(folder):
    (folder.path / "data/gauge.json").unlink()


def swap_video(folder):
    shutil.copyfile(folder.path / "scenes/count.mp4", folder.path / "tour.mp4")


OTHER_SOURCE = {"publisher": "Another", "title": "Light", "url": "https://example.org/other"}
#: The forgery, the file whose hash gives it away, and what still does when the hashes agree.
FORGERIES = {
    "record value": (letters(31), "data/gauge.json", "records gauge.letters: is 30, but"),
    "fact value": (fact("gauge.letters", value=31), "facts.json", "records gauge.letters: is 31"),
    "cited value": (fact("fibre.speed", value=204191), "facts.json", "definitions fibre.speed"),
    "source": (fact("fibre.speed", source=OTHER_SOURCE), "facts.json", "definitions fibre.speed"),
    "kind": (fact("fibre.speed", kind="measured"), "facts.json", "records fibre.speed: is called"),
    "prompt": (fact("chat.prompt", value="Why?"), "facts.json", "records chat.prompt"),
    "derived result": (fact("gauge.doubled", value=61), "facts.json", "formulas gauge.doubled"),
    "formula": (
        fact("gauge.doubled", formula="gauge.letters + 30"),
        "facts.json",
        "definitions gauge.doubled: its formula",
    ),
    "code as a formula": (
        fact("gauge.doubled", formula="open(gauge.letters)"),
        "facts.json",
        "formulas gauge.doubled: has a formula that cannot be worked out",
    ),
    "ledger text": (entries("gauge.doubled", text="61"), None, "ledger gauge.doubled"),
    "ledger fact": (entries("gauge.doubled", fact="gauge.none"), None, "ledger gauge.none"),
    "ledger time": (entries("gauge.doubled", end=999), None, "ledger gauge.doubled"),
    "best frame": (
        entries("gauge.doubled", sight={"in_view": [], "best": 999}),
        None,
        "ledger gauge.doubled",
    ),
    "srt numeral": (caption("tour.srt", "30 l", "31 l"), "tour.srt", "captions tour.srt"),
    "vtt numeral": (caption("tour.vtt", "204,", "304,"), "tour.vtt", "captions tour.vtt"),
    "added digit": (caption("tour.srt", "30 l", "130 l"), "tour.srt", "captions tour.srt"),
    "added sign": (caption("tour.srt", "30 l", "−30 l"), "tour.srt", "captions tour.srt"),
    "number word": (caption("tour.srt", "moves", "moves twice"), "tour.srt", "captions tour.srt"),
    "missing record": (lose_record, "data/gauge.json", "records data/gauge.json: is missing"),
    "swapped video": (swap_video, "tour.mp4", "files tour.mp4: lasts"),
}


def test_a_moved_folder_audits_clean(handed):
    checks = handed.checks()
    assert list(checks) == ["files", "records", "formulas", "definitions", "ledger", "captions"]
    assert not any(check["faults"] or check["notes"] for check in checks.values())
    ledger = json.loads(handed.read("ledger.json"))["entries"]
    assert {(e["fact"], "chart" if e.get("chart") else e["channel"]) for e in ledger} == {
        ("chat.prompt", "screen"),
        ("gauge.doubled", "screen"),
        *(("gauge.letters", way) for way in ("screen", "speech", "chart")),
        *(("fibre.speed", way) for way in ("screen", "speech")),
    }


@pytest.mark.parametrize(("forge", "file", "finding"), FORGERIES.values(), ids=FORGERIES)
def test_a_forgery_is_named(handed, forge, file, finding):
    forge(handed)
    code, printed = handed.run()
    assert code == 1
    assert (f"{file}: is " if file else finding.split()[1]) in printed.out
    handed.rehash()
    faults = handed.faults()
    assert any(fault.startswith(finding) for fault in faults), faults


@pytest.mark.parametrize("name", ["data/gauge.json", "ledger.json", "facts.json"])
@pytest.mark.parametrize(
    "content", [b"", b'{"schema_version": 1, "da', b"[]", b'{"a": NaN}', b"\xff", b"[" * 9999]
)
def test_a_damaged_file_gets_a_clear_message(handed, name, content):
    (handed.path / name).write_bytes(content)
    code, printed = handed.run()
    assert code == 1
    assert f"{name}: is damaged (" in printed.out
    assert "Ask for a good copy" in printed.out


@pytest.mark.parametrize("name", ["data/gauge.json", "ledger.json"])
def test_a_newer_file_asks_for_an_upgrade(handed, name):
    handed.edit(name, lambda saved: saved.update(schema_version=99, novelty=True))
    code, printed = handed.run()
    assert code == 1
    assert f"{name}: is from a newer version" in printed.out
    assert "Upgrade tokentrip" in printed.out


def test_a_video_that_is_no_video_is_named(handed):
    (handed.path / "tour.mp4").write_text("not a film")
    handed.rehash()
    assert handed.faults()[0].startswith("files tour.mp4: is damaged")


def test_nothing_outside_the_folder_is_read(handed, tmp_path):
    record = handed.path / "data/gauge.json"
    record.symlink_to(record.rename(tmp_path / "outside.json"))
    assert (
        "records data/gauge.json: leads out of the folder, so it was not read." in handed.faults()
    )


def test_the_folders_text_cannot_steer_the_terminal(handed):
    entries("gauge.doubled", fact="\x1b[2J\nok   ledger")(handed)
    _, printed = handed.run()
    assert "\x1b" not in printed.out
    assert "\nok   ledger" not in printed.out


def test_a_forged_page_is_a_fault_and_can_be_made_again(handed, tmp_path):
    handed.replace("review.html", "60 letters", "61 letters")
    handed.rehash()
    own = tmp_path / "own.html"
    (fault,) = handed.faults("--page", own)
    assert fault == "files review.html: is not what this release makes of the ledger."
    assert "60 letters" in own.read_text("utf-8")


def test_an_invented_fact_is_a_fault(handed):
    invented = {"value": 7, "unit": "letters", "kind": "given", "option": "its maker"}
    handed.edit("facts.json", lambda facts: facts.update({"gauge.invented": invented}))
    handed.rehash()
    assert "definitions gauge.invented: is not defined by the film of --film." in handed.faults()


def test_definitions_that_the_reviewer_lacks_are_a_fault(handed):
    handed.edit("ledger.json", lambda ledger: ledger.update(definitions_sha256="0" * 64))
    assert [fault.partition(":")[0] for fault in handed.faults()] == ["definitions ledger.json"]


def test_a_page_replaces_no_file(handed, tmp_path):
    (own := tmp_path / "own.html").write_text("mine")
    assert handed.run("--page", own)[0] == 2
    assert own.read_text() == "mine"


@pytest.mark.parametrize(
    "options", [("--probe", "localhost"), ("--every", "0"), ("--every", "nan")]
)
def test_a_wrong_option_is_refused(handed, options):
    code, printed = handed.run(*options)
    assert (code, printed.out) == (2, "")
