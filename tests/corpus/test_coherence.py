import pytest

from nlg_refexp.corpus.coherence import read_labelled
from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation.coherence import evaluate_coherence


def conllu(path, *labels):
    path.write_text("".join(f"1\tword\t_\t_\t_\t_\t0\troot\t_\tDiscourse={label}\n\n" for label in labels))
    return [path]


def test_gums_labels_depend_on_which_side_is_the_nucleus(tmp_path):
    labels = "causal-cause:1->2:0:_", "ROOT:2:0", "causal-cause:3->2:0:_;joint-list_m:3->1:0:0:_"
    (document,) = read_labelled(conllu(tmp_path / "a.conllu", *labels, "joint-sequence_m:4->2:1", "mode-means:5->4:0"))
    assert document.links == [
        (0, 1, "result", "later"),
        (1, 2, "explanation", "earlier"),
        (1, 3, "occasion", "both"),
        (3, 4, "other", "earlier"),
    ]
    with pytest.raises(RefexpError, match="cannot read Discourse=nonsense"):
        evaluate_coherence(conllu(tmp_path / "b.conllu", "nonsense"))
