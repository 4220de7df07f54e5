import json

import pytest

from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation.coherence import evaluate_coherence


def test_scores_on_molwenis_format(tmp_path):
    edus = [{"speaker": who, "text": text} for who, text in zip("ABBA", ["why ?", "no", "so", "what ?"], strict=True)]
    relations = [{"x": x, "y": x + 1, "type": kind} for x, kind in enumerate(["QAP", "Result", "Comment"])]
    file = tmp_path / "chats.json"
    file.write_text(json.dumps([{"edus": edus, "relations": relations}] * 12))
    rows = {(row["system"], row["measure"]): row for row in evaluate_coherence([file], folds=2)}
    accuracy = rows["trained", "relation accuracy"]
    assert (accuracy["links"], accuracy["score"], accuracy["majority"]) == (36, 1, 0.3333)
    assert rows["trained", "result F1"]["score"] == 1
    file.write_text(json.dumps([{"edus": edus[:2], "relations": relations}]))
    with pytest.raises(RefexpError, match="points past the last"):
        evaluate_coherence([file])


def test_the_shipped_model_on_held_out_gum(shared_data):
    rows = evaluate_coherence(sorted((shared_data / "gum/dev").glob("*interview*")), folds=2)
    (macro,) = (row for row in rows if (row["system"], row["measure"]) == ("default", "macro F1"))
    assert macro["score"] > 2 * macro["majority"]
