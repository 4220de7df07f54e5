import pytest
import yaml

from nlg_refexp import Catalog, Conversation
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.resolution.annotating import annotate
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.storage.resources import DOMAINS

CATALOG = Catalog(DOMAINS / "catalogs" / "furniture.csv")
HOTELS = Catalog(
    {
        "suite": {"name": "Garden Suite", "city": "Munich", "price_per_night": 140},
        "adler": {"name": "Hotel Adler", "city": "Berlin", "price_per_night": 95},
    }
)
RED, BLUE = ("red-sofa",), ("blue-sofa",)


@pytest.fixture
def chat():
    chat = Conversation(CATALOG)
    chat.say("I have {item}.", item=[*RED, *BLUE])
    return chat


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("the blue one", BLUE),
        ("THE SECOND", BLUE),
        ("number 2", BLUE),
        ("the one on the left", RED),
        ("the one all the way to the right", BLUE),
        ("the cheaper one", RED),
        ("the most expensive sofa", BLUE),
        ("both", RED + BLUE),
        ("those two", RED + BLUE),
        ("how much are they", RED + BLUE),
        ("the $300 couch", RED),
        ("the one for 400 dollars", BLUE),
        ("not the red one", BLUE),
        ("not the red one, the blue one", BLUE),
        ("the bleu sofs plz", BLUE),
        ("i like the red one how much is it", RED),
        ("the comfy blue sofa", BLUE),
        ("I'll take a blue one", BLUE),
        ("the yellow rug", ("yellow-rug",)),
        ("can I see the red one from the top", RED),
    ],
)
def test_references(chat, text, items):
    heard = chat.hear(text)
    assert (heard.status, heard.items) == ("resolved", items)


@pytest.mark.parametrize(
    "text",
    ["it seems that you are busy", "is it possible to pay later", "two nights", "that leaves us $100", "got it", ""],
)
def test_no_reference(chat, text):
    heard = chat.hear(text)
    assert (heard.status, heard.references, heard.items) == ("none", (), ())


@pytest.mark.parametrize("text", ["the green sofa", "the third one", "the $999 one"])
def test_nothing_matches(chat, text):
    heard = chat.hear(text)
    assert (heard.status, heard.items) == ("unmatched", ())
    assert "can't find" in chat.ask(heard).text


@pytest.mark.parametrize(
    ("text", "wish"),
    [("do you have a green one?", {"color": "green"}), ("I need two chairs", {"type": "chair", "quantity": 2})],
)
def test_a_wish_is_no_reference(chat, text, wish):
    heard = chat.hear(text)
    assert (heard.status, heard.about, heard.wish) == ("none", (), wish)


def test_attributes_form_and_role(chat):
    first, second = chat.hear("Does the $300 couch match that yellow rug?").references
    assert (first.text, first.says, first.form, first.role) == (
        "the $300 couch",
        ("type", "price"),
        "definite",
        "subject",
    )
    assert (second.says, second.form, second.role) == (("type", "color"), "demonstrative", "object")


def test_the_other_and_implicit_reference(chat):
    chat.hear("the red one")
    assert chat.hear("How much?").about == RED
    assert chat.hear("and the other?").items == BLUE


def test_yours_and_mine():
    items = {owner: {"type": "sofa", "owner": owner} for owner in ("bot", "user")}
    chat = Conversation(items, domain="furniture")
    chat.say("I have {item}.", item="bot")
    assert chat.hear("I have a sofa too").items == ("user",)
    assert chat.hear("I prefer yours").items == ("bot",)


def test_a_pronoun_is_not_its_own_subject():
    chat = Conversation(CATALOG)
    chat.describe("red-sofa")
    assert [reference.items for reference in chat.hear("does the rug match it").references] == [("yellow-rug",), RED]


def test_number_filters_a_pronoun():
    chat = Conversation(CATALOG)
    chat.describe(["yellow-rug", "green-chairs"])
    assert chat.hear("how big is it").items == ("yellow-rug",)


@pytest.mark.parametrize(
    ("text", "items"),
    [("the garden suite", ("suite",)), ("the Adler", ("adler",)), ("the hotel in Munich", ("suite",))],
)
def test_names(text, items):
    chat = Conversation(HOTELS)
    chat.describe(["suite", "adler"])
    assert chat.hear(text).items == items


def test_two_nights_are_not_two_rooms():
    chat = Conversation(HOTELS)
    chat.describe(["suite", "adler"])
    heard = chat.hear("book the Adler for two nights")
    assert (heard.items, heard.utterance.acts) == (("adler",), ("commit",))


@pytest.mark.parametrize(
    ("answer", "status", "items"),
    [
        ("blue", "resolved", BLUE),
        ("the first", "resolved", RED),
        ("$300", "resolved", RED),
        ("both", "resolved", RED + BLUE),
        ("not red", "resolved", BLUE),
        ("yes", "ambiguous", ()),
        ("hmm", "ambiguous", ()),
        ("neither", "unmatched", ()),
    ],
)
def test_a_question_and_its_answer(chat, answer, status, items):
    heard = chat.hear("is the sofa in stock")
    assert (heard.status, heard.items, heard.candidates) == ("ambiguous", (), RED + BLUE)
    assert chat.ask(heard).text == "The red one or the blue one?"
    heard = chat.hear(answer)
    assert (heard.status, heard.items) == (status, items)
    assert chat.failed_questions == (status != "resolved")


def test_yes_answers_a_question_about_one_item():
    chat = Conversation(CATALOG)
    chat.describe("red-sofa")
    assert chat.ask(chat.hear("hello there")).text == "Do you mean the sofa?"
    assert chat.hear("yes").items == RED


def test_many_candidates_are_narrowed_by_an_attribute():
    items = {f"{c}{p}": {"type": "mug", "color": c, "price": f"${p}"} for c in ("red", "blue", "green") for p in (5, 8)}
    chat = Conversation(items)
    assert chat.ask(chat.hear("the mug")).text == "Which color: red, blue or green?"
    assert chat.ask(chat.hear("blue")).text == "A blue mug for $5 or a blue one for $8?"
    assert chat.failed_questions == 0
    assert chat.hear("the cheaper one").items == ("blue5",)


def test_twins_are_asked_about_by_place():
    chat = Conversation({n: {"type": "mug"} for n in "ab"})
    chat.show(["a", "b"])
    assert chat.ask(chat.hear("the mug")).text == "Which one: the first or the second?"
    assert chat.hear("second").items == ("b",)


def test_values_from_the_caller_and_from_this_conversation(chat):
    assert chat.hear("the navy one", attributes={"color": "Blue"}).items == BLUE
    chat.add("pouf", type="pouf", color="teal")
    chat.describe("pouf")
    assert chat.hear("the teal pouf").items == ("pouf",)


@pytest.mark.parametrize(
    ("text", "acts", "goal"),
    [
        ("Let's get the red table.", ("action-directive", "offer"), "table"),
        ("Is the rug wool?", ("info-request",), "optional-item"),
        ("Sounds good.", ("commit",), None),
        ("That's too expensive.", ("reject",), None),
    ],
)
def test_plain_acts_and_goals_are_inferred(text, acts, goal):
    said = Conversation(DOMAINS / "catalogs" / "furniture.csv", domain="furniture").hear(text).utterance
    assert (said.acts, said.goal) == (acts, goal)


def test_the_coconut_excerpt_from_its_text_alone(shared_data):
    labelled = next(read_corpus([shared_data / "coconut-excerpt.yaml"])).dialogue
    bare = Dialogue(utterances=[{"speaker": u.speaker, "text": u.text} for u in labelled.utterances])

    def mentions(dialogue):
        return [(n, m.items, set(m.says)) for n, u in enumerate(dialogue.utterances) for m in u.mentions]

    assert len(mentions(labelled)) == 9
    assert mentions(annotate(bare, Catalog(labelled.items, "furniture"))) == mentions(labelled)


def test_a_transcript_can_be_annotated_replayed_and_trained_on(cli, tmp_path):
    transcript, catalog = tmp_path / "chat.txt", DOMAINS / "catalogs" / "furniture.csv"
    transcript.write_text("Ann: I have a red sofa for $300. And a blue one for $400.\nBo: I'll take the blue sofa.\n")
    draft = yaml.safe_load(cli("annotate", transcript, "--catalog", catalog).out)
    assert [u["mentions"][0]["items"] for u in draft["utterances"]] == [[*RED], [*BLUE], [*BLUE]]
    replayed = cli("replay", transcript, "--catalog", catalog, "--json").lines
    assert [line["items"] for line in replayed] == [[*RED], [*BLUE], [*BLUE]]
    assert cli("resolve", transcript, "--catalog", catalog, "--json").lines[-1]["about"] == [*BLUE]
    assert cli("train", transcript, "--catalog", catalog, "-o", tmp_path / "m.yaml").code == 0
