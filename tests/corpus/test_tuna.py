"""The TUNA reader."""

import pytest

from nlg_refexp import RefexpError
from nlg_refexp.corpus.sources import read_corpus

TRIAL = """<?xml version="1.0" encoding="ISO-8859-1"?>
{doctype}
<TRIAL ID="{id}" CONDITION="-LOC"><DOMAIN>
<ENTITY ID="1" TYPE="target"><ATTRIBUTE NAME="type" VALUE="fan"/><ATTRIBUTE NAME="colour" VALUE="red"/></ENTITY>
<ENTITY ID="2" TYPE="distractor"><ATTRIBUTE NAME="type" VALUE="fan"/><ATTRIBUTE NAME="colour" VALUE="unknown"/></ENTITY>
</DOMAIN><STRING-DESCRIPTION> {text} </STRING-DESCRIPTION>
<ATTRIBUTE-SET><ATTRIBUTE NAME="other" VALUE="other"/><ATTRIBUTE NAME="colour" VALUE="red"/></ATTRIBUTE-SET></TRIAL>
"""


@pytest.fixture
def trial(tmp_path):
    def save(id="s1t1", doctype="", text="the red one", name=None):
        path = tmp_path / f"{name or id}.xml"
        path.write_bytes(TRIAL.format(id=id, doctype=doctype, text=text).encode("latin-1"))
        return path

    return save


def dialogues(path):
    return [record.dialogue for record in read_corpus([path])]


def test_a_speakers_trials_are_one_dialogue_in_order_of_number(trial, tmp_path):
    trial("s1t10", text="later"), trial("s1t2", text="café &amp; fan"), trial("s2t1")
    first, second = dialogues(tmp_path)
    assert (first.id, second.id, first.independent) == ("s1", "s2", True)
    assert [utterance.text for utterance in first.utterances] == ["café & fan", "later"]
    [mention] = first.utterances[0].mentions
    assert (mention.items, mention.says, mention.form) == (("s1t2-1",), ("colour", "other"), None)
    assert list(first.utterances[0].shows) == ["s1t2-1", "s1t2-2"]
    assert first.items["s1t2-2"] == {"type": "fan", "colour": None}


def test_a_trial_replays(trial, cli):
    assert cli("replay", trial(), "--json").lines[0]["text"] == "the red one"


def test_a_dtd_is_not_read(trial, tmp_path):
    (dtd := tmp_path / "trial.dtd").write_text('<!ENTITY word "from the DTD">')
    doctype = f'<!DOCTYPE TRIAL SYSTEM "{dtd.as_uri()}">'
    assert dialogues(trial(doctype=doctype))[0].utterances[0].text == "the red one"
    with pytest.raises(RefexpError, match=r"s1t1.xml: line 6: the XML entity 'word' is not read"):
        dialogues(trial(doctype=doctype, text="&word;"))


@pytest.mark.parametrize("entity", ['word SYSTEM "{}"', '% word SYSTEM "{}"', 'word "text"'])
def test_entities_are_refused(trial, tmp_path, entity):
    (other := tmp_path / "other.txt").write_text("from another file")
    with pytest.raises(RefexpError, match="line 2: the XML entity 'word' is not read"):
        dialogues(trial(doctype=f"<!DOCTYPE TRIAL [<!ENTITY {entity.format(other.as_uri())}>]>", text="&word;"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"</DOMAIN>", b"", "not valid XML: mismatched tag: line 7"),
        (b"TRIAL", b"PAGE", "not a TUNA trial"),
        (b'ID="2"', b'ID="1"', "duplicate entity id '1'"),
        (b"target", b"other", 'no <ENTITY TYPE="target">'),
    ],
)
def test_faults(trial, old, new, message):
    path = trial()
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(RefexpError, match=f"s1t1.xml: {message}"):
        dialogues(path)


def test_a_trial_given_twice(trial, tmp_path):
    trial(), trial(name="copy")
    with pytest.raises(RefexpError, match="duplicate trial s1t1"):
        dialogues(tmp_path)


def test_the_public_corpus(shared_data):
    assert sum(len(dialogue.utterances) for dialogue in dialogues(shared_data / "tuna")) == 280 + 240
