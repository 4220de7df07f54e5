"""What is said of goods from small shops' files."""

import pytest

from nlg_refexp import Conversation

SHOPIFY = "Handle,Title,Option1 Name,Option1 Value,Variant Price\n"
LABELS = "name,short_description,price\n"
LAPTOPS = """name,type,brand,cpu,gpu,weight,price
Aero 5,laptop,Zenta,Core i5,Iris 640,1.3kg,$900
Aero 5,laptop,Zenta,Core i7,Radeon 455,1.8kg,$1200
"""
TEES = "name,color,size,price\nPlain Tee,red,S,$9\nPlain Tee,blue,S,$9\nPlain Tee,red,M,$9\n"


@pytest.fixture
def chat(tmp_path):
    def opened(text):
        (tmp_path / "items.csv").write_text(text, encoding="utf-8")
        return Conversation(tmp_path / "items.csv")

    return opened


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LABELS + "OSLO,Table and 6 chairs,$90", "the OSLO table with 6 chairs for $90"),
        (LABELS + "OSLO,Rail/hooks,$9", "the OSLO rail/hook for $9"),
        (LABELS + "OSLO,2 sections,$9\nA,Bed,$9\nB,Cot,$9", "the OSLO set with 2 sections for $9"),
        ("type,bedrooms,rent\nStudio,0,$800 pcm", "a studio for $800 a month"),
        ("item,size,price\nCheesecake,Slice,$4", "a slice of cheesecake for $4"),
        ("type,brand\nOLED TV,Zenta", "a Zenta OLED TV"),
        ("name,price\nWren Cottage,$500", "Wren Cottage for $500"),
        ("make,model,year,colour,mileage\nKia,Rio,2019,Red,500", "a red 2019 Kia Rio"),
        (LAPTOPS, "the Zenta Aero 5 laptop for $900"),
        (SHOPIFY + "g,Gift Card,Denominations,$10.00,$10\ng,,,$20.00,$20", "the $10 Gift Card for $10"),
        (SHOPIFY + "c,House Coffee,Weight,250g,$8\nc,,,1kg,$25", "the 250g House Coffee for $8"),
        (SHOPIFY + "j,Slim Jeans,Waist,30,$40\nj,,,32,$40", "the Slim Jeans in waist size 30 for $40"),
    ],
)
def test_first_mentions(chat, text, words):
    talk = chat(text)
    assert talk.describe(next(iter(talk.catalog))).text == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LABELS + "OSLO,Table and 6 chairs,$90", "the OSLO table with 6 chairs for $90"),
        ("name;vintage;volume;price\nRioja;2019;0,75 l;9 €", "the 2019 0.75 l Rioja for €9"),
        ("name,color,size,price\nRed Cap,red,One Size,$5", "the Red Cap for $5"),
        ("name,bedrooms,price\nThe Old Mill,3,$800", "The Old Mill for $800"),
        ("name,scent,size,price\nJar Candle,fig,large,$5", "the large fig Jar Candle for $5"),
        (LAPTOPS, "the Zenta Aero 5 laptop with a Core i5 CPU for $900"),
        ("make,model,fuel,gearbox,colour,mileage\nKia,Rio,Petrol,Manual,Red,", "the red manual petrol Kia Rio"),
        ("airline,stops,arrives\nKLM,0,11:10 am", "the KLM flight arriving at 11:10 am with no stops"),
    ],
)
def test_confirmations(chat, text, words):
    talk = chat(text)
    item = next(iter(talk.catalog))
    talk.describe(item)
    assert talk.describe(item, acts="confirm").text == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "name,condition,price\nNova Phone,refurbished,$300\nNova Phone,new,$500",
            "the refurbished Nova Phone for $300 and the new one for $500",
        ),
        (
            SHOPIFY + "c,Fig Candle,Size,Small,$8\nc,,,Large,$12",
            "the small Fig Candle for $8 and the large one for $12",
        ),
        ("item,size,price\nWine,Glass,$6\nWine,Bottle,$20", "a glass of wine for $6 and a bottle of wine for $20"),
        ("make,model,year,mileage\nKia,Rio,2019,5\nKia,Rio,2020,5", "a 2019 Kia Rio and a 2020 Kia Rio"),
    ],
)
def test_lists(chat, text, words):
    talk = chat(text)
    assert talk.describe(list(talk.catalog)).text == words


def test_a_question_says_a_name_once(chat):
    talk = chat(TEES)
    talk.describe(list(talk.catalog))
    question = talk.ask(talk.hear("the tee"))
    assert question.text == "The red Plain Tee in size S, the blue one or the one in size M?"
    assert talk.hear("the blue one").items == ("plain-tee-blue-s",)
