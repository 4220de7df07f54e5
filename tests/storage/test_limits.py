"""Input past a limit is refused by name, and within a cap on memory."""

import subprocess
import sys

import pytest

from nlg_refexp import Catalog, Conversation, RefexpError
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.schema import limits
from nlg_refexp.storage import documents

BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 100))
LONG = "x" * (limits.UTTERANCE_CHARACTERS + 1)
PAST_LIMITS = {
    "block.yaml": ("- " * 100_000 + "x", "nested deeper than the limit of 32"),
    "flow.yaml": ("[" * 100_000, "nest"),
    "chain.yaml": (CHAIN, "nested deeper than the limit of 32"),
    "endless.json": ("[" * 100_000, "nested deeper than the limit of 32"),
    "deep.json": ("[" * 33 + "]" * 33, "nested deeper than the limit of 32"),
    "deep.jsonl": ("[" * 33 + "]" * 33, "nested deeper than the limit of 32"),
    "deep.xml": ("<a>" * 100_000, "nested deeper than the limit of 32"),
    "bomb.yaml": (BOMB, "aliases expand past the limit"),
    "texts.yaml": (f"- &a {LONG}\n" + "- *a\n" * 2000, "aliases expand past the limit"),
    "loop.yaml": ("&a [*a]", "undefined alias"),
    "long.yaml": (f"utterances: [text: {LONG}]", "at most 100000 characters"),
    "long.txt": (f"A: {LONG}", "at most 100000 characters"),
    "long.srt": (f"1\n00:00:01,000 --> 00:00:02,000\n{LONG}", "longer than the limit of an utterance"),
    "large.vtt": (None, "larger than the limit of 64 MiB"),
    "large.yaml": (None, "larger than the limit of 64 MiB"),
    "large.jsonl": (None, "larger than the limit of 64 MiB"),
}
READ_UNDER_A_CAP = """
import resource, sys
from nlg_refexp.corpus.sources import read_corpus
resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
for path in sys.argv[1:]:
    try:
        list(read_corpus([path]))
    except ValueError as error:
        print(type(error).__name__, error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_files_past_a_limit_are_refused_under_a_cap_on_memory(tmp_path):
    for name, (text, _) in PAST_LIMITS.items():
        with (tmp_path / name).open("w") as file:
            file.write(text) if text else file.truncate(2**30)
    command = [sys.executable, "-c", READ_UNDER_A_CAP, *(str(tmp_path / name) for name in PAST_LIMITS)]
    messages = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout.splitlines()
    for message, (name, (_, cause)) in zip(messages, PAST_LIMITS.items(), strict=True):
        assert message.startswith(f"RefexpError {tmp_path / name}")
        assert cause in message


@pytest.mark.parametrize("parse", [documents.parse_json, documents.parse_yaml])
def test_nesting_may_reach_the_limit(parse):
    assert str(parse("[" * 32 + "]" * 32)) == "[" * 32 + "]" * 32
    with pytest.raises(RefexpError, match="nested deeper"):
        parse("[" * 33 + "]" * 33)


def test_an_utterance_may_reach_the_limit(tmp_path):
    (path := tmp_path / "a.txt").write_text(f"A: {LONG[1:]}")
    assert next(read_corpus([path])).dialogue.utterances[0].text == LONG[1:]
    with pytest.raises(RefexpError, match="at most 100000 characters"):
        Conversation().hear(LONG)


def test_the_number_of_yaml_values(monkeypatch):
    monkeypatch.setattr(limits, "YAML_NODES", 3)
    assert documents.parse_yaml("[1, 2]") == [1, 2]
    with pytest.raises(RefexpError, match="more than the limit of 3 values"):
        documents.parse_yaml("[1, 2, 3]")


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ({f"c{n}": 1 for n in range(201)}, "limit of 200 attributes"),
        ({"c" * 201: 1}, "limit of 200 characters"),
    ],
)
def test_limits_on_items(item, message):
    with pytest.raises(RefexpError, match=message):
        Catalog({"a": item})


def test_an_overlong_value_is_refused_in_an_update():
    with pytest.raises(RefexpError, match="limit of 1,000 characters"):
        Catalog({"a": {"name": "Oslo"}}).cleaner.changes({"name": "x" * 1001}, {})


def test_a_value_that_is_never_said_may_be_long():
    assert Catalog({"a": {"description": LONG}})["a"] == {"description": LONG}
