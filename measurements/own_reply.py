"""Lets our chatbot answer unsteered, and finds where its last whole sentence ends."""

from collections.abc import Callable

from _chatbot import INSTRUCTION, TOKEN_LIMIT, local_model

from tokentrip.facts.record import Record, Schema
from tokentrip.instruments import clock
from tokentrip.instruments.chat.client import conversation
from tokentrip.instruments.chat.emphasis import marks_in
from tokentrip.instruments.models import names, thinking
from tokentrip.instruments.models.key_word import key_word
from tokentrip.instruments.models.sentences import sentence_ends
from tokentrip.options import TEXT_LIMIT, Options
from tokentrip.processes import tell

LIBRARIES = ("torch", "transformers", "tokenizers")


class Inputs(Schema):
    prompt: str
    instruction: str
    token_limit: int
    model: names.ModelName
    device: str | None


class OwnReply(Schema):
    text: str
    key_word: str
    #: False if it ran into the limit before it had finished a sentence.
    is_whole: bool
    #: The limit at which a server writes just this text.
    token_limit: int


def inputs(options: Options, record: Callable[[str], Record]) -> Inputs:
    return Inputs(
        prompt=options.prompt,
        instruction=INSTRUCTION,
        token_limit=TOKEN_LIMIT,
        model=names.identify(local_model(options)),
        device=options.device,
    )


def measure(inputs: Inputs, options: Options) -> OwnReply:
    from tokentrip.instruments.models.generation import reply
    from tokentrip.instruments.models.loading import load_chat_model

    model = load_chat_model(local_model(options), options.device)
    prompt = model.tokenizer.encode_chat(conversation(inputs.instruction, inputs.prompt))
    tokens, so_far, written = [], [""], b""
    # On as many threads as the server uses, so that a near tie falls the same way.
    with clock.timing_a_model(model.identity.device):
        for step in reply(model, prompt, inputs.token_limit, None):
            tokens.append(step.token)
            if step.token not in model.end_tokens:
                written += model.tokenizer.bytes_of(step.token)
                so_far.append(written.decode(errors="ignore"))
                tell(so_far[-1])
    if tokens[-1] in model.end_tokens and len(so_far[-1]) <= TEXT_LIMIT:
        return _described(inputs, so_far[-1], True, inputs.token_limit)
    ends = {end for end in sentence_ends(so_far[-1]) if end <= TEXT_LIMIT}
    if whole := [text for text in so_far if len(text.rstrip()) in ends]:
        last = whole[-1].rstrip()
        count = next(n for n, text in enumerate(so_far) if text.startswith(last))
        return _described(inputs, last, True, count)
    return _described(inputs, so_far[-1][: TEXT_LIMIT - 1], False, inputs.token_limit)


def _described(inputs: Inputs, written: str, is_whole: bool, token_limit: int) -> OwnReply:
    """The text as a reader of the chat sees it: without thinking, or the marks of emphasis."""
    span = thinking.answer_in(written)
    marked = written[span.start : span.stop]
    marks = marks_in(marked, is_cut=not is_whole)
    text = "".join(char for n, char in enumerate(marked) if n not in marks).strip()
    start, end = key_word(inputs.prompt, text)
    return OwnReply(
        text=text if is_whole else f"{text}…",
        key_word=text[start:end],
        is_whole=is_whole,
        token_limit=token_limit,
    )


if __name__ == "__main__":
    from tokentrip.cli.main import measure_alone

    measure_alone(__file__)
