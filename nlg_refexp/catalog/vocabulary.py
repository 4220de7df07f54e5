"""The words for a catalogue's values."""

from nlg_refexp.catalog.catalog import Catalog
from nlg_refexp.english.reading.lexicon import Lexicon, vocabulary_of
from nlg_refexp.english.reading.vocabulary import Vocabulary


def shared_vocabulary(catalog: Catalog) -> Vocabulary:
    return catalog.derived(_build_vocabulary)


def _build_vocabulary(catalog: Catalog) -> Vocabulary:
    return vocabulary_of(catalog.domain, catalog.values_of)


def shared_lexicon(catalog: Catalog) -> Lexicon:
    return catalog.derived(_build_lexicon)


def _build_lexicon(catalog: Catalog) -> Lexicon:
    return Lexicon(catalog.domain, shared_vocabulary(catalog))
