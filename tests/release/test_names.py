"""Every name that the manual of release 0.1.0 shows."""

from functools import reduce
from importlib import import_module

import pytest

from nlg_refexp import Conversation

NAMES = {
    "": "Catalog Conversation Description RefexpError Resolution Sentence load_domain load_model save_model",
    ".corpus.conllu": "read_documents",
    ".cues": "CueStack learn_cues",
    ".discourse.centering": "Centering",
    ".evaluation": "evaluate",
    ".evaluation.pronouns": "evaluate_pronouns",
    ".learning.ripper": "RipperClassifier",
    ".learning.rule_tree": "RuleTreeClassifier",
    ".model_files": "shipped_model",
    ".rasa": "ActionQueryKnowledgeBase ItemValidator Turn Turn.choose Turn.conversation Turn.fill_slot Turn.mention",
    ".rasa.actions": "ActionDescribeItem ActionFindItems ActionResolveItem",
    ".resolution.pronouns": "resolve_pronouns",
    ".segmentation": "boundary_scores hierarchical_error pk window_diff",
    ".segmentation.live": "LiveCoherence LiveSegmenter",
    ".segmentation.segmenters": "segment",
}


@pytest.mark.parametrize(("module", "name"), [(module, name) for module in NAMES for name in NAMES[module].split()])
def test_an_import_works(module, name):
    assert reduce(getattr, name.split("."), import_module("nlg_refexp" + module))


def test_results_keep_their_fields():
    chat = Conversation({"rug": {"type": "rug", "color": "yellow"}})
    sentence = chat.say("I have {item}.", item="rug")
    heard = chat.hear("the yellow rug")
    for result, fields in [
        (sentence, "text descriptions ambiguous"),
        (sentence.descriptions[0], "text items says form rule added chosen ambiguous ambiguous_with"),
        (heard, "status items about ambiguous candidates references wish"),
        (heard.references[0], "text items says form role"),
        (chat, "failed_questions"),
        (chat.state, "entities stack agreement centers"),
    ]:
        assert [field for field in fields.split() if not hasattr(result, field)] == []
