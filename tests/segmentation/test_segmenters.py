import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import gammaln

from nlg_refexp.errors import RefexpError
from nlg_refexp.schema.dialogue import Dialogue, segment_lengths
from nlg_refexp.segmentation import c99, lattice, pk
from nlg_refexp.segmentation.cohesion import Blocks, burstiness, depths
from nlg_refexp.segmentation.segmenters import METHODS, genre_of, segment
from nlg_refexp.segmentation.shipped import GENRES
from nlg_refexp.segmentation.text import Occurrences, Text
from nlg_refexp.segmentation.words import split_words

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

LEXICAL = ["default", "texttiling", "texttiling-chains", "hc99", "hcwm"]
SCRIPTS = {
    "latin": "abcdefghiklmnop",
    "cyrillic": "абвгдежзиклмн",
    "devanagari": "कखगचजतनमािीुे",
    "arabic": "ابتثجحخدسشعف",
}


def dialogue(*utterances):
    return Dialogue.model_validate({"utterances": utterances})


@pytest.mark.parametrize("script", SCRIPTS)
@pytest.mark.parametrize("method", LEXICAL)
def test_plain_changes_of_topic_rank_first_in_any_script(topics, method, script):
    found = segment(topics([14, 20, 16], letters=SCRIPTS[script]), method)
    assert all(any(abs(gap - true) <= 1 for gap in found.boundaries(2)) for true in (14, 34))


@pytest.mark.parametrize("speakers", [(None,), ("A", "B")])
@pytest.mark.parametrize("lengths", [[6, 9, 5], [30], [90, 120, 100], [9, 14, 11] * 20])
def test_the_default_follows_the_texts_own_scale(topics, lengths, speakers):
    assert pk(lengths, segment(topics(lengths, speakers=speakers)).lengths()) < 0.05


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("यह किताब अच्छी है।", ["यह", "किताब", "अच्छी", "है"]),
        ("தமிழ் மொழி", ["தமிழ்", "மொழி"]),
        ("Cafe\u0301, ❤\ufe0fok", ["café", "ok"]),
    ],
)
def test_vowel_signs_and_accents_stay_in_their_words(text, words):
    assert split_words(text) == words


utterances = st.fixed_dictionaries(
    {"text": st.sampled_from(["", "?", "so", "the", "sofa", "red sofa, red rug", "мир"]) | st.text(max_size=20)},
    optional={
        "speaker": st.sampled_from("ABC"),
        "start": st.floats(allow_nan=False, allow_infinity=False),
        "end": st.floats(0, 100),
    },
)


@settings(max_examples=60)
@given(st.lists(utterances, max_size=25))
def test_every_method_covers_any_dialogue(turns):
    choices = [(method, None) for method in METHODS] + list(itertools.product(["default", "galley"], GENRES))
    for method, genre in choices:
        found = segment(dialogue(*turns), method, genre=genre)
        assert sum(found.lengths()) == len(turns)
        assert sum(segment_lengths(found.tree())) == len(turns) if turns else found.tree() == []
        assert len(turns) >= 4 or len(found.lengths()) <= 1


@pytest.mark.parametrize("method", [*LEXICAL, "galley"])
@pytest.mark.parametrize("line", ["", "the same words again"])
def test_nothing_changes_so_nothing_splits(method, line):
    assert segment([line] * 60, method).lengths() == [60]


def test_labels_are_not_seen(topics):
    labelled = topics([5, 7, 6])
    assert segment(labelled) == segment(labelled.model_copy(update={"segments": [9, 9]}))


def test_cue_and_pause():
    talk = dialogue(
        {"text": "There is a farmer.", "start": 0, "end": 5},
        {"text": "Uh, and he picks pears.", "start": 2, "end": 3},
        {"text": "Andy watches.", "start": 5, "end": 6},  # the first speaker was still talking
        {"text": "People go by...", "start": 8, "end": 9},
        {"text": "Okay, the end."},
    )
    assert segment(talk, "cue").boundaries() == [1, 4]
    assert segment(talk, "pause").boundaries() == [3, 4]


def test_baselines():
    lines = list("abcdefgh")
    assert segment(lines, "none").lengths() == [8]
    assert segment(lines, "bin").tree() == [[[1, 1], [1, 1]], [[1, 1], [1, 1]]]
    assert segment(lines, "rand", seed=1) == segment(lines, "rand", seed=1) != segment(lines, "rand", seed=2)


def test_c99_cuts_a_long_text_into_stretches_at_real_boundaries(topics, monkeypatch):
    monkeypatch.setattr(c99, "_LONGEST", 100)
    monkeypatch.setattr(c99, "_STRETCH", 60)
    text = topics([20] * 12)
    assert set(c99._stretches(Text(text.utterances))) < set(range(0, 241, 20))
    assert set(segment(text, "hc99").boundaries()) >= set(range(20, 240, 20))


@pytest.mark.parametrize(
    ("turns", "genre"),
    [
        ([("A", "I need a taxi, please."), ("B", "Where to?")] * 4, "conversation"),
        ([("A", "I love dogs. How about you?"), ("B", "Cats for me.")] * 4, "chat"),
        ([("A", "The budget comes next."), ("B", "Mm-hmm."), ("C", "Right.")] * 40, "meeting"),
        ([("A", "Then we open the file."), ("A", "Okay.")] * 30, "talk"),
        ([(None, "One short line.")] * 50, "lines"),
        ([(None, "word " * 60)] * 8, "paragraphs"),
    ],
)
def test_genres(turns, genre):
    assert genre_of(Text(dialogue(*({"speaker": who, "text": text} for who, text in turns)).utterances)) == genre


def test_bad_choices():
    with pytest.raises(RefexpError, match="did you mean 'texttiling'"):
        segment(["a"], "textiling")
    with pytest.raises(RefexpError, match="hc99 uses no model"):
        segment(["a"], "hc99", genre="talk")


@pytest.fixture
def counts():
    table = np.random.default_rng(0).poisson(0.6, (9, 7))
    units, terms = np.nonzero(table)
    return table, Occurrences.tally(np.repeat(terms, table[units, terms]), np.repeat(units, table[units, terms]), 9)


def test_block_cosines_match_the_definition(counts):
    table, found = counts
    blocks = [(table[max(gap - 3, 0) : gap].sum(axis=0), table[gap : gap + 3].sum(axis=0)) for gap in range(1, 9)]
    expected = [a @ b / np.sqrt((a @ a) * (b @ b)) for a, b in blocks]
    assert Blocks(found, found.counts * 1.0, 3).cosines(3)[1:] == pytest.approx(expected)


def test_burstiness_matches_the_dirichlet_multinomial(counts):
    present, found = counts[0] > 0, counts[1]
    shares, seen = present.sum(axis=0) / present.sum(), present[2:7].sum(axis=0)
    own = (gammaln(5 * shares + seen) - gammaln(5 * shares)).sum() + gammaln(5) - gammaln(5 + seen.sum())
    assert burstiness(found, 6, 5)[6, 4] == pytest.approx(own - seen @ np.log(shares))


def test_depth_climbs_to_the_nearest_peaks():
    assert depths(np.array([9.0, 2, 5, 3, 1, 4, 0]))[[1, 4]].tolist() == [10, 7]


def test_marginals_match_enumeration():
    starts = np.arange(5)[:, None] - np.arange(5)
    scores = np.where(starts < 0, lattice.IMPOSSIBLE, np.random.default_rng(0).normal(size=(5, 5)))
    expected, total = np.zeros((5, 5)), 0
    for count in range(5):
        for inner in itertools.combinations(range(1, 5), count):
            cuts = np.array([0, *inner, 5])
            cells = (cuts[1:] - 1, np.diff(cuts) - 1)
            expected[cells] += (weight := np.exp(scores[cells].sum()))
            total += weight
    log_total, found = lattice.marginals(scores[None], np.array([5]))
    assert log_total[0] == pytest.approx(np.log(total))
    assert found[0] == pytest.approx(expected / total)
