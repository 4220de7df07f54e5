"""What a few of a message's words ask for or name, when they are read by themselves."""

from collections.abc import Sequence

from nlg_refexp.assistant import finding, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import other_words
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.references import by_words, fitting_among, plain_constraints
from nlg_refexp.catalog.published import published_of
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.reader import Reader
from nlg_refexp.meaning.constraints import Constraint
from nlg_refexp.meaning.phrase import Ordinal
from nlg_refexp.resolution.glossing import read_with_glosses
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES

PRONOUNS = frozenset({"it", "that", "this", "they", "them", "those", "these", "that one", "this one"})
_LITTLE_WORDS = frozenset(WORDS["in_a_name"])


def wishes_in(exchange: Exchange, text: str) -> tuple[Constraint, ...]:
    """None at all, unless all but the little words give one."""
    catalog = exchange.chat.catalog
    reading = read_with_glosses(Reader(shared_lexicon(catalog)), published_of(catalog), f"show me {text}")
    phrases = [plain_constraints(found.phrase) for found in reading.expressions]
    read = reading.places_read
    rest = {word for place, word in enumerate(reading.text.words) if place not in read and place > 1}
    if None in phrases or not rest <= _LITTLE_WORDS:
        return ()
    return by_words(exchange, list(dict.fromkeys(wish for phrase in phrases for wish in phrase or ())))


def _by_place(exchange: Exchange, text: str) -> Sequence[str]:
    catalog = exchange.chat.catalog
    reading = Reader(shared_lexicon(catalog)).read(text)
    phrases = [
        found.phrase for found in reading.expressions if (found.start, found.end) == (0, len(reading.text.words))
    ]
    if not phrases or not isinstance(pick := phrases[0].pick, Ordinal):
        return ()
    same = (each for each in exchange.heard.references if each.phrase and each.phrase.pick == pick)
    return next((each.items for each in same), ())


def lines_called(exchange: Exchange, words: Sequence[str]) -> list[str]:
    """Those of the order that have all these words in their names or labels."""
    labels = [published_of(exchange.chat.catalog).labelled(word) for word in other_words(words)]
    return [
        item
        for item in exchange.memory.agreed
        if labels and all(each and exchange.meets(item, [each]) for each in labels)
    ]


def _without_wishes(exchange: Exchange, text: str) -> Sequence[str]:
    """A pronoun, a place in a list, or a noun such as "bag" that the reader takes for no item."""
    if text in PRONOUNS:
        return exchange.memory.in_hand
    nouns = [word for word in text.split() if word not in _LITTLE_WORDS]
    return _by_place(exchange, text) or (lines_called(exchange, nouns) if other_words(nouns) == nouns else ())


def items_named(exchange: Exchange, text: str, *, only_among: Sequence[str] | None = None) -> Sequence[str]:
    """The nearest that fit: those just spoken of, then those shown or ordered, then any in the shop."""
    memory, wishes = exchange.memory, () if text in PRONOUNS else wishes_in(exchange, text)
    if not wishes:
        return [item for item in _without_wishes(exchange, text) if only_among is None or item in only_among]
    if only_among is not None:
        return fitting_among(exchange, only_among, wishes)
    for near in (memory.in_hand, memory.before, memory.request.shown, list(memory.agreed)):
        if found := fitting_among(exchange, near, wishes):
            return found
    nouns = refining.nouns_among(exchange.chat.domain, wishes)[-1:]
    if not nouns and all(map(refining.is_a_look, wishes)):
        nouns = memory.request.kind  # "the blue one" is of the kind that we are looking at
    search = Search(nouns, tuple(each for each in wishes if each not in nouns))
    return finding.find(exchange, search, MOST_CANDIDATES).items
