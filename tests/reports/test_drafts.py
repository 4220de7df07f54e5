import pytest
import yaml


@pytest.fixture
def annotated(cli, tmp_path):
    """Gives the comments above the reply, and its mentions."""
    (tmp_path / "shop.csv").write_text("id,type,color\nsofa,sofa,green\nlamp,lamp,green\nrug,rug,yellow\n")

    def annotate(offer, reply):
        (tmp_path / "call.txt").write_text(f"A: I have {offer}.\nB: {reply}\n")
        draft = cli("annotate", tmp_path / "call.txt", "--catalog", tmp_path / "shop.csv").out
        comments = [line for line in draft.splitlines() if line.startswith("# CHECK")]
        assert all(draft.index("speaker: A") < draft.index(line) < draft.index("speaker: B") for line in comments)
        return " ".join(comments), yaml.safe_load(draft)["utterances"][1].get("mentions", [])

    return annotate


def test_a_guess_is_marked(annotated):
    comment, (mention,) = annotated("a green sofa and a green lamp", "I like the green one.")
    assert comment == f'# CHECK: "the green one" could be sofa or lamp; {mention["items"][0]} is a guess.'


def test_a_phrase_that_fits_nothing_is_marked(annotated):
    comment, mentions = annotated("a green sofa", "I like the purple chair.")
    assert '"the purple chair" fits no item' in comment and not mentions


def test_an_it_that_stands_for_nothing_is_no_mention(annotated):
    assert annotated("a yellow rug", "It's getting late.") == ("", [])


def test_a_clear_reference_is_not_marked(annotated):
    comment, (mention,) = annotated("a green sofa and a green lamp", "I like the lamp.")
    assert (comment, mention["items"]) == ("", ["lamp"])
