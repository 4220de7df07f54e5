"""Whatever a file holds, only RefexpError comes out: when it is read, and when what was read is used."""

import base64
import copy
import csv
import io
import json
import os
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Catalog, Conversation, RefexpError, load_domain
from nlg_refexp.corpus import replaying
from nlg_refexp.corpus.conllu import read_documents
from nlg_refexp.corpus.scenario import scenarios
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.model_files import domain_data, load_model, model_for, pronoun_weights, selector_for
from nlg_refexp.resolution.annotating import annotate
from nlg_refexp.resolution.pronouns.resolver import resolve_pronouns
from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import DOMAINS

fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")))

ITEMS = {
    "a": {"type": "sofa", "color": "red", "price": 300, "owner": "bot", "quantity": 1},
    "b": {"type": "chair", "color": ["black", "white"], "price": "$50.25", "owner": "user", "quantity": 4},
    "c": {"type": "sofa", "color": "blue", "price": 250},
}
DIALOGUE = {
    "id": "d",
    "domain": "furniture",
    "items": ITEMS,
    "segments": [[1, 1], 1],
    "utterances": [
        {
            "speaker": "bot",
            "text": "I have a red sofa.",
            "goal": "sofa",
            "acts": ["offer"],
            "start": 0,
            "shows": {"a": {}, "c": {"color": "green"}},
            "mentions": [{"items": ["a"], "says": ["type", "color"], "form": "indefinite", "role": "object"}],
        },
        {
            "speaker": "user",
            "text": "Two of my chairs?",
            "updates": {"b": {"price": 40}},
            "constraints": {"color-match": "implicit"},
            "mentions": [{"items": ["b", "c"], "says": ["owner"], "relation": "subset"}],
        },
        {"speaker": "bot", "text": "It is.", "asks": ["a", "c"], "mentions": [{"items": "a", "form": "pronoun"}]},
    ],
}
DOMAIN = documents.read_document(DOMAINS / "furniture.yaml")
MODEL = {
    "format": 1,
    "domain": DOMAIN | {"name": "mine"},
    "focus": "goals",
    "attributes": [{"if": ["number-prev-mentions <= 0"], "say": ["color"], "if_needed": ["price"]}, {"say": []}],
    "forms": [{"if": ["sole-center = yes"], "form": "pronoun", "coverage": 3, "precision": 0.5}, {"form": "definite"}],
    "resolution": {},
}
TRANSCRIPT = "[10:02] Ann: I have a red sofa for $300.\nBo: Is it the cheaper one?\nAnn: No, two of the chairs are.\n"
CHAT = "3/4/27, 9:02 PM - Ann: A red sofa.\nNote: used\n3/4/27, 9:03 PM - +44 7700 900123: That one?\n"
HEADED = "Ann  10:02 AM\nA red sofa.\n\n[10:03] Park, Bo\nThat one?\nAnn\n10:04\nYes.\n"
VTT = "WEBVTT\n\nid\n00:01.000 --> 00:02.000 line:0\n<v Ann>A red\nsofa.</v>\n\n00:02.000 --> 00:03.000\n<v Bo>&amp;\n"
SRT = "1\n00:00:01,000 --> 00:00:02,000\nAnn: A <i>red</i> sofa.\n\n2\n00:00:02,000 --> 00:00:03,000\n- It?\n- Yes.\n"
TUNA = """<?xml version="1.0"?><TRIAL ID="s1t1" CONDITION="+LOC"><DOMAIN>
<ENTITY ID="1" TYPE="target"><ATTRIBUTE NAME="type" VALUE="fan"/><ATTRIBUTE NAME="x-dimension" VALUE="2"/></ENTITY>
<ENTITY ID="2"><ATTRIBUTE NAME="type" VALUE="fan"/><ATTRIBUTE NAME="hasHair" TYPE="boolean" VALUE="1"/></ENTITY>
</DOMAIN><STRING-DESCRIPTION>the fan</STRING-DESCRIPTION>
<ATTRIBUTE-SET><ATTRIBUTE NAME="type" VALUE="fan"/></ATTRIBUTE-SET></TRIAL>"""
CONLLU = """# newdoc id = d
# global.Entity = eid-etype
1 Kim Kim PROPN NNP Number=Sing 2 nsubj _ Entity=(e1-person)
2 left leave VERB VBD _ 0 root _ _

1 She she PRON PRP Gender=Fem|Number=Sing|Person=3|PronType=Prs 2 nsubj _ Entity=(e1-person)
2 took take VERB VBD _ 0 root _ _
3 her she PRON PRP$ Number=Sing|Person=3|Poss=Yes|PronType=Prs 4 nmod:poss _ Entity=(e2-object(e1-person)
4 bag bag NOUN NN Number=Sing 2 obj _ Entity=e2)
"""
CONLLU = "".join(line if line[0] == "#" else line.replace(" ", "\t") for line in CONLLU.splitlines(keepends=True))

COLUMNS = """id sku type name room model color size price sale_price regular_price cost currency quantity
owner date time view stops has_pool weight_kg position room_type class {} # Price(€) price_per_night
cleaning_fee""".split()  # noqa: SIM905
WORDS = [
    *COLUMNS,
    *"""a b c sofa red bot ours never always head name money count currency flag time measure format domain first_of
    before after words values plurals role say yes 0 1 -1 007 1.250 1,250 9,5 $5 €7 5EUR $9/night 1e999 nan ² ٣
    25:61 7:30 2027-13-01 2027-03-04T10:00 {} {x} \\1 ß İ , ; | > & ( ) [ ] " ' * &a *a ! << --- : - . _
    = The s""".split(),  # noqa: SIM905
    *["", " ", "\n", "\t", "\r", "\0", "\u200b", "a > b", " > ", "with a {} leg", "9" * 5000],
]
words = st.sampled_from(WORDS) | st.text(max_size=6)
scalars = words | st.none() | st.booleans() | st.integers(-2, 5) | st.integers() | st.floats()
values = st.recursive(scalars, lambda v: st.lists(v, max_size=3) | st.dictionaries(words, v, max_size=3), max_leaves=4)


def places(data):
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


@st.composite
def mutated_data(draw, data):
    data = copy.deepcopy(data)
    for _ in range(draw(st.integers(1, 2))):
        everywhere = list(places(data))
        parent, key = everywhere[draw(st.integers(0, 10_000)) % len(everywhere)]
        change = draw(st.sampled_from(["word", "value", "remove", "add", "copy"]))
        if change == "remove":
            del parent[key]
        elif change == "add" and isinstance(parent, dict):
            parent[draw(words)] = draw(words | values)
        elif change == "copy":
            other, name = everywhere[draw(st.integers(0, 10_000)) % len(everywhere)]
            parent[key] = copy.deepcopy(other[name])
        else:
            parent[key] = draw(words if change == "word" else values)
    return data


@st.composite
def mutated_text(draw, text):
    data = text.encode()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, 10_000)) % (len(data) + 1)
        new = draw(words.map(str.encode) | st.binary(max_size=2))
        data = data[:at] + new + data[at + draw(st.integers(0, 6)) :]
    return data


def mutated(data):
    """A suffix and a file's bytes."""
    as_json = mutated_data(data).map(lambda changed: json.dumps(changed).encode())
    return st.tuples(st.just(".json"), as_json) | st.tuples(st.just(".yaml"), mutated_text(documents.to_yaml(data)))


@st.composite
def tables(draw):
    header = ["id", *draw(st.lists(st.sampled_from(COLUMNS[1:]), min_size=1, max_size=5, unique=True))]
    rows = [[item, *(draw(words) for _ in header[1:])] for item in "abc"[: draw(st.integers(1, 3))]]
    text = io.StringIO()
    csv.writer(text).writerows([[cell.replace("\0", "") for cell in row] for row in [header, *rows]])
    return text.getvalue().encode()


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")

    def save(suffix, data):
        (path := folder / f"file{suffix}").write_bytes(data)
        return path

    return save


def test_the_files_to_be_mutated_are_valid(saved):
    for suffix, text in ((".json", json.dumps(DIALOGUE)), (".xml", TUNA), (".txt", TRANSCRIPT)):
        [scenario] = read_scenarios(saved(suffix, text.encode()))
        replay([scenario])
    talk(Conversation(ITEMS, model=load_model(saved(".json", json.dumps(MODEL).encode()))))
    [document] = read_documents([saved(".conllu", CONLLU.encode())])
    assert [line["entity"] for line in resolve_pronouns(document, WEIGHTS)] == ["e1", "e1"]


def talk(chat):
    items = list(chat.catalog)[:3]
    for item in items:
        chat.say("{item} is here.", item=item)
        chat.confirm("Book {item}?", item=item)
    if items:
        chat.say("I have {item}.", item=items)
    for text in ("the cheaper red one", "the other one", "yes, it"):
        if (heard := chat.hear(text)).ambiguous:
            chat.ask(heard)
    chat.restore(chat.snapshot())


def read_and_use(path, read, use):
    try:
        result = read(path)
    except RefexpError as error:
        assert path.name in str(error) or str(path.parent) in str(error)
        assert len(str(error)) < 1000
    else:
        with suppress(RefexpError):
            use(result)


def replay(dialogues):
    for scenario in dialogues:
        selector = selector_for(scenario.domain, model_for(scenario.domain, None))
        list(replaying.replay(scenario, selector, scenario.new_state()))


def read_scenarios(path):
    return list(scenarios(read_corpus([path])))


@settings(fuzz, max_examples=3 * fuzz.max_examples)
@given(mutated(ITEMS) | st.tuples(st.just(".csv"), tables() | mutated_text("id,type,price\na,rug,$5\nb,rug,6\n")))
def test_catalogues(saved, file):
    def use(catalog):
        talk(Conversation(catalog))
        written = saved(".yml", documents.to_yaml(domain_data(catalog.domain)).encode())
        assert load_domain(written) == catalog.domain

    read_and_use(saved(*file), Catalog, use)


@fuzz
@given(mutated(DIALOGUE) | mutated({key: value for key, value in DIALOGUE.items() if key != "domain"}))
def test_dialogues(saved, file):
    read_and_use(saved(*file), read_scenarios, replay)


@fuzz
@given(mutated_text(f"{json.dumps(DIALOGUE)}\n{json.dumps(DIALOGUE | {'id': 'e'})}\n"))
def test_lines_of_dialogues(saved, data):
    read_and_use(saved(".jsonl", data), read_scenarios, replay)


@fuzz
@given(mutated(DOMAIN))
def test_domains(saved, file):
    read_and_use(saved(*file), load_domain, lambda domain: talk(Conversation(ITEMS, domain=domain)))


@fuzz
@given(mutated(MODEL) | mutated(MODEL | {"domain": "furniture"}))
def test_models(saved, file):
    read_and_use(saved(*file), load_model, lambda model: talk(Conversation(ITEMS, model=model)))


@fuzz
@given(mutated_text(TUNA))
def test_tuna(saved, data):
    read_and_use(saved(".xml", data), read_scenarios, replay)


@pytest.mark.parametrize("text", [TRANSCRIPT, CHAT, HEADED, VTT, SRT], ids=["plain", "chat", "headed", "vtt", "srt"])
@fuzz
@given(st.data())
def test_transcripts(saved, text, changes):
    data = changes.draw(mutated_text(text))

    def use(records):
        replay(scenarios(r._replace(dialogue=annotate(r.dialogue, Catalog(ITEMS))) for r in records))

    read_and_use(saved(".txt", data), lambda path: list(read_corpus([path])), use)


WEIGHTS = pronoun_weights(None)


@fuzz
@given(mutated_text(CONLLU))
def test_conllu(saved, data):
    def use(found):
        for document in found:
            list(resolve_pronouns(document, WEIGHTS))

    read_and_use(saved(".conllu", data), lambda path: list(read_documents([path])), use)


FURNITURE = Catalog(ITEMS, "furniture")


def snapshot_data():
    chat = Conversation(FURNITURE)
    chat.show(["a", "c"])
    chat.say("I have {item}.", item=["a", "c"], acts="offer")
    chat.say("Take {item}.", item=chat.subset("b", 2))
    chat.ask(chat.hear("the sofa"))
    version, _, packed = chat.snapshot().partition(":")
    return version, json.loads(zlib.decompress(base64.b64decode(packed)))


VERSION, SNAPSHOT = snapshot_data()


def packed(data):
    return f"{VERSION}:{base64.b64encode(zlib.compress(json.dumps(data).encode())).decode()}"


@fuzz
@given(mutated_text(packed(SNAPSHOT)))
def test_damaged_snapshots(data):
    chat = Conversation(FURNITURE)
    with suppress(RefexpError):
        chat.restore(data.decode("latin-1"))
    talk(chat)


@fuzz
@given(mutated_data(SNAPSHOT))
def test_restoring_snapshots_whose_data_was_changed(data):
    chat = Conversation(FURNITURE)
    with suppress(RefexpError):
        chat.restore(packed(data))
    talk(chat)
