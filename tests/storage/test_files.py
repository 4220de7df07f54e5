"""Dialogue, domain, model and transcript files: YAML's traps, and messages for faults."""

import json

import pytest

from nlg_refexp import Conversation, RefexpError, load_domain
from nlg_refexp.corpus import transcript
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.model_files import load_model
from nlg_refexp.storage import documents


@pytest.fixture
def save(tmp_path):
    def write(name, text):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return write


def dialogues(path):
    return [record.dialogue for record in read_corpus([path])]


def test_yaml_values_stay_as_typed(save):
    text = """\ufeff---
items: {007: {on: no, time: 7:30, code: 1.10}}
utterances:
- {speaker: no, text: yes, mentions: [{items: 007, form: Pronoun}]}
- {speaker: "Zoe\u0308 ", text: 12}
---
"""
    [dialogue] = dialogues(save("d.yaml", text))
    assert dialogue.items == {"007": {"on": "no", "time": "7:30", "code": "1.10"}}
    assert [(u.speaker, u.text) for u in dialogue.utterances] == [("no", "yes"), ("Zoë", "12")]
    assert dialogue.utterances[0].mentions[0].items == ("007",)


def test_yaml_aliases_and_merges():
    assert documents.parse_yaml("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}\nc: {p, q}") == {
        "a": {"x": 1, "y": 2},
        "b": {"x": 1, "y": 3},
        "c": {"p": None, "q": None},
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("d.yaml", "", "the file is empty"),
        ("d.yaml", "utterances:\n- text: é".encode("latin-1"), "line 2: not UTF-8"),
        ("d.txt", "A: hello".encode("utf-16-le"), "line 1: not UTF-8"),
        ("d.yaml", "id: a\nutterance: []", "line 2: unknown key 'utterance'"),
        ("d.yaml", "utterances:\n- text: a\n  speeker: b", r"line 3: utterances\[0\]: unknown key 'speeker'"),
        ("d.yaml", "items:\n  a: {}\n  a: {}", "line 3: duplicate key 'a'"),
        ("d.json", '{"items": {"a": {}, "a": {}}}', "duplicate key 'a'"),
        ("d.yaml", "items:\n  a: {price: 1,200}", "line 2: '200' has no value; put quotes"),
        ("d.yaml", "utterances:\n- {text: Hi, there}", "line 2: 'there' has no value; put quotes"),
        ("d.yaml", "utterances:\n- text: Note: this", "line 2: .*put quotes round text"),
        ("d.yaml", "utterances:\n- text: é  #1\n- text: Café #5, please", "line 3: ' #' starts a comment"),
        ("d.yaml", "utterances: !!python/name:len", "line 1: .* is a YAML tag"),
        ("d.yaml", "utterances: []\n---\nutterances: []", "line 3: a second document"),
        ("d.yaml", "id: é\ntext: \x01", "line 2: unacceptable character"),
        ("d.yaml", "utterances:\n- {}\n- mentions: [{items: x}]", r"line 3: utterances\[1\]: unknown item 'x'"),
        ("d.yaml", "utterances: [{}]\nsegments: [2]", "line 2: segments: they cover 2 utterances"),
        ("d.json", '{"utterances": [\n}', "line 2, column 1: not valid JSON"),
        ("d.json", '{"items": {"a": {"type": "\\ud800"}}}', "half of a character"),
        ("d.jsonl", '{"id": 1, "utterances": []}\n' * 2, "line 2: duplicate dialogue id '1'"),
        ("d.jsonl", '\n{"utterances": [{"solution": 1}]}', r"line 2: utterances\[0\].solution: input should be"),
    ],
)
def test_a_bad_dialogue_gets_its_file_place_and_cause(save, name, text, message):
    with pytest.raises(RefexpError, match=f"{name}.*{message}"):
        dialogues(save(name, text))


def test_the_command_gives_one_message(cli, tmp_path):
    result = cli("replay", tmp_path / "absent.yaml")
    assert (result.code, result.err) == (1, f"error: {tmp_path / 'absent.yaml'}: No such file or directory")


@pytest.mark.parametrize(
    "text",
    [
        "Ann: Hello there.\nDr. Bo: At 10:30?\nAnn: Yes.",
        "Call notes\r\n\r\nAnn : Hello\r\n  there.\r\nDr. Bo:At\u00a010:30?\r\nANN: Yes.\r\n",
        "[10:02] Ann: Hello there.\n[10:03] Dr. Bo: At 10:30?\n[10:04] Ann: Yes.",
        "Ann (10:02): Hello there.\nDr. Bo (10:03): At 10:30?\nAnn (10:04): Yes.",
        "3/4/27, 9:02 PM - Ann: Hello there.\n3/4/27, 9:03 PM - Dr. Bo: At 10:30?\n3/4/27, 9:04 PM - Ann: Yes.",
        "**Ann:** Hello there.\n**Dr. Bo**: At 10:30?\n**Ann:** Yes.",
    ],
)
def test_transcripts(text):
    turns = [(u.speaker, u.text) for u in transcript.parse(text).utterances]
    assert turns == [("Ann", "Hello there."), ("Dr. Bo", "At 10:30?"), ("Ann", "Yes.")]


def test_prose_is_read_as_paragraphs():
    assert [u.text for u in transcript.parse("One: a\nline.\n\nTwo.\n\nThree.").utterances] == [
        "One: a line.",
        "Two.",
        "Three.",
    ]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (load_domain, "novel: 1\nformat: 3", "line 2: format: this domain has format 3"),
        (load_model, "novel: 1\nattributes: 3\nformat: 3", "line 3: format: this model has format 3"),
        (load_domain, "name: x\nattributes:\n  a: {after: with}", "line 3: attributes.a.after: put {}"),
        (load_domain, "name: x\nattributes:\n  a: {first_of: b}", "line 3: attributes.a.first_of: unknown attr"),
        (load_domain, "name: x\nattributes:\n  a: {role: head}\n  b: {role: Head}", "line 2: attributes: only one"),
        (
            load_model,
            "format: 1\ndomain:\n  name: x\n  attributes:\n    a: {rol: 1}",
            "line 5: domain.attributes.a: unk",
        ),
        (load_model, "format: 1\ndomain: furnitur", "did you mean 'furniture'"),
        (load_model, "format: 1\ndomain: furniture\nattributes: [{say: size}]", "attributes, rule 1: unknown attr"),
    ],
)
def test_bad_domains_and_models(save, read, text, message):
    with pytest.raises(RefexpError, match=f"x.yaml.*{message}"):
        read(save("x.yaml", text))


def test_a_model_for_another_domain_is_refused(save):
    with pytest.raises(RefexpError, match="for the domain 'showroom', not 'furniture'"):
        Conversation(domain="furniture", model=save("m.yaml", "format: 1\ndomain: showroom"))
    domain = {"name": "inferred", "inferred": True, "attributes": {"type": {"role": "head"}, "color": {}}}
    model = save("m.json", json.dumps({"format": 1, "domain": domain, "attributes": [{"say": "color"}]}))
    assert (
        Conversation({"a": {"type": "rug", "color": "red", "size": 2}}, model=model).describe("a").text == "a red rug"
    )
    with pytest.raises(RefexpError, match="with type, color, not one with airline, from, to"):
        Conversation({"a": {"airline": "KLM", "from": "Oslo", "to": "Rome"}}, model=model)
