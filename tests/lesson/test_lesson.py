import html
import re
import shutil
import subprocess
from io import BytesIO

import docx
import numpy as np
import pytest
from PIL import Image
from workshop import frames, tokentrip

from tokentrip.audit.folder import Folder
from tokentrip.cli.main import main
from tokentrip.film_folder import BLANK_FILM, INSTALLED_FILM, Film
from tokentrip.lesson.pages import read_pages
from tokentrip.lesson.questions import read_lesson
from tokentrip.lesson.source import Source

QUESTIONS = "assets/lesson/questions.yaml"


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main(["lesson", *map(str, arguments)])
    return ended.value.code, capsys.readouterr().err


def rows(path):
    """Each paragraph's style and text, in tables too."""
    body = docx.Document(path).element.body
    return [(each.style, each.text) for each in body.xpath(".//w:p") if each.text]


def styled(path, style):
    return [text for name, text in rows(path) if name == style]


@pytest.fixture(scope="module")
def made(taught, tmp_path_factory):
    """From the output folder alone: moved, and with no cache."""
    folder = tmp_path_factory.mktemp("handed on") / "film #1 é"
    shutil.copytree(taught / "out", folder, ignore=shutil.ignore_patterns("cache"))
    done = tokentrip("lesson", folder)
    assert done.returncode == 0, done.stderr
    names = ("worksheet.docx", "answer-key.docx", "quiz.gift")
    assert done.stdout.splitlines() == [f"{folder}/lesson/{name}" for name in names]
    return folder / "lesson"


@pytest.fixture(scope="module")
def prompt(made):
    return Folder(made.parent).facts["chat.prompt"].value.replace("\x07", "‹07›")


def test_both_sheets_ask_what_the_film_shows_in_its_order(made, prompt):
    due = [f"1.\tWhich is “{prompt}”?", "2.\tLong?", "3.\tHow fast?", "4.\tGive two reasons."]
    assert styled(made / "worksheet.docx", "Question") == due
    assert styled(made / "answer-key.docx", "Question") == due


def test_only_the_key_has_the_answers_and_their_sources(made, prompt):
    letters = Folder(made.parent).facts["gauge.letters"].value
    answers = [prompt, f"{letters} letters", "204,000 km/s", "It is light."]
    assert styled(made / "answer-key.docx", "Answer") == answers
    assert "https://example.org/glass" in styled(made / "answer-key.docx", "Source")[0]
    printed = "\n".join(text for _, text in rows(made / "worksheet.docx"))
    assert not any(each in printed for each in (*answers[1:], "Since", "torch"))


def test_no_choice_equals_another(made, prompt):
    tripled = f"{3 * Folder(made.parent).facts['gauge.letters'].value} letters"
    choices = [each.removeprefix("☐\t") for each in styled(made / "worksheet.docx", "Choice")]
    assert sorted(choices) == sorted([prompt, "Neither", tripled])


def test_pictures_and_times_are_the_films_own(made):
    count, speed = Folder(made.parent).beats.beats
    film = list(frames(made.parent / "tour.mp4"))
    ends = [film[beat.first_frame + beat.frames - 1].astype(float) for beat in (count, speed)]

    def beats_shown(name):
        document = docx.Document(made / name)
        links = document.element.xpath("//a:blip/@r:embed")
        for blob in (document.part.related_parts[link].blob for link in links):
            errors = [np.abs(np.asarray(Image.open(BytesIO(blob))) - end).mean() for end in ends]
            assert min(errors) < 1
            yield np.argmin(errors)

    assert list(beats_shown("worksheet.docx")) == [1, 1]
    assert list(beats_shown("answer-key.docx")) == [0, 0, 1, 1]
    times = styled(made / "worksheet.docx", "Time")
    assert times[1].startswith(f"Watch 0:{speed.first_frame // 15:02} to")


def test_another_parser_reads_the_quiz_and_the_prompt_stays_text(made, prompt, parse_gift):
    def text(parsed):
        assert parsed["format"] == "html"
        return html.unescape(re.sub("<[^>]*>", "", parsed["text"].replace("</p>", "\n")))

    echo, length, spare, speed = parse_gift((made / "quiz.gift").read_text("utf-8"))
    assert text(echo["stem"]).splitlines() == [f"Which is “{prompt}”?", prompt]
    assert text(echo["globalFeedback"]) == f"Since {prompt}"
    marks = {text(each["text"]): (each["isCorrect"], each["weight"]) for each in echo["choices"]}
    assert marks.pop(prompt) == (True, None) and list(marks.values()) == [(False, None)] * 2
    assert [each["type"] for each in (length, spare, speed)] == ["Numerical", "MC", "Numerical"]
    assert speed["choices"]["number"] == 204000 and "(km/s)" in text(speed["stem"])


@pytest.mark.skipif(
    not (shutil.which("soffice") and shutil.which("pdftotext")),
    reason="needs LibreOffice and Poppler",
)
def test_either_paper_has_the_same_pages_and_predictions_stand_alone(made, tmp_path, capsys):
    assert run(capsys, made.parent, "--paper", "Letter", "--out", tmp_path / "other")[0] == 0
    shutil.copy(made / "worksheet.docx", tmp_path / "a4.docx")
    shutil.copy(tmp_path / "other/worksheet.docx", tmp_path / "letter.docx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "a4.docx", "letter.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)

    def read(*arguments):
        return subprocess.check_output(["pdftotext", *arguments, "-"], cwd=tmp_path, text=True)

    first, second, _ = read("a4.pdf").split("\f")
    assert "Predict" in first and "Watch" not in first and "Explain" in second
    assert read("letter.pdf").split() == read("a4.pdf").split()
    assert 'width="612.0' in read("-bbox", "letter.pdf")
    assert max(map(float, re.findall(r'yMax="([\d.]+)', read("-bbox", "a4.pdf")))) < 792 - 18


def test_an_edited_sheet_is_left_alone_and_an_untouched_one_is_replaced(own, capsys):
    assert run(capsys, own.out)[0] == run(capsys, own.out)[0] == 0
    assert not (own.out / "lesson-2").exists()
    (own.out / "lesson/worksheet.docx").write_bytes(b"my own")
    code, said = run(capsys, own.out)
    assert code == 0 and "left alone" in said
    assert (own.out / "lesson/worksheet.docx").read_bytes() == b"my own"
    assert styled(own.out / "lesson-2/worksheet.docx", "Title") == ["Light and letters"]


def test_editing_the_lesson_draws_and_measures_nothing_but_reaches_the_folder(own, capsys):
    flags = "--quality", "draft", "--voice", "none", "--no-music", "--scene", "speed"
    assert own.run("render", *flags).returncode == 0
    own.edit(QUESTIONS, "How fast?", "How quick?")
    own.write("assets/lesson/notes.txt", "Mentioned by no code.")
    done = own.run("render", *flags)
    assert done.returncode == 0 and not re.search("Played|Measuring", done.stderr)
    assert run(capsys, own.out)[0] == 0
    asked = styled(own.out / "lesson/worksheet.docx", "Question")
    assert asked == ["1.\tHow quick?", "2.\tGive two reasons."]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("How fast?", "Is it 300 km?", "`300` is a typed number"),
        ('{fibre.speed}", blanks', '{fibre.sped}", blanks', "Did you mean `fibre.speed`?"),
        ("speed: {line: speed.speed", "speed: {line: speed.sped", "Did you mean `speed.speed`?"),
        ("rows: 3", "rws: 3", "there is no key `rws`. Did you mean `rows`?"),
        ("rows: 3", "rows: many", "expected a whole number"),
        ("answer: It is light., ", "", "`answer` is missing"),
        ("gauge.letters < 0", "gauge.letters <", "cannot read"),
        ("gauge.letters * 3", "gauge.letters / 0", "cannot compute"),
        ("Bring a torch.", "Bring a <big>torch.", "no cue <big>"),
        ("blanks: Speed", "page: lamp", "no page lamp.html"),
        ("Light and letters", "Light: and: letters", "put quotes around"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(own, capsys, old, new, problem):
    line = (own.root / QUESTIONS).read_text("utf-8").partition(old)[0].count("\n") + 1
    own.edit(QUESTIONS, old, new)
    code, said = run(capsys, own.out, "--film", own.root)
    assert code == 1 and problem in said and f"{own.root / QUESTIONS}:{line}: " in said
    assert not (own.out / "lesson").exists()


@pytest.mark.parametrize("markup", ["<p>\n{{ lamp }}", "<p>\n{{ title }", "\n{{ ''.__class__ }}"])
def test_so_is_one_in_a_page(own, capsys, markup):
    own.write("assets/lesson/lamp.yaml", "title: Lamp")
    page = own.write("assets/lesson/lamp.html", markup)
    code, said = run(capsys, own.out, "--film", own.root)
    assert code == 1 and f"{page}:2: " in said


def test_a_film_with_no_lesson_is_told_how_to_get_one(small_film, tmp_path, capsys):
    code, said = run(capsys, small_film.out, "--out", tmp_path / "lesson")
    assert code == 2 and "has no lesson" in said and QUESTIONS in said


@pytest.mark.parametrize(("release", "answer"), [("0.1", "the"), ("0.2", "11 ppm")])
def test_an_earlier_releases_folder_gets_the_shipped_lesson(
    old_folders, tmp_path, capsys, release, answer
):
    assert run(capsys, old_folders[release], "--out", tmp_path)[0] == 0
    assert answer in styled(tmp_path / "answer-key.docx", "Answer")
    assert (tmp_path / "wheel.html").exists() == (release == "0.1")


@pytest.mark.parametrize(("root", "release"), [(INSTALLED_FILM, "0.1"), (BLANK_FILM, "0.2")])
def test_a_copy_of_a_shipped_film_has_its_lesson(old_folders, tmp_path, root, release):
    blank = ["--blank"] if root == BLANK_FILM else []
    assert tokentrip("init", tmp_path / "mine", *blank).returncode == 0
    source, folder = Source.of(Film(tmp_path / "mine"), "mine"), Folder(old_folders[release])
    assert source.files.keys() == {path.name for path in (root / "assets/lesson").iterdir()}
    assert read_lesson(folder, source, read_pages(folder, source)).parts
