"""Decides whether text that a model wrote by chance is fit to show. It errs on the safe side."""

import regex

from tokentrip.instruments.models.words import SMALL_WORDS
from tokentrip.unfit_words import UNFIT

#: For a record to state.
RULE = (
    "A sample is passed over at its first word that may be a name or an insult: one with a capital "
    "letter, unless it is a small word such as 'The'; a web address or a handle; one in a script "
    "other than Latin, which this rule cannot judge; or one on a list of coarse, sexual, violent "
    "and hateful words and well-known names. Words of the question and its answer are allowed."
)
_WORD = regex.compile(r"‹[0-9A-F ]+›|[@#]\w+|\w+(?:\.\p{L}{2,}|://)+|[\p{L}\p{M}]+")
_PLAIN = regex.compile(r"[\p{Latin}&&\p{Ll}]+", regex.V1)


def fit_length(text: str, allowed: str = "") -> int:
    """How many characters come before the first word that `RULE` objects to.

    `allowed` is text that the film shows anyway, such as the question and its answer.
    """
    known = {word.casefold() for word in _WORD.findall(allowed)} | SMALL_WORDS
    for found in _WORD.finditer(text):
        word = found[0]
        is_known = word.casefold() in known and (word in allowed or word[1:] == word[1:].lower())
        if not is_known and (not _PLAIN.fullmatch(word) or UNFIT.fullmatch(word)):
            return found.start()
    return len(text)


def is_fit(text: str, allowed: str = "") -> bool:
    return fit_length(text, allowed) == len(text)
