import pytest
import yaml

from nlg_refexp.storage.resources import DOMAINS


@pytest.mark.parametrize(
    ("text", "form"),
    [("I have a red sofa", "indefinite"), ("I have the red sofa", "definite"), ("Take the red sofa", "definite")],
)
def test_having_a_thing_does_not_make_its_phrase_definite(cli, tmp_path, text, form):
    transcript = tmp_path / "chat.txt"
    transcript.write_text(f"Ann: {text}\nBo: Hello\n")
    draft = yaml.safe_load(cli("annotate", transcript, "--catalog", DOMAINS / "catalogs" / "furniture.csv").out)
    assert [mention["form"] for mention in draft["utterances"][0]["mentions"]] == [form]
