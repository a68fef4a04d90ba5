"""A lesson's own web pages. `NAME.html`, `.yaml`, `.js` and `.css` become one offline file."""

import re
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from tokentrip import yaml_file
from tokentrip.audit.folder import Folder
from tokentrip.errors import FilmError
from tokentrip.facts.fact import Fact
from tokentrip.facts.wording import is_number, shown
from tokentrip.lesson.filling import Filler, LeftOut
from tokentrip.lesson.reading import LessonFile
from tokentrip.lesson.source import Source
from tokentrip.narration.page import typed_text
from tokentrip.unfit_words import UNFIT
from tokentrip.web_page import inlined

_SHELL = Path(__file__).with_name("page.html")
#: A page may come with a stranger's folder.
_JINJA = ImmutableSandboxedEnvironment(autoescape=True, undefined=jinja2.StrictUndefined)


def read_pages(folder: Folder, source: Source) -> dict[str, str]:
    """By name, each page that this film supports."""
    pages = {}
    for name in (each.removesuffix(".html") for each in source.files if each.endswith(".html")):
        with suppress(LeftOut):
            pages[name] = _page(name, folder, source)
    return pages


def _page(name: str, folder: Folder, source: Source) -> str:
    markup = source.files[f"{name}.html"]
    if f"{name}.yaml" not in source.files:
        raise FilmError(f"{markup} needs {name}.yaml beside it, for its words and data.")
    file = LessonFile(source, f"{name}.yaml", ["title"], ["when", "words", "data"])
    title, when = file.text(file.top["title"]), file.condition(file.top.get("when"))
    texts = {key: file.text(node) for key, node in file.entries(file.top.get("words"))}
    ids = {
        key: file.fact_id(typed_text(file.path, node), node)
        for key, node in file.entries(file.top.get("data"))
    }
    file.raise_mistakes()
    filler = Filler(folder, file)
    filler.require(when)
    words = {key: filler.optional(text) for key, text in texts.items()}
    words["title"] = filler.optional(title)
    allowed = _words_of(" ".join([folder.ledger.title, *words.values()]))
    facts = {key: filler.fact(fact_id) for key, fact_id in ids.items()}
    data = {
        "words": words,
        "values": {key: _fit(fact.value, allowed) for key, fact in facts.items()},
        "shown": {key: _fit(_as_shown(fact), allowed) for key, fact in facts.items()},
    }
    script, rules = (_text(source.files.get(f"{name}.{end}")) for end in ("js", "css"))
    own = inlined(script, rules, folder.ledger.theme, folder.ledger.frame)
    shell = _JINJA.from_string(_SHELL.read_text("utf-8"))
    return shell.render(body=_body(markup, words), data=data, **own)


def _text(path: Path | None) -> str:
    """With the line ends that a browser sees, since it checks the hash of that."""
    return yaml_file.decoded(path).text.replace("\r\n", "\n").replace("\r", "\n") if path else ""


def _body(path: Path, words: dict[str, str]) -> str:
    try:
        return _JINJA.from_string(_text(path)).render(words)
    except jinja2.TemplateSyntaxError as error:
        raise FilmError(f"{path}:{error.lineno}: {error.message}") from None
    except (jinja2.TemplateError, TypeError, ArithmeticError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((each.lineno for each in frames if each.filename == "<template>"), 1)
        raise FilmError(f"{path}:{line}: {error}. Its words are in {path.stem}.yaml.") from None


def _as_shown(fact: Fact) -> Any:
    if isinstance(fact.value, list):
        return [_as_shown(item) for item in fact]
    return shown(fact) if isinstance(fact.value, str) or is_number(fact.value) else None


def _fit(value: Any, allowed: set[str]) -> Any:
    """A text with an unfit word becomes null, unless the film's title or the page has it too."""
    if isinstance(value, list):
        return [_fit(item, allowed) for item in value]
    is_unfit = isinstance(value, str) and any(map(UNFIT.fullmatch, _words_of(value) - allowed))
    return None if is_unfit else value


def _words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.casefold()))
