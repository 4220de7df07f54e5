"""Whenever a snapshot is taken, the conversation goes on as it would have. Where it has forgotten, it asks."""

from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Catalog, Conversation

COLORS = ("red", "blue", "green")
CATALOG = Catalog(
    {
        f"{color}-{kind}": {"type": kind, "color": color, "price": 100 + 50 * place, "owner": "bot", "quantity": pieces}
        for kind, pieces in (("sofa", 1), ("lamp", 1), ("chair", 4))
        for place, color in enumerate(COLORS)
    },
    "furniture",
)
TEXTS = [
    *("I have a yellow sofa for 250", "It costs $180", "oops, my sofa is 275", "my sofa is cheaper", "ok", "no"),
    *("I'll take the sofa", "the first one", "the red one", "how much is it?", "I'll take two of the chairs"),
    *("cancel the blue one", "anything cheaper?", "the one on the left", "both"),
]
ids = st.sampled_from(list(CATALOG))
some_ids = st.lists(ids, min_size=1, max_size=3, unique=True)
steps = st.one_of(
    st.tuples(st.just("hear"), st.sampled_from(TEXTS)),
    st.tuples(st.sampled_from(["say", "confirm", "show"]), some_ids),
    st.tuples(st.just("update"), ids),
)


def do(chat, action, argument):
    if action == "hear":
        heard = chat.hear(argument)
        return heard.to_dict(), chat.ask(heard).text if heard.ambiguous else None, chat.agreed
    if action == "show":
        return chat.show(argument)
    if action == "update":
        return chat.update(argument, price=450)
    return getattr(chat, action)("How about {item}?", item=argument, acts="offer").text


@settings(max_examples=60)
@given(st.lists(steps, max_size=8), st.lists(steps, min_size=1, max_size=5))
def test_a_restored_conversation_goes_on_as_the_live_one(before, after):
    live, restored = Conversation(CATALOG), Conversation(CATALOG)
    for step in before:
        do(live, *step)
    restored.restore(live.snapshot())
    for step in after:
        assert do(restored, *step) == do(live, *step)


@settings(max_examples=15)
@given(
    st.integers(30, 120), st.booleans(), st.sampled_from(["the first one", "number 41", "the last one", "the cheapest"])
)
def test_what_a_snapshot_forgot_is_asked_about(size, is_shown, text):
    catalog = Catalog({f"i{number}": {"type": "lamp", "price": 10 + number} for number in range(size)})
    live, restored = Conversation(catalog), Conversation(catalog)
    if is_shown:
        live.show(list(catalog))
        live.say("Have a look.")
    else:
        live.say("I have {item}.", item=list(catalog))
    restored.restore(live.snapshot())
    heard = restored.hear(text)
    assert heard.ambiguous or heard.items == live.hear(text).items
