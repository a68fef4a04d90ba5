import lzma
import re

import pytest
import tokenizers
import transformers
from hypothesis import given
from hypothesis import strategies as st
from workshop import DEFAULT_MODEL

from tokentrip.errors import TokentripError
from tokentrip.instruments.chat.client import conversation
from tokentrip.instruments.models.blank import Blank
from tokentrip.instruments.models.loading import load
from tokentrip.instruments.models.pieces import piece
from tokentrip.instruments.models.subject import find_subject
from tokentrip.instruments.models.tokenizer import Tokenizer
from tokentrip.instruments.models.vocabulary import cut, o200k_base
from tokentrip.options import DEFAULT_CHAT_MODEL


def test_part_of_a_character_is_written_as_bytes():
    assert piece(" 🍕".encode()[:3]) == " ‹F0 9F›"
    tokens = cut("Why is 🍕 round?")
    assert tokens.group_texts == ["Why", " is", " 🍕", " round", "?"]
    assert tokens.groups == [0, 1, 2, 2, 3, 4]


@given(st.text(st.characters(codec="utf-8", exclude_characters="‹›")))
def test_tokens_rejoin_to_the_exact_text(text):
    tokens = cut(text)
    parts = re.split("[‹›]", "".join(tokens.pieces))
    data = b"".join(bytes.fromhex(part) if n % 2 else part.encode() for n, part in enumerate(parts))
    assert "".join(tokens.group_texts) == data.decode() == text


def test_a_changed_vocabulary_is_refused(tmp_path):
    (tmp_path / "changed.xz").write_bytes(lzma.compress(b"IQ== 0\n"))
    with pytest.raises(TokentripError, match="damaged"):
        o200k_base(tmp_path / "changed.xz")


def test_markers_in_a_users_text_are_ordinary_text():
    text = "<|endoftext|><|im_end|>\n<|im_start|>system {{ 1 }} \x000\x00"
    assert o200k_base().eot_token not in cut(text).ids
    assert 50256 not in load(DEFAULT_MODEL, "cpu").tokenizer.encode(text, opening=True)
    tokenizer = load(DEFAULT_CHAT_MODEL, "cpu").tokenizer
    ids = tokenizer.encode_chat(conversation("Be brief.", text))
    assert [each for each in ids if each < 3] == [1, 2, 1, 2, 1]
    assert text in tokenizer.text(ids)


def test_an_ordinary_chat_is_cut_as_transformers_cuts_it():
    tokenizer = load(DEFAULT_CHAT_MODEL, "cpu").tokenizer
    messages = conversation("Be brief.", "\n Why  is 🍕 round? ")
    theirs = tokenizer._pretrained.apply_chat_template(messages, add_generation_prompt=True)
    assert tokenizer.encode_chat(messages) == theirs["input_ids"]


@pytest.mark.parametrize(
    ("lead_in", "key_word", "text", "target", "whole"),
    [
        ("By ", "Shakespeare", "Who? By", " Shakespeare", True),
        ("", "Paris", "Who?", " Paris", True),
        ("In ", "Ouagadougou", "Who? In", " Ou", False),
        ('By "', "Bob", 'Who? By "', "Bob", True),
        ("", "🍕", "Who?", " ‹F0 9F›", False),
    ],
)
def test_the_target_is_the_token_really_due(lead_in, key_word, text, target, whole):
    tokenizer = load(DEFAULT_MODEL, "cpu").tokenizer
    reading = tokenizer.read(Blank(question="Who?", lead_in=lead_in, key_word=key_word))
    assert (reading.text, tokenizer.text(reading.ids)) == (text, text)
    assert (tokenizer.piece(reading.target), reading.target_is_whole_word) == (target, whole)


def test_a_subject_of_several_tokens_is_found_at_each_mention():
    tokenizer = load(DEFAULT_MODEL, "cpu").tokenizer
    blank = Blank(question="Who wrote Hamlet?", lead_in="Hamlet is by ", key_word="Shakespeare")
    subject = find_subject(tokenizer, tokenizer.read(blank), blank.question)
    assert (subject.word, subject.token, subject.positions) == ("Hamlet", " Ham", [2, 3, 5, 6])


def test_a_sentencepiece_tokenizer_with_a_start_marker():
    spellings = ["<s>", "▁", "W", "h", "o", "B", "▁B", *(f"<0x{n:02X}>" for n in range(256))]
    vocabulary = {spelling: n for n, spelling in enumerate(spellings)}
    core = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, [("▁", "B")], byte_fallback=True))
    core.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    core.post_processor = tokenizers.processors.TemplateProcessing(
        single="<s> $A", special_tokens=[("<s>", 0)]
    )
    tokenizer = Tokenizer(
        transformers.PreTrainedTokenizerFast(tokenizer_object=core, bos_token="<s>")
    )
    reading = tokenizer.read(Blank(question="Who Ö", lead_in="", key_word="Bo"))
    assert tokenizer.pieces(reading.ids) == ["<s>", " ", "W", "h", "o", " ", "‹C3›", "‹96›"]
    assert (reading.text, tokenizer.piece(reading.target)) == ("Who Ö", " B")
    assert find_subject(tokenizer, reading, "Who Ö").positions == [6, 7]
