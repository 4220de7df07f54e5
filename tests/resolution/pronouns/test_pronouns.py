import json
import random
import re

import pytest

from nlg_refexp.corpus.conllu import read_documents
from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation.pronouns import evaluate_pronouns
from nlg_refexp.learning.pronouns import train_pronouns
from nlg_refexp.model_files import shipped_model
from nlg_refexp.resolution.pronouns.evidence import PREFERENCES
from nlg_refexp.resolution.pronouns.resolver import resolve_pronouns
from nlg_refexp.resolution.ranking import group_of

# A word is form/tag/head/relation, and then, for a one-word mention, /entity-type.
JOHN_MET_MARY = "John/PROPN/2/nsubj/john-person met/VERB/0/root Mary/PROPN/2/obj/mary-person"
JOHN_MET_BILL = "John/PROPN/2/nsubj/john-person met/VERB/0/root Bill/PROPN/2/obj/bill-person"
SHOPPING = "sister/NOUN/2/nsubj/sister-person put/VERB/0/root books/NOUNS/2/obj/books-object box/NOUN/2/obl/box-object"


def fell(pronoun, entity="x"):
    return f"{pronoun}/PRON/2/nsubj/{entity}-x fell/VERB/0/root"


@pytest.fixture(scope="module")
def weights():
    return shipped_model("pronouns").pronouns


@pytest.fixture
def document(tmp_path):
    def build(*sentences):
        lines = []
        for sentence in sentences:
            for index, word in enumerate(sentence.split(), 1):
                form, tag, head, relation, *entity = word.split("/")
                upos, feats = ("NOUN", "Number=Plur") if tag == "NOUNS" else (tag, "_")
                misc = f"Entity=({entity[0]})" if entity else "_"
                lines.append(f"{index}\t{form}\t{form}\t{upos}\t_\t{feats}\t{head}\t{relation}\t_\t{misc}")
            lines.append("")
        path = tmp_path / "story.conllu"
        path.write_text("\n".join(lines))
        return next(read_documents([path]))

    return build


@pytest.mark.parametrize(
    ("sentences", "entities"),
    [
        ([JOHN_MET_MARY, fell("She"), fell("He")], ["mary", "john"]),
        ([re.sub("-person", "", JOHN_MET_MARY), fell("She")], ["mary"]),
        ([JOHN_MET_BILL, fell("He")], ["john"]),
        ([SHOPPING, fell("They"), fell("It"), fell("She"), fell("He")], ["books", "box", "sister", None]),
        ([JOHN_MET_BILL, "Bill/PROPN/2/nsubj/bill-person cut/VERB/0/root himself/PRON/2/obj"], ["bill"]),
        ([JOHN_MET_BILL, "John/PROPN/2/nsubj/john-person cut/VERB/0/root him/PRON/2/obj"], ["bill"]),
        ([JOHN_MET_BILL, "He/PRON/2/nsubj cut/VERB/0/root him/PRON/2/obj"], ["john", "bill"]),
        ([SHOPPING, "It/PRON/2/expl seems/VERB/0/root fine/ADJ/2/csubj"], [None]),
        ([fell("I"), fell("He"), JOHN_MET_BILL], [None]),
    ],
)
def test_filters_and_preferences(document, weights, sentences, entities):
    assert [line["entity"] for line in resolve_pronouns(document(*sentences), weights)] == entities


def test_a_line_of_output(document, weights):
    (line,) = json.loads(json.dumps(list(resolve_pronouns(document(JOHN_MET_MARY, fell("She")), weights))))
    assert line.pop("probability") > 0.5
    assert line == {
        "document": "story",
        "sentence": "2",
        "token": 1,
        "text": "She",
        "entity": "mary",
        "antecedent": {"sentence": "1", "token": 3, "text": "Mary"},
    }


def test_an_earlier_pronoun_counts_as_we_resolved_it(document, weights):
    story = document(JOHN_MET_BILL, fell("He", "bill"), fell("He", "bill"))
    assert [line["entity"] for line in resolve_pronouns(story, weights)] == ["john", "john"]
    row = evaluate_pronouns([story], weights=weights, ablate=False)[0]
    assert (row["n"], row["accuracy"], row["link_accuracy"], row["standard_error"]) == (2, 0, 0.5, None)


def test_the_shipped_model_weighs_every_preference(weights):
    assert set(map(group_of, weights)) == {*PREFERENCES, "none"}


def test_training_follows_the_corpus(document):
    stories = [document(JOHN_MET_BILL, fell("He", "bill"))] * 6
    learned = train_pronouns(stories, without=["recency"])
    assert learned["role:object"] > learned["role:subject"]
    assert "recency" not in map(group_of, learned)
    rows = {row["system"]: row for row in evaluate_pronouns(stories, folds=3)}
    assert (rows["resolver"]["accuracy"], rows["resolver"]["n"], rows["resolver"]["folds"]) == (1, 6, 3)
    assert {"nearest agreeing", "recency alone", "stack alone", "without verb"} < set(rows)


def test_errors(document, weights):
    story = document(JOHN_MET_BILL)
    with pytest.raises(RefexpError, match="nothing to learn"):
        train_pronouns([story])
    with pytest.raises(RefexpError, match="did you mean 'recency'"):
        train_pronouns([story], without=["recenzy"])
    with pytest.raises(RefexpError, match="nothing to score"):
        evaluate_pronouns([story], weights=weights)
    with pytest.raises(RefexpError, match="at least 2 folds and 2 documents"):
        evaluate_pronouns([story])


@pytest.fixture(scope="module")
def gum(shared_data):
    return list(read_documents(sorted((shared_data / "gum" / "train").iterdir())[::12]))


def test_answers_and_annotations_of_salience_are_never_read(gum, weights):
    chance = random.Random(0)

    def noise():
        return str(chance.randrange(40))

    def scramble_span(document, span):
        word = document.sentences[span.sentence].words[span.words[0] - 1]
        fields = {name: noise() for name in span.fields}
        if len(span.words) == 1 and word.feats.get("PronType") == "Prs" and "Person" in word.feats:
            return span._replace(entity=noise(), fields=fields)
        return span._replace(fields=fields | {"etype": span.fields["etype"]})

    def scramble_sentence(sentence):
        kept = ("text", "speaker", "addressee")
        metadata = {name: value if name in kept else noise() for name, value in sentence.metadata.items()}
        words = [
            word._replace(misc={name: value if name == "CorrectForm" else noise() for name, value in word.misc.items()})
            for word in sentence.words
        ]
        return sentence._replace(metadata=metadata, words=words)

    for document in gum:
        scrambled = document._replace(
            sentences=[scramble_sentence(sentence) for sentence in document.sentences],
            mentions=[scramble_span(document, span) for span in document.mentions],
        )
        assert list(resolve_pronouns(scrambled, weights)) == list(resolve_pronouns(document, weights))


def test_later_mentions_are_never_read(gum, weights):
    compared = 0
    for document in gum:
        lines = list(resolve_pronouns(document, weights))
        ids = [sentence.id for sentence in document.sentences]
        for index in range(0, len(lines), 15):
            place = (ids.index(lines[index]["sentence"]), lines[index]["token"])
            hidden = [
                span._replace(entity="later", fields={}) if (span.sentence, span.words[0]) >= place else span
                for span in document.mentions
            ]
            assert list(resolve_pronouns(document._replace(mentions=hidden), weights))[index] == lines[index]
            compared += 1
    assert compared > 10
