import pytest

from nlg_refexp.corpus.conllu import read_documents, read_sentences
from nlg_refexp.errors import RefexpError


def row(word_id, entity=None, head=0):
    return f"{word_id}\tw\tw\tNOUN\t_\tNumber=Sing\t{head}\tdep\t_\t{f'Entity={entity}' if entity else '_'}"


@pytest.fixture
def write(tmp_path):
    def write(*lines):
        path = tmp_path / "sample.conllu"
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    return write


def spans(path):
    (document,) = read_documents([path])
    return [(span.sentence, list(span.words), span.entity) for span in document.mentions]


def test_sentences_keep_words_apart_from_tokens_and_empty_nodes(write):
    path = write("# sent_id = a\r", row("1-2", head="_"), row(1), row(2, head=1), row("2.1", head="_"), "", "", row(1))
    first, second = read_sentences(path)
    assert (first.id, second.id) == ("a", "2")
    assert [(word.id, word.head, word.line) for word in first.words] == [(1, 0, 3), (2, 1, 4)]
    assert (first.words[0].feats, len(first.empty_nodes)) == ({"Number": "Sing"}, 1)


def test_fields_go_by_the_declared_names(write):
    (document,) = read_documents([write("# global.Entity = etype-GRP-identity", row(1, "(place-7-Rhein-Main)"))])
    assert document.mentions[0][2:] == ("7", {"etype": "place", "identity": "Rhein-Main"})


def test_nested_and_crossing_mentions(write):
    path = write(row(1, "(e1-x(e2-x)"), row(2, "(e1-x"), row(3, "e1)(e3-x"), row(4, "e1)"), row(5, "e3)"))
    assert spans(path) == [(0, [1, 2, 3, 4], "e1"), (0, [1], "e2"), (0, [2, 3], "e1"), (0, [3, 4, 5], "e3")]


def test_a_discontinuous_mention_is_one_mention(write):
    assert spans(write(row(1, "(e1[1/2]-x"), row(2, "e1[1/2])"), row(3), row(4, "(e1[2/2]-x)"))) == [
        (0, [1, 2, 4], "e1")
    ]


def test_mentions_on_empty_nodes(write):
    path = write(row("0.1", "(e1-x)", "_"), row(1), row("1.1", "(e2-x", "_"), row(2, "e2)"))
    assert spans(path) == [(0, [], "e1"), (0, [2], "e2")]


def test_a_mention_across_sentences_keeps_its_first(write):
    assert spans(write(row(1, "(e1-x"), row(2), "", row(1, "e1)"))) == [(0, [1, 2], "e1")]


def test_several_documents_in_a_file(write):
    path = write(
        "# newdoc id = a", "# global.Entity = eid-kind", row(1), "", row(1), "", "# newdoc", row(1, "(e1-x)"), ""
    )
    first, second = read_documents([path.parent])
    assert [(first.id, len(first.sentences)), (second.id, len(second.sentences))] == [("a", 2), ("sample-2", 1)]
    assert second.mentions[0].fields == {"kind": "x"}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["just words"], "line 1: a CoNLL-U word has 10 columns"),
        ([row("x")], "line 1: ID 'x' or HEAD"),
        ([row(1, head="x")], "line 1: ID '1' or HEAD 'x'"),
        ([row(1), row(3)], "line 2: expected word 2, not 3"),
        ([row(1, head=4)], "line 1: HEAD 4 is not a word"),
        ([row(1, head=2), row(2, head=1)], "line 1: the HEAD column forms a cycle"),
        ([row(1), row(2, "(e1-x")], "line 2: mention e1 is never closed"),
        ([row(1, "e1)")], "line 1: mention e1 is closed but was never opened"),
        ([row(1, "(e1[2/2]-x)")], "line 1: mention e1.2/2. has no earlier piece"),
        ([row(1, "e1")], "line 1: Entity=e1 has no bracket"),
        (["# only a comment"], "no CoNLL-U sentences"),
    ],
)
def test_errors_name_the_place(write, lines, message):
    with pytest.raises(RefexpError, match=f"sample.conllu.*{message}"):
        list(read_documents([write(*lines)]))
