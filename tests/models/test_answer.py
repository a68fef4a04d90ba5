"""Which answers count as right, and where one that was cut off ends."""

import pytest
import yaml

from tokentrip.errors import InputError
from tokentrip.film_folder import Film
from tokentrip.instruments.models.agreement import agrees, agrees_in_full, is_same_question
from tokentrip.instruments.models.sentences import sentence_ends

SUM = "What is 17 times 23?"


def values(facts, *names):
    return [facts[name].value for name in names]


def test_the_school_list_has_forty_questions_and_the_default_one():
    listed = yaml.safe_load((Film().root / "assets" / "prompts" / "school.yaml").read_bytes())
    assert len(listed) == 40
    assert any(is_same_question(each, "what is the capital of france") for each in listed)


@pytest.mark.parametrize(
    ("question", "reply", "accepted", "is_right"),
    [
        ("Who was the first Tudor king?", "It was Henry VII.", "Henry VII", True),
        ("Who was the first Tudor king?", "It was Henry VIII.", "Henry VII", False),
        ("How many legs has a spider?", "A spider has eight legs.", "8", True),
        ("How many legs has a spider?", "A spider has twenty-eight legs.", "8", False),
        ("What is 7 times 8?", "7 times 8 is 56.5.", "56", False),
        ("What is 7 times 8?", "7 times 8 is not 56.", "56", False),
        ("What is the largest planet?", "Saturn is the largest, then Jupiter.", "Jupiter", False),
    ],
)
def test_a_reply_must_give_the_answer_and_not_only_mention_it(question, reply, accepted, is_right):
    assert agrees(question, reply, [accepted]) == is_right


def test_the_list_does_not_vouch_for_what_a_reply_adds():
    question, plain = "What is the largest planet?", "The largest planet is Jupiter"
    assert agrees_in_full(question, f"{plain}.", ["Jupiter"])
    assert not agrees_in_full(question, f"{plain}, which is made of iron.", ["Jupiter"])


@pytest.mark.parametrize(
    ("whole", "rest"),
    [
        ("It tilts. It turns!", " And so the"),
        ('He said "no."', " Then Dr. J. Smith and"),
        ("There are two.", " They are:\n1. Heat\n2."),
        ("", "It is about 3."),
        ("", "Fruit, e.g. apples, pears etc. and"),
        ("光が散乱する。", "そして"),
        ("It was in 1485.", " He"),
    ],
)
def test_the_last_whole_sentence(whole, rest):
    assert [0, *sentence_ends(whole + rest)][-1] == len(whole)


@pytest.mark.slow
def test_only_a_listed_or_accepted_answer_is_confirmed(measure):
    facts, _ = measure("answer_check")
    assert values(facts, "answer.confirmed", "answer.differs") == [True, False]
    facts, _ = measure("answer_check", prompt=SUM, confirm="It is 391.")
    assert values(facts, "answer.confirmed", "answer.own") == [False, facts["chat.answer"].value]
    facts, _ = measure("answer_check", prompt=SUM, confirm=facts["chat.answer"].value)
    assert values(facts, "answer.confirmed", "chat.steered") == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize(("word", "differs"), [("391", True), ("341", False)])
def test_a_given_answer_is_set_beside_the_chatbots_own(measure, word, differs):
    facts, _ = measure(
        "answer_check", prompt=SUM, answer=f"That makes {word} in all.", key_word=word
    )
    assert values(facts, "answer.confirmed", "answer.own_key_word") == [True, "341"]
    assert facts["answer.differs"].value == differs


@pytest.mark.slow
def test_every_record_ends_a_long_answer_at_the_same_sentence(measure):
    facts, _ = measure("tokens", "decoding", prompt="Why are there seasons?")
    answer = facts["chat.answer"].value
    assert values(facts, "chat.reached_limit", "decoding.stopped") == [True, False]
    assert answer.endswith(".")
    assert values(facts, "answer.own", "decoding.answer") == [answer, answer]
    for pieces in values(facts, "chat.pieces", "decoding.pieces", "tokens.answer_pieces"):
        assert "".join(pieces) == answer


def test_a_chatbot_that_finishes_no_sentence_needs_an_answer(measure, tiny):
    babbler = str(tiny())
    with pytest.raises(InputError, match=r"finished no sentence.*--answer"):
        measure("chat", chat_model=babbler)
    facts, _ = measure("answer_check", chat_model=babbler, answer="It is [Paris].")
    assert values(facts, "answer.own_is_whole", "answer.differs") == [False, True]
    with pytest.raises(InputError, match="--key-word `Par` is not a word of the answer"):
        measure("answer_check", chat_model=babbler, answer="It is Paris.", key_word="Par")
