from itertools import product

import pytest

from nlg_refexp import Conversation
from nlg_refexp.generation.questions import question_about


def conversation(rows):
    return Conversation({f"i{number}": row for number, row in enumerate(rows)})


def grid(shared, **columns):
    return [shared | dict(zip(columns, values, strict=True)) for values in product(*columns.values())]


@pytest.mark.parametrize(
    ("rows", "text", "attribute"),
    [
        (
            grid({"type": "mug"}, color=["red", "blue", "green"], price=["$5", "$8"]),
            "Which color: red, blue or green?",
            "color",
        ),
        (grid({"name": "Plain Tee"}, size=["small", "medium", "large"]), "Which size: small, medium or large?", "size"),
        (grid({"type": "hotel"}, stars=[4, 2, 3], copy_id=[1, 2]), "How many stars: 2, 3 or 4?", "stars"),
        (
            grid({"type": "hotel"}, has_parking=["yes", "no"], copy_id=[1, 2]),
            "With or without parking?",
            "has_parking",
        ),
        (
            grid({"type": "lamp"}, price=[f"${n}" for n in range(10, 310)]),
            "At what price? They range from $10 to $309.",
            "price",
        ),
        (
            grid({"type": "train"}, destination=["Ely", "York", "Hull", "Bath", "Leeds", "Derby"], copy_id=[1, 2]),
            "Where to: Ely, York, Hull or somewhere else?",
            "destination",
        ),
        (grid({"type": "mug"}, supplier=["Acme", "Bolt"]), "Which one: the first or the second?", None),
        (grid({"type": "mug"}, supplier=list("abcdef")), "Which one do you mean?", None),
    ],
)
def test_a_question_asks_about_what_splits_the_candidates(rows, text, attribute):
    chat = conversation(rows)
    question = question_about(chat.state, list(chat.catalog))
    assert question.template.format(**question.texts or {}) == text
    assert (question.attribute, question.asks, question.items) == (attribute, tuple(chat.catalog), ())


def test_a_few_items_that_have_come_up_are_described():
    chat = conversation(grid({"type": "sofa"}, color=["red", "blue"]))
    chat.describe(["i0", "i1"])
    assert question_about(chat.state, ["i0", "i1"])[:3] == ("{item}?", ("i0", "i1"), ("i0", "i1"))
    assert question_about(chat.state, ["i1"]).template == "Do you mean {item}?"


def test_an_attribute_that_some_candidates_lack_is_not_preferred():
    hotels = grid({"type": "hotel"}, stars=[2, 3, 4])
    chat = conversation(hotels + grid({"type": "restaurant"}, cuisine=["Thai", "Greek", "Indian"]))
    assert question_about(chat.state, list(chat.catalog)).attribute == "type"


def test_hundreds_of_names_are_not_asked_about_nor_brought_into_the_conversation():
    chat = conversation({"name": f"Model {n}", "color": ["red", "blue"][n % 2]} for n in range(500))
    assert question_about(chat.state, list(chat.catalog)).attribute == "color"
    assert not chat.state.entities.by_id
