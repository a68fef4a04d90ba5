import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tokentrip.errors import InputError
from tokentrip.film_folder import Film
from tokentrip.studio import file_changes
from tokentrip.studio.file_changes import Change, Conflict
from tokentrip.studio.yaml_text import with_entry, with_text

SOURCE = """\
# About the scene
say:
    plain: OLD   # beside it
    single: 'OLD'
    folded: >-  # after the mark
        OLD

    chosen:
    - {when: a.b, text: OLD}
    - "OLD"
# The end
"""
PLACES = [("plain",), ("single",), ("folded",), ("chosen", 0, "text"), ("chosen", 1)]
TEXTS = st.text("aé中 :#{}[]<>'\"\\,-&*!|%@`", min_size=1) | st.sampled_from(["null", "yes", "12"])


@given(
    TEXTS.map(str.strip).filter(bool), st.sampled_from(range(5)), st.sampled_from(["\n", "\r\n"])
)
def test_any_text_comes_back_as_typed_and_all_around_it_stays(text, index, ending):
    source = SOURCE.replace("\n", ending)
    changed = with_text(source, ("say", *PLACES[index]), text)
    value = yaml.load(changed, yaml.BaseLoader)["say"]
    for step in PLACES[index]:
        value = value[step]
    assert value == text
    rows = zip(source.split(ending), changed.split(ending), strict=True)
    assert sum(old != new for old, new in rows) == 1
    assert all(remark in changed for remark in ("# About", "# beside it", "# after the", "# The"))


def test_the_word_null_does_not_drop_the_line():
    assert yaml.safe_load(with_text(SOURCE, ("say", "plain"), "null"))["say"]["plain"] == "null"


def test_a_line_that_was_left_empty_can_be_filled():
    assert with_text("say:\n  a:\n  b: Two\n", ("say", "a"), "One") == "say:\n  a: One\n  b: Two\n"


def test_a_text_that_two_entries_share_is_left_alone():
    with pytest.raises(InputError, match="share this text"):
        with_text("say: {a: &same Hello, b: *same}", ("say", "b"), "Bye")


def test_a_brand_key_is_added_changed_and_taken_away_among_comments():
    source = (Film().root / "assets" / "brand.yaml").read_text("utf-8")
    added = with_entry(with_entry(source, ["theme"], "dark"), ["colours", "accent"], "#123456")
    changed = with_entry(added, ["theme"], "light")
    assert yaml.safe_load(changed) == {"theme": "light", "colours": {"accent": "#123456"}}
    assert with_entry(with_entry(changed, ["theme"], None), ["colours", "accent"], None) == source


@pytest.mark.parametrize("value", ["#000000", None])
@pytest.mark.parametrize("key", ["accent", "other"])
def test_an_indented_mapping_keeps_its_comments(key, value):
    source = (
        'colours:\n  accent: "#FFF" #ours\n  #why\n  text: "#EEE" # theirs\n# next\nlogo: a.png'
    )
    changed = with_entry(source, ["colours", key], value)
    colours = {"accent": "#FFF", "text": "#EEE", key: value}
    assert yaml.safe_load(changed)["colours"] == {k: v for k, v in colours.items() if v}
    assert all(remark in changed for remark in ("#ours", "#why", "# theirs", "# next"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_change_and_its_undoing_keep_the_bytes_and_another_editors_work(tmp_path, encoding):
    file = tmp_path / "page.yaml"
    file.write_bytes(SOURCE.replace("\n", "\r\n").encode(encoding))
    before = file_changes.read(file).text
    change = Change.between("it", file, before, with_text(before, ("say", "plain"), "Née"))
    change.apply()
    assert "plain: Née " in file.read_text(encoding)
    file.write_bytes(file.read_bytes().decode(encoding).replace("About", "On").encode(encoding))
    change.reversed().apply()
    assert file.read_bytes() == before.replace("About", "On").encode(encoding)


def test_a_change_that_another_editor_has_overtaken_is_refused(tmp_path):
    file = tmp_path / "page.yaml"
    change = Change.between("it", file, SOURCE, with_text(SOURCE, ("say", "plain"), "Mine"))
    file.write_text(theirs := SOURCE.replace("plain: OLD", "plain: Theirs"))
    with pytest.raises(Conflict):
        change.apply()
    assert file.read_text() == theirs
