"""Properties over random catalogues, rules and dialogues, checked against a plain model of the listener."""

import random
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Catalog, Conversation
from nlg_refexp.english.wording.values import bare
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.meaning.values import Money, parts_of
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
    "plans": {
        "type": ["plan", "pass"],
        "price": ["$10", "€10", "$10 per month", "€10 per month", "$10 per year", "$300"],
    },
    "lollies": {
        "type": ["lolly", "candle"],
        "color": ["orange", "lime", "red", None],
        "flavor": ["orange", "lime", None],
        "pattern": ["orange", None, None],
        "price": ["$2", "free"],
    },
    "variants": {
        "name": ["Plain Tee", "Plain Tee", "Plain Tee", "BILLY"],
        "type": ["shirt"],
        "size": ["small", "medium", "large"],
        "color": ["red", "blue"],
        "price": ["$20", "$20", "$25"],
    },
}
REAL_FILES = [
    *(f"catalogs/{name}.json" for name in ("hotels", "knowledge-base", "products", "restaurants")),
    *(f"catalogs/{name}.csv" for name in ("ikea", "laptops", "magento-variants", "woocommerce")),
    *(f"catalogs/shopify-{name}.csv" for name in ("apparel", "variants")),
    *(f"multiwoz/{name}.csv" for name in ("trains", "venues")),
]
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


@pytest.fixture(scope="module", params=[*COLUMNS, *REAL_FILES])
def kind(request):
    """The name of some columns to draw from, or a real catalogue."""
    if request.param in COLUMNS:
        return request.param
    return Catalog(request.getfixturevalue("shared_data") / request.param)


def random_catalog(kind, chance):
    if isinstance(kind, Catalog):
        return kind
    items = {
        f"i{n}": {name: chance.choice(values) for name, values in COLUMNS[kind].items()}
        for n in range(chance.randint(2, 7))
    }
    return Catalog(items, kind if kind in ("furniture", "showroom") else None)


def random_conversation(kind, chance):
    catalog = random_catalog(kind, chance)
    selector = Whimsical(chance) if chance.random() < 0.7 else None
    return Conversation(catalog, selector=selector, focus=chance.choice(["goals", "recency", "centering"]))


def neighbours(catalog, chance):
    """A few items in a row, since in a real file those are the most alike."""
    start = chance.randrange(max(len(catalog) - 6, 1))
    return list(catalog)[start : start + 7]


def random_moves(chat, chance):
    """Plays a dialogue, and yields just before each thing that the bot is to describe."""
    ids = neighbours(chat.catalog, chance)
    for _ in range(14):
        roll, items = chance.random(), chance.sample(ids, chance.choice([1, 1, 1, 2]))
        goal = chance.choice([None, None, *chat.domain.goals])
        if roll < 0.1:
            chat.observe({"shows": {item: {} for item in chance.sample(ids, chance.randint(0, min(3, len(ids))))}})
        elif roll < 0.25:
            says = [name for name in chat.domain.sayable if name in chat.catalog[items[0]] and chance.random() < 0.6]
            mention = {"items": items[:1], "says": says, "form": "definite"}
            chat.observe({"goal": goal, "acts": chance.choice(ACTS), "mentions": [mention]})
        elif roll < 0.3:
            chat.observe({"text": "Hmm."})
        else:
            yield items, {"acts": chance.choice(ACTS), "goal": goal}


def as_set(value):
    return {part.casefold() if isinstance(part, str) else part for part in parts_of(value)}


def vaguer(value):
    """A "light blue" thing is also "blue", and one for "$10 a month" is also "for $10"."""
    if isinstance(value, Money):
        return {Money(value.amount, value.currency), Money(value.amount)}
    return {str(value).casefold().split(maxsplit=n)[-1] for n in range(5)}


def fits(domain, other, item, says):
    has_kinds = [
        name for name, a in domain.attributes.items() if a.role in ("head", "modifier", "money") and not a.proper
    ]
    true_of = {name: as_set(value) | (vaguer(value) if name in has_kinds else set()) for name, value in other.items()}
    return all(as_set(item[name]) <= true_of.get(name, set()) for name in says)


@settings(max_examples=60)
@given(seed=seeds)
def test_a_description_is_true_and_identifies_or_says_that_it_cannot(kind, seed):
    chance = random.Random(seed)
    chat = random_conversation(kind, chance)
    catalog, state, domain = chat.catalog.typed, chat.state, chat.domain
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
        rivals = {other for other in distractors if fits(domain, catalog[other], item, said.says)}
        if rivals:
            assert said.text.startswith(("one of ", "another ", "more ")), said.text
            assert rivals <= set(said.ambiguous_with)
            assert all(fits(domain, catalog[other], item, set(item) & set(chat.domain.sayable)) for other in rivals)


def test_our_own_reader_maps_each_phrase_back_to_its_items(kind):
    # Hypothesis draws on the constants in our source, so its examples would change with every edit.
    for seed in range(40):
        read_back(kind, seed)


def read_back(kind, seed):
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


@settings(max_examples=20)
@given(seed=seeds)
def test_two_items_get_the_same_words_only_if_that_is_flagged(kind, seed):
    chance = random.Random(seed)
    chat = Conversation(random_catalog(kind, chance))
    ids = neighbours(chat.catalog, chance)
    chat.describe(ids)
    chat.describe(chance.choice(ids))
    snapshot, by_words = chat.snapshot(), {}
    for item in ids:
        chat.restore(snapshot)
        said = chat.describe(item, pronouns=False)
        by_words.setdefault(said.text.casefold(), []).append(said)
    for alike in by_words.values():
        assert len(alike) == 1 or all(said.ambiguous for said in alike), alike[0].text


@settings(max_examples=20)
@given(seed=seeds)
def test_each_phrase_of_a_list_states_only_what_its_items_have(kind, seed):
    chance = random.Random(seed)
    chat = Conversation(random_catalog(kind, chance))
    ids, domain = neighbours(chat.catalog, chance), chat.domain
    said = chat.describe(ids)
    assert list(said.items) == ids
    assert " a one " not in f" {said.text}"
    for part in said.parts or [said]:
        items = [chat.catalog.typed[item] for item in part.items]
        values = {name: {item[name] for item in items} for name in part.says}
        for name in set(domain.with_role("money")) & values.keys():
            [price] = values[name]
            assert bare(domain.attributes[name], price) in part.text
        # Every combination of the choices that it offers is one of its items.
        assert len({tuple(item[name] for name in part.says) for item in items}) == prod(map(len, values.values()))


@pytest.mark.parametrize("columns", ["furniture", "shoes", "hotels", "plans", "variants"])
@settings(max_examples=40)
@given(seed=seeds)
def test_a_confirmation_has_the_current_price(columns, seed):
    chance = random.Random(seed)
    chat = random_conversation(columns, chance)
    price = chat.domain.by_role["money"]
    for items, options in random_moves(chat, chance):
        chat.describe(items[0], **options)
        amount = chance.randint(200, 999)
        chat.update(items[0], {price: amount})
        said = chat.confirm("Book {item}?", item=items[0])
        assert str(amount) in said.text
        assert said.descriptions[0].form != "pronoun"


@settings(max_examples=15)
@given(seed=seeds)
def test_a_restored_snapshot_gives_the_same_words(kind, seed):
    chance = random.Random(seed)
    chat = Conversation(random_catalog(kind, chance))
    for items, options in random_moves(chat, chance):
        copy = Conversation(chat.catalog)
        copy.restore(chat.snapshot())
        assert copy.snapshot() == chat.snapshot()
        assert copy.describe(items, **options).text == chat.describe(items, **options).text
