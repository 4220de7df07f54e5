"""Names are indexed a run of characters at a time. That must give what reading each whole name gives."""

import random

from nlg_refexp.english.names import words_of_name
from nlg_refexp.english.reading.name_table import NameTable, name_key
from nlg_refexp.english.reading.text import stems_of
from nlg_refexp.english.word_index import WordIndex

PIECES = [
    "The",
    "the",
    "Theatre",
    "Oak",
    "oaks",
    "Luigi's",
    "POÄNG",
    "16GB",
    "4x4",
    "1,200",
    "9am-5pm",
    "(EU)",
    "won't",
]
JOINTS = [" ", " ", " ", "-", " - ", " / ", ", ", ""]


def some_names(count):
    chance = random.Random(0)

    def name():
        joined = (chance.choice(JOINTS) + chance.choice(PIECES) for _ in range(chance.randrange(4)))
        return chance.choice(PIECES) + "".join(joined)

    return list(dict.fromkeys(name() for _ in range(count)))


def test_each_word_has_the_places_of_the_texts_that_hold_it():
    names, index = some_names(500), WordIndex()
    index.extend(names[:200], words_of_name)
    index.extend(names[200:], words_of_name)
    words = list(map(words_of_name, names))
    assert set(index.words) == set().union(*words)
    for word in index.words:
        assert list(index.places(word)) == [place for place, held in enumerate(words) if word in held]
        assert index.share_a_text([word, "oak"]) == any({word, "oak"} <= held for held in words)


def test_a_name_is_found_whole_and_counted_once():
    names, table = some_names(500), NameTable()
    table.extend(names[:300])
    assert not table.share_a_name(["oak", "zebra"])
    table.extend([*names[200:], "Oak Zebra"])
    assert table.share_a_name(["oak", "zebra"])
    assert all(table.whole(name_key(stems_of(name))).count(name) == 1 for name in names)
    assert table.count_with("poang") == sum("poang" in stems_of(name) for name in names)
