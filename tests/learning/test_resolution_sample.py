from nlg_refexp.corpus.scenario import scenarios
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.learning.resolution import sample_to_read
from nlg_refexp.storage.resources import DOMAINS


def test_a_small_corpus_is_read_whole_and_a_large_one_evenly():
    corpus = list(scenarios(read_corpus([DOMAINS / "dialogues"])))[:12]
    assert sample_to_read(corpus) == corpus
    assert sample_to_read(corpus, most=4) == corpus[::3]
    assert sample_to_read([]) == []
