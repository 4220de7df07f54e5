"""Properties over random catalogues, rules and dialogues, checked against a plain model of the listener."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Conversation
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.schema.dialogue import FORMS

COLUMNS = {
    "furniture": {
        "type": ["sofa", "chair", "rug"],
        "color": ["red", "blue"],
        "price": [80, 150],
        "owner": ["bot", "user"],
        "quantity": [1, 1, 1, 2, 4],
    },
    "showroom": {
        "type": ["sofa", "dining table", "coffee table"],
        "color": ["black", "white", ["black", "white"]],
        "style": ["modern", "rustic", None],
    },
    "shoes": {
        "category": ["boots", "sneakers", "backpack"],
        "brand": ["Altra", "New Balance"],
        "colour": ["black", "light blue", "blue"],
        "size": [9, 10.5, None],
        "price": ["€80", "€1,200.50"],
        "waterproof": ["yes", "no"],
    },
    "hotels": {
        "name": ["Garden Suite", "The Ritz", "Luigi's Loft"],
        "city": ["Paris", "New York"],
        "price_per_night": [140, 95],
        "has_balcony": ["yes", "no"],
    },
    "slots": {"time": ["19:30", "08:00", "11 am"], "day": ["Monday", "Friday"], "seats": [2, 8]},
}
ACTS = [(), (), ("option",), ("directive", "offer"), ("commit",), ("reject",)]
seeds = st.integers(0, 2**32)


class Whimsical:
    """Rules that say anything at all."""

    def __init__(self, chance):
        self.chance = chance

    def choose(self, referent, *, pronouns=True):
        says = frozenset(name for name in referent.state.domain.attributes if self.chance.random() < 0.3)
        form = self.chance.choice([form for form in FORMS if pronouns or form not in ("pronoun", "implicit")])
        return Choice(frozenset() if form in ("pronoun", "implicit") else says, form, ("whim",))


def random_conversation(kind, chance):
    items = {
        f"i{n}": {name: chance.choice(values) for name, values in COLUMNS[kind].items()}
        for n in range(chance.randint(2, 7))
    }
    domain = kind if kind in ("furniture", "showroom") else None
    selector = Whimsical(chance) if chance.random() < 0.7 else None
    return Conversation(items, domain=domain, selector=selector, focus=chance.choice(["goals", "recency", "centering"]))


def random_moves(chat, chance):
    """Plays a dialogue, and yields just before each thing that the bot is to describe."""
    ids = list(chat.catalog)
    for _ in range(14):
        roll, items = chance.random(), chance.sample(ids, chance.choice([1, 1, 1, 2]))
        goal = chance.choice([None, None, *chat.domain.goals])
        if roll < 0.1:
            chat.observe({"shows": {item: {} for item in chance.sample(ids, chance.randint(0, min(3, len(ids))))}})
        elif roll < 0.25:
            says = [name for name in chat.catalog[items[0]] if chance.random() < 0.6]
            mention = {"items": items[:1], "says": says, "form": "definite"}
            chat.observe({"goal": goal, "acts": chance.choice(ACTS), "mentions": [mention]})
        elif roll < 0.3:
            chat.observe({"text": "Hmm."})
        else:
            yield items, {"acts": chance.choice(ACTS), "goal": goal}


def as_set(value):
    return set(value) if isinstance(value, list) else {value}


def fits(other, item, says):
    """A "light blue" thing is also "blue"."""
    true_of = {name: as_set(value) | {str(value).split()[-1]} for name, value in other.items()}
    return all(as_set(item[name]) <= true_of.get(name, set()) for name in says)


@pytest.mark.parametrize("kind", COLUMNS)
@settings(max_examples=120)
@given(seed=seeds)
def test_a_description_is_true_and_identifies_or_says_that_it_cannot(kind, seed):
    chance = random.Random(seed)
    chat = random_conversation(kind, chance)
    catalog, state = chat.catalog, chat.state
    for items, options in random_moves(chat, chance):
        target, item = items[0], catalog[items[0]]
        displayed = set(state.entities.ids(state.display.members))
        mentioned, live = (set(state.entities.ids(s)) for s in (state.entities.mentioned, state.agreement.live))
        latest = set(state.entities.ids(state.salience.last_mentioned))
        if options["goal"] or chat.domain.goals:
            state.take_up(options["goal"] or state.goal_served([state.entities[target]]))
        in_view = set(state.entities.ids(state.in_focus)) | displayed
        distractors = (in_view | live | (set() if target in in_view else mentioned)) - {target}

        said = chat.describe(target, **options)

        assert set(said.says) <= item.keys()
        if not said.says and said.text in ("it", "them", "this one", "that one", "these ones", "those ones"):
            assert latest == {target} or displayed == {target}
            continue
        rivals = {other for other in distractors if fits(catalog[other], item, said.says)}
        if rivals:
            assert said.text.startswith(("one of ", "another ", "more ")), said.text
            assert rivals <= set(said.ambiguous_with)
            assert all(fits(catalog[other], item, set(item) & set(chat.domain.sayable)) for other in rivals)


@pytest.mark.parametrize("kind", COLUMNS)
@settings(max_examples=120)
@given(seed=seeds)
def test_our_own_reader_maps_each_phrase_back_to_its_items(kind, seed):
    chance = random.Random(seed)
    chat = random_conversation(kind, chance)
    for items, options in random_moves(chat, chance):
        listener = Conversation(chat.catalog, speaker="user", listener="bot", focus=chat._focus)
        listener.restore(chat.snapshot())
        known = set(chat.state.entities.ids(chat.state.entities.introduced))
        said = chat.say("Consider {item}." if set(items) <= known else "Here is {item}.", item=items, **options)
        listener.state.turns.address("user")
        heard = listener.hear(said.text, acts=options["acts"], goal=said.utterance.goal, introduces=True)

        possible = {item for reference in heard.references for item in (*reference.items, *reference.candidates)}
        if set(items) <= known and not said.ambiguous:
            assert (heard.status, set(heard.items)) == ("resolved", set(items)), said.text
        elif set(items) <= known or not isinstance(chat.selector, Whimsical):
            # A new item can have a double in the catalogue, which no listener could know of.
            assert set(items) <= possible or heard.ambiguous or _doubles(chat, heard.about, items), said.text


def _doubles(chat, found, meant):
    return sorted(str(chat.catalog[i]) for i in found) == sorted(str(chat.catalog[i]) for i in meant)


@pytest.mark.parametrize("kind", ["furniture", "shoes", "hotels"])
@settings(max_examples=40)
@given(seed=seeds)
def test_a_confirmation_has_the_current_price(kind, seed):
    chance = random.Random(seed)
    chat = random_conversation(kind, chance)
    price = chat.domain.by_role["money"]
    for items, options in random_moves(chat, chance):
        chat.describe(items[0], **options)
        amount = chance.randint(200, 999)
        chat.update(items[0], {price: amount})
        said = chat.confirm("Book {item}?", item=items[0])
        assert str(amount) in said.text
        assert said.descriptions[0].form != "pronoun"


@pytest.mark.parametrize("kind", COLUMNS)
@settings(max_examples=30)
@given(seed=seeds)
def test_a_restored_snapshot_gives_the_same_words(kind, seed):
    chance = random.Random(seed)
    chat = Conversation(random_conversation(kind, chance).catalog)
    for items, options in random_moves(chat, chance):
        copy = Conversation(chat.catalog)
        copy.restore(chat.snapshot())
        assert copy.snapshot() == chat.snapshot()
        assert copy.describe(items, **options).text == chat.describe(items, **options).text
