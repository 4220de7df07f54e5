import pytest

JACKETS = ["navy-jacket", "wool-jacket", "rain-jacket"]


@pytest.mark.parametrize(
    ("catalog", "messages", "offered"),
    [
        ("shop", "do you have laptops?", []),
        ("shop", "do you have laptops? / a cheaper one", []),
        ("shop", "a necklace under $30", ["bead-necklace"]),
        ("shop", "shirts but not red", ["blue-linen-shirt"]),
        ("shop", "do you have sofas", ["leather-sofa", "cream-sofa", "yellow-sofa"]),
        ("shop", "any jackets?", JACKETS),
        ("shop", "any jackets? / show me more", ["denim-jacket", "quilted-jacket"]),
        ("shop", "any jackets? / show me the rest", ["denim-jacket", "quilted-jacket"]),
        ("shop", "any jackets? / I don't want the first, show me others", ["denim-jacket", "quilted-jacket"]),
        ("shop", "any shirts? / what else do you sell?", JACKETS),
        ("hoodies", "a red hoodie in size S / same again in black", ["alder-black-s"]),
        ("shop", "any jackets? / more / more", []),
        ("shop", "any jackets? / more / any jackets?", JACKETS),
        ("shop", "any jackets? / cheaper", ["denim-jacket"]),
        ("shop", "any jackets? / your cheapest jacket", ["denim-jacket"]),
        ("shop", "any jackets? / the cheapest", ["denim-jacket"]),
        ("shop", "any jackets? / a wool one / a denim one", ["denim-jacket"]),
        ("shop", "any jackets? / a linen one", []),
        ("shop", "jackets under 80 / over 100", ["wool-jacket"]),
        ("shop", "jackets under 80 / any necklaces?", ["gold-necklace", "bead-necklace"]),
        ("shop", "jackets under 80 / what's your most expensive item?", ["leather-sofa"]),
        ("shop", "how much is the Cream Sofa? / do you have a cheaper one?", ["yellow-sofa"]),
        ("shop", "how much is the Yellow Sofa? / do you have a cheaper one?", []),
        ("shop", "do you have the Navy Jacket?", ["navy-jacket"]),
        ("shop", "any jackets? / sort them by price", ["denim-jacket", "rain-jacket", "quilted-jacket"]),
        ("shop", "any necklaces? / any sofas? / go back to the necklaces", ["gold-necklace", "bead-necklace"]),
        ("shop", "do you have a table?", ["bedside-table"]),
        ("hoodies", "hoodies in size M / not black / not red", ["birch-blue-m"]),
        ("hoodies", "a red hoodie / size M / the same in black", ["alder-black-m"]),
        ("hoodies", "a red hoodie in size S / does it come in black?", ["alder-black-s"]),
        ("hoodies", "a red hoodie in size S / in blue", ["birch-blue-s"]),
        ("hoodies", "a red hoodie in size S / the size doesn't matter", ["alder-red-s", "alder-red-m"]),
        ("hoodies", "a green hoodie", []),
        ("laptops", "a laptop with nvidia graphics", ["short", "long"]),
        ("laptops", "a laptop with a GTX 1060", ["long"]),
        ("laptops", "a laptop, 1000 max, must have windows", ["short", "plain"]),
        ("home", "a red t-shirt", ["tee"]),
        ("home", "any hats? / for a man", ["cap"]),
        ("home", "any tables? / only ones that are discounted", []),
        ("hoodies", "hoodies in size S / not Alder", ["birch-black-s", "birch-blue-s"]),
        ("stools", "any stools?", ["bar", "step"]),
        ("home", "apples?", ["apple", "juice"]),
        ("home", "how much are the Sofa Pillows? / anything else in white?", ["couch"]),
        ("hoodies", "hoodies in size S that are not Alder", ["birch-black-s", "birch-blue-s"]),
        ("hoodies", "compare the Alder and the Birch / is the Birch available in blue, size M?", ["birch-blue-m"]),
        ("home", "any food for my dog?", ["dog"]),
        ("home", "any tables? / what's the cheapest thing for pets?", ["cat"]),
        ("hoodies", "a blue hoodie for my son, he wears M", ["birch-blue-m"]),
        ("shop", "how much is the Leather Sofa? / what else is made of leather?", []),
        ("laptops", "any laptops? / must have windows", ["short", "plain"]),
        ("laptops", "any laptops? / the cheapest with nvidia graphics", ["short"]),
        ("shop", "a sofa under $100 / what's the cheapest?", ["yellow-sofa"]),
        ("home", "any cat litter? / something to drink", ["juice"]),
        ("home", "do you have apples?", ["apple", "juice"]),
        ("hoodies", "a Birch hoodie in size S for my son, he hates black", ["birch-blue-s"]),
        ("home", "something in leather / how much is it? / do you have it in red?", []),
        ("home", "any snacks, but not honey", ["bar"]),
        ("hoodies", "a black hoodie, not Alder, in size S", ["birch-black-s"]),
        ("home", "got any beenies", ["beanie"]),
        ("shop", "jackets under 80 / what's the most expensive jacket you've got?", ["wool-jacket"]),
        ("laptops", "a laptop, linux or nvidia geforce mx150", ["short", "long"]),
        ("stools", "any bar stools?", ["bar"]),
        ("stools", "stools, not bar stools", ["step"]),
        ("home", "a wooden table", ["round"]),
        ("home", "any tables? / not metal", ["round"]),
        ("home", "anything for outdoors?", ["side"]),
        ("home", "any chairs?", ["armchair", "chair"]),
        ("home", "a chair for kids", ["chair"]),
        ("home", "any hats?", ["cap", "beanie"]),
        ("home", "any hats? / mens", ["cap"]),
        ("home", "a hat for my wife", ["beanie"]),
        ("home", "what fruit do you have?", ["apple"]),
        ("home", "I need food for my dog", ["dog"]),
        ("home", "do you have a sofa?", ["couch"]),
        ("home", "do you have laptops?", []),
        ("home", "a waterproof table", ["side"]),
        ("home", "a waterproof couch", []),
        ("home", "a nut-free bar", ["bar"]),
        ("home", "a bar without gluten", []),
        ("home", "a bar that is not chewy", []),
        ("home", "a fragile table", []),
        ("home", "something to grate cheese with", []),
        ("home", "what's on sale?", ["pillows"]),
        ("home", "do you have dresses or chairs?", ["armchair", "chair"]),
        ("home", "do you have laptops? / the cheapest one", []),
        ("shop", "any jackets? / that's too expensive", ["denim-jacket"]),
        ("shop", "any sofas? / too pricey for me. Any candles?", ["vanilla-candle"]),
        ("shop", "any jackets? / not the navy one", ["wool-jacket", "rain-jacket", "denim-jacket"]),
        ("shop", "a sofa under $100 / show me", ["yellow-sofa", "cream-sofa", "leather-sofa"]),
        ("shop", "any sofas? / cheaper / leather", ["leather-sofa"]),
        ("shop", "jackets under 80 / what's the most expensive jacket?", ["wool-jacket"]),
        ("shop", "jackets over 65 and under 80", ["rain-jacket"]),
        ("shop", "any jackets? / that's everything, thanks", []),
        ("hoodies", "a hoodie then, blue, size M", ["birch-blue-m"]),
        ("hoodies", "how much is the Birch Hoodie? / black, size S", ["birch-black-s"]),
        ("furniture", "any sofas? / not red", ["blue-sofa"]),
        ("furniture", "any sofas? / do you have a yellow one?", []),
    ],
)
def test_only_what_fits_is_offered(talk, catalog, messages, offered):
    reply = talk(catalog, messages)
    assert (reply.offered, reply.agreed, reply.asks) == (offered, {}, False)


def test_it_says_how_many_more_there_are(talk):
    assert talk("shop", "any jackets?").text.endswith("I have two more.")
    assert talk("shop", "any jackets? / more / more").text == "That is all I have."


def test_each_product_comes_before_a_second_variant(talk):
    assert [item[:5] for item in talk("hoodies", "any hoodies?", offer_limit=2).offered] == ["alder", "birch"]


def test_with_no_match_it_names_what_it_could_relax(talk):
    reply = talk("shop", "a sofa under $100")
    assert reply.text == "Sorry, I have nothing like that. I have three if we leave out the price. Shall I show you?"
    assert talk("shop", "a sofa under $100 / yes").offered == ["yellow-sofa", "cream-sofa", "leather-sofa"]
    assert talk("shop", "a sofa under $100 / no").offered == []
    assert talk("hoodies", "a green hoodie").text.startswith("Sorry, none like that is available now.")


@pytest.mark.parametrize(
    ("messages", "item"),
    [
        ("any jackets? / under 100 / I'll take the second", "rain-jacket"),
        ("any jackets? / more / under 100 / I'll take the last one", "denim-jacket"),
        ("any jackets? / between 65 and 100 / I'll take the first", "navy-jacket"),
        ("any jackets? / under 88 / I'll take the first", "rain-jacket"),
    ],
)
def test_ordinals_count_in_the_latest_offer(talk, messages, item):
    assert talk("shop", messages).agreed == {item: 1}


def test_a_noun_covers_narrower_ones_in_names(talk):
    assert set(talk("clothes", "womens tops", offer_limit=9).offered) == {"white", "top", "blouse"}


def test_only_some_of_the_offer_narrows_it(talk):
    assert talk("clothes", "shirts / only the ones for men").offered == ["blue", "red"]


def test_a_discount_tells_what_is_on_sale(talk):
    assert talk("clothes", "anything on sale?").offered == ["top"]
    assert "12" not in talk("clothes", "denim top / what's the discount percentage?").text


@pytest.mark.parametrize(
    ("catalog", "messages", "offered"),
    [
        ("clothes", "a jacket, 60 dollars tops", {"winter", "rain"}),
        ("hoodies", "what colors does the Alder come in? / got it in XL? / fine, M black", {"alder-black-m"}),
        ("home", "dog food / drinks under $5", {"juice"}),
        ("home", "a cap / I need some fruits but no juice", {"apple"}),
        ("hoodies", "a black Alder in M / same in small / not black or green", {"alder-red-s"}),
        ("bookcases", "a bookcase without doors", {"open"}),
        ("shop", "any jackets? / anything from Oakhouse under $17?", {"vanilla-candle"}),
        ("home", "a warm couch then / yes", {"couch"}),
        ("home", "a red table / anything under $2?", {"apple"}),
        ("home", "a table over $500 / anything in metal?", {"side"}),
        ("clothes", "what's on sale? / just tops", {"top"}),
        ("hoodies", "any hoodies? / he's a medium", {"alder-black-m", "birch-black-m", "alder-red-m"}),
    ],
)
def test_a_search_keeps_what_still_holds(talk, catalog, messages, offered):
    assert set(talk(catalog, messages).offered) == offered
