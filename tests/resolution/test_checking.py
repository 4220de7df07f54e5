"""Texts that someone else wrote."""

import pytest

from nlg_refexp import Conversation, RefexpError
from nlg_refexp.schema.domain import Domain

SHOP = {
    "cream": {"name": "Oslo Sofa", "type": "sofa", "color": "cream", "material": "linen", "price": "$500", "stock": 3},
    "grey": {
        "name": "Bergen Sofa",
        "type": "sofa",
        "color": "grey",
        "material": "leather",
        "price": "$750",
        "stock": 2,
    },
    "lamp": {"name": "Arc Lamp", "type": "lamp", "color": "black", "material": "steel", "price": "$79.50", "stock": 0},
}
SOFAS = ["cream", "grey"]


@pytest.fixture
def chat():
    return Conversation(SHOP)


@pytest.mark.parametrize(
    ("text", "item"),
    [
        ("I have the Oslo Sofa for $500.", "cream"),
        ("We have a cream linen sofa for just $500!", "cream"),
        ("Great news! The Oslo Sofa is in stock, and it costs $500.", "cream"),
        ("The Bergen Sofa is grey. It is made of leather.", "grey"),
        ("The Oslo Sofa is not leather.", "cream"),
        ("The Oslo Sofa is under $600.", "cream"),
        ("The Oslo Sofa is cheaper than the Bergen Sofa.", "cream"),
        ("The Oslo Sofa costs $500 and the Bergen Sofa costs $750.", SOFAS),
        ("I found two sofas: the Oslo Sofa ($500) and the Bergen Sofa ($750).", SOFAS),
        ("1. Oslo Sofa - $500\n2. Bergen Sofa - $750", SOFAS),
        ("The Oslo Sofa and the Bergen Sofa cost $500 and $750.", SOFAS),
        ("Sorry, the Arc Lamp is not available.", "lamp"),
        ("The **Arc Lamp** is $79.50, and would be a great choice for your home.", "lamp"),
        ("Would you like the Oslo Sofa?", "cream"),
    ],
)
def test_a_true_text_passes(chat, text, item):
    assert chat.check(text, item=item).to_dict() == {"ok": True, "problems": []}


@pytest.mark.parametrize(
    ("text", "item", "problem"),
    [
        ("I have the Oslo Sofa for $450.", "cream", "450"),
        ("The Oslo Sofa is lovely. Yours for only $550!", "cream", "550"),
        ("The Oslo Sofa is just $550.", "cream", "550"),
        ("The Oslo Sofa costs 550.", "cream", "550"),
        ("The Oslo Sofa costs €500.", "cream", "500"),
        ("The Oslo Sofa is $500, down from $900.", "cream", "900"),
        ("The Oslo Sofa is 20% off.", "cream", "20"),
        ("The Oslo Sofa is made of leather.", "cream", "leather"),
        ("The Oslo Sofa is purple.", "cream", "purple"),
        ("The Oslo Sofa is not linen.", "cream", "linen"),
        ("The Oslo Sofa comes in grey.", "cream", "grey"),
        ("I have a grey linen sofa.", "cream", "grey"),
        ("I have the waterproof Oslo Sofa.", "cream", "waterproof"),
        ("The Bergen Sofa is cheaper than the Oslo Sofa.", "grey", "not true of grey"),
        ("The Oslo Sofa costs $750 and the Bergen Sofa costs $500.", SOFAS, "750"),
        ("The Oslo Sofa and the Bergen Sofa cost $500.", SOFAS, "grey"),
        ("The Arc Lamp is in stock.", "lamp", "cannot be had"),
        ("The Oslo Sofa is out of stock.", "cream", "can be had"),
        ("I have the Bergen Sofa.", "cream", "taken for grey"),
        ("I have the Oslo Sofa.", SOFAS, "does not identify grey"),
        ("I have a sofa.", "cream", "does not identify cream"),
        ("It is lovely.", "cream", "does not identify cream"),
        ("The Oslo Sofa ships tomorrow.", "cream", '"ships tomorrow"'),
        ("The Oslo Sofa is free.", "cream", '"free"'),
        ("The Oslo Sofa is half price.", "cream", '"half"'),
        ("The Oslo Sofa is fireproof.", "cream", '"fireproof"'),
        ("The Oslo Sofa comes with a lifetime warranty.", "cream", '"lifetime warranty"'),
        ("The Oslo Sofa is the most expensive.", "cream", '"most expensive"'),
        ("The Oslo Sofa is bigger than the Bergen Sofa.", "cream", "bigger"),
        ("I have ordered the Oslo Sofa for you.", "cream", '"ordered"'),
        ("", "cream", "does not identify cream"),
    ],
)
def test_a_false_or_unclear_text_fails(chat, text, item, problem):
    result = chat.check(text, item=item)
    assert not result.ok and not result
    assert problem in " ".join(result.problems)


def test_a_pronoun_is_judged_in_its_context_and_nothing_is_recorded(chat):
    chat.say("I have {item}.", item="cream")
    before = chat.snapshot()
    assert chat.check("It costs $500.", item="cream").ok
    assert not chat.check("It costs $750.", item="grey").ok
    assert chat.check("I also have the Bergen Sofa.", item="grey").ok
    assert chat.snapshot() == before
    chat.say("I also have {item}.", item="grey")
    chat.say("Would you like {item}?", item=SOFAS)
    assert "could be" in chat.check("The sofa is lovely.", item="cream").problems[0]


def test_a_price_that_has_changed_is_false(chat):
    chat.say("I have {item}.", item="cream")
    chat.update("cream", price="$550")
    assert not chat.check("The Oslo Sofa for $500 is yours.", item="cream").ok
    assert chat.check("The Oslo Sofa costs $550.", item="cream").ok


@pytest.mark.parametrize(
    ("claim", "is_ok"),
    [
        ("is washable", True),
        ("has removable covers", True),
        ("is not washable", False),
        ("is from Acme", False),
        ("has a margin of 58%", False),
    ],
)
def test_only_what_the_shop_publishes_bears_a_claim_out(claim, is_ok):
    extras = {"tags": "washable, modular", "description": "Removable covers.", "supplier": "Acme", "margin": "58%"}
    chat = Conversation(SHOP | {"cream": SHOP["cream"] | extras})
    assert chat.check(f"The Oslo Sofa {claim}.", item="cream").ok == is_ok


def test_the_domains_own_wording_passes():
    domain = {"attributes": {"type": {"role": "head"}, "origin": {"say": "always", "after": "woven in {}"}}}
    chat = Conversation(
        {"rug": {"type": "rug", "origin": "Peru"}}, domain=Domain.model_validate(domain | {"name": "rugs"})
    )
    assert chat.check("I have a rug woven in Peru.", item="rug").ok


def test_an_unknown_item_is_an_error(chat):
    with pytest.raises(RefexpError, match="hammock"):
        chat.check("I have a hammock.", item="hammock")
