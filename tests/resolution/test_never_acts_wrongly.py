"""Whatever a user says, we act on what they meant or on nothing."""

from hypothesis import given, note, settings
from hypothesis import strategies as st

from nlg_refexp import Catalog, Conversation
from tests.resolution.sentences import REFERENCES, random_case, request, unknown_word


def cases(*kinds):
    return st.integers(0, 2**32).map(lambda seed: random_case(seed, kinds))


def after_the_offer(scene):
    chat = Conversation(scene.rows())
    return chat, chat.say("I have {item}.", item=scene.offered)


def hearing(case):
    chat, offer = after_the_offer(case.scene)
    note(f"{offer} {case.scene.offered} of {case.scene.rows()}")
    return chat, chat.hear(case.text)


@settings(max_examples=300)
@given(cases(*REFERENCES))
def test_items_are_the_meant_ones_or_none(case):
    _, heard = hearing(case)
    assert sorted(heard.items) in ([], sorted(case.meant))


@given(cases(*REFERENCES, unknown_word, request))
def test_no_item_is_both_taken_and_rejected(case):
    _, heard = hearing(case)
    assert set(heard.items).isdisjoint(heard.to_dict()["rejected"])


@settings(max_examples=150)
@given(cases(unknown_word))
def test_an_unknown_narrowing_word_gets_a_question_that_names_it(case):
    chat, heard = hearing(case)
    assert not heard.items
    assert case.unknown in " ".join(heard.to_dict()["unread"]).split()
    assert case.unknown in chat.ask(heard).text


@settings(max_examples=150)
@given(cases(request))
def test_a_search_finds_nothing_that_the_request_ruled_out(case):
    _, heard = hearing(case)
    read = heard.to_dict()
    found = Catalog(case.scene.rows()).find(read["constraints"])
    assert read["unread"] or all(case.scene.meets(item, case.limits) for item in found)


def test_most_clear_sentences_are_resolved():
    """Always asking would satisfy every property above."""
    clear = [case for seed in range(250) if (case := random_case(seed, REFERENCES)).meant]
    missed = []
    for case in clear:
        chat, _ = after_the_offer(case.scene)
        if set(chat.hear(case.text).items) != case.meant:
            missed.append(case.text)
    assert len(missed) <= 0.2 * len(clear), missed
