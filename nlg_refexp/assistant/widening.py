"""Where a shop keeps a color or a material in an item's name, tags or description, and not in a column of its own."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from nlg_refexp.assistant.refining import COMPOUNDS
from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.published import published_of
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.english.reading.topics import COLORS, topics_of
from nlg_refexp.meaning.constraints import (
    AllOf,
    AnyOf,
    Constraint,
    HasWords,
    Is,
    Not,
    all_of,
    any_of,
    attributes_of,
    negated,
)
from nlg_refexp.schema.domain import words_of

_INNER_VOWELS = re.compile(r"\B[aeiou]+")


def _in_words(catalog: Catalog, words: str, *, in_text: bool) -> list[Constraint]:
    published = published_of(catalog)
    described = published.described(words) if in_text else None
    if described and words in COLORS and (name := catalog.domain.by_role.get("name")):
        # A Blue Suit is not black, though its description speaks of black buttons.
        described = AllOf((described, Not(any_of([HasWords(name, each) for each in sorted(COLORS - {words})]))))
    return list(filter(None, [published.labelled(words), described]))


def _is_a_look(catalog: Catalog, attribute: str) -> bool:
    concepts = topics_of(catalog.domain).by_concept
    return attribute in (*concepts["color"], *concepts["material"])


def _is_a_label(catalog: Catalog, attribute: str) -> bool:
    return attribute not in catalog.domain.sayable or attribute == catalog.domain.by_role.get("head")


def _is_a_detail(catalog: Catalog, name: str) -> bool:
    attribute, sizes = catalog.domain.attributes[name], topics_of(catalog.domain).by_concept["size"]
    return attribute.role == "modifier" and not attribute.proper and name not in sizes


def _where_unknown(wish: Constraint, signs: Sequence[Constraint]) -> list[Constraint]:
    """A product's tags list all its colors, so they don't count for a variant that is known to have another."""
    return [AllOf((sign, Not(AllOf((sign, negated(wish)))))) for sign in signs]


def _feature_in_text(catalog: Catalog, wish: Constraint) -> list[Constraint]:
    """A description would speak of doors if there were any, though it may write "drs" for want of space."""
    match wish:
        case AnyOf(options):
            return [sign for option in options for sign in _feature_in_text(catalog, option)]
        case Is(attribute, str() as feature) if attribute in topics_of(catalog.domain).by_concept["features"]:
            ways = dict.fromkeys([feature, _INNER_VOWELS.sub("", feature)])
            return [HasWords(name, way) for name in catalog.domain.published("text") for way in ways]
    return []


def _widened(catalog: Catalog, wish: Constraint, *, in_text: bool) -> Constraint:
    match wish:
        case HasWords(attribute, words) if attribute == catalog.domain.by_role.get("name"):
            return any_of([wish, *_in_words(catalog, words, in_text=in_text)])
        case Is(attribute, str() as value) if _is_a_label(catalog, attribute):
            among_several = [HasWords(attribute, value)] if attribute in catalog.domain.published("value") else []
            return any_of([wish, *among_several, *_in_words(catalog, value, in_text=in_text)])
        case Is(attribute, str() as value) if _is_a_look(catalog, attribute):
            return any_of([wish, *_where_unknown(wish, _in_words(catalog, value, in_text=in_text))])
        case Is(attribute, str() as value) if _is_a_detail(catalog, attribute):
            head = catalog.domain.by_role.get("head")
            in_its_kind = [HasWords(head, value)] if head and " " in value else []  # a glass-door cabinet
            in_a_longer_value = [HasWords(attribute, value)] if in_text else []  # glass doors are doors
            return any_of([wish, *in_its_kind, *in_a_longer_value])
        case Is(attribute, True):
            return any_of([wish, *_where_unknown(wish, _in_words(catalog, words_of(attribute), in_text=in_text))])
        case Is(attribute, False) if named := published_of(catalog).named(words_of(attribute)):
            return Not(any_of([negated(wish), named]))  # beside a Beanie with Logo, the Beanie has none
        case AnyOf(options) if options:
            return any_of([_widened(catalog, option, in_text=in_text) for option in options])
        case Not(denied):
            return Not(_signs_of(catalog, denied))
    return wish


def _signs_of(catalog: Catalog, denied: Constraint) -> Constraint:
    """What rules an item out. Any sign of leather does."""
    roles = catalog.domain.by_role
    match denied:
        case Is(attribute, str() as value) if attribute == roles.get("name"):
            return HasWords(attribute, value)  # "no hoodies", though one is called just Hoodie
        case AllOf((HasWords() as noun, Not(), *_)):
            return noun  # who hates pullovers wants no Pullover Hoodie
        case HasWords(attribute, words) if _is_a_detail(catalog, attribute):
            return any_of([denied, *_in_words(catalog, words, in_text=True)])  # a glass-door cabinet has glass
    if roles.get("head") in attributes_of(denied)[:1]:
        return denied
    return any_of([_widened(catalog, denied, in_text=True), *_feature_in_text(catalog, denied)])


def _described(catalog: Catalog, wish: Constraint) -> list[Constraint]:
    """A description may bear out a detail, such as "foldable". Its silence never shows that an item lacks one."""
    match wish:
        case HasWords(attribute, words) | Is(attribute, str() as words):
            are_words = isinstance(wish, HasWords) and catalog.domain.attributes[attribute].role == "modifier"
            is_a_detail = (are_words or _is_a_detail(catalog, attribute)) and not _is_a_look(catalog, attribute)
            return _in_words(catalog, words, in_text=True) if is_a_detail else []
        case AnyOf(options):
            return [sign for option in options for sign in _described(catalog, option)]
    return []


def widened(catalog: Catalog, wishes: Sequence[Constraint], *, in_text: bool = False) -> list[Constraint]:
    """Each wish, also met by the words of a name, a tag or a category. With `in_text`, by a description's too."""
    return [
        any_of([_widened(catalog, wish, in_text=in_text), *(_described(catalog, wish) if in_text else ())])
        for wish in wishes
    ]


def _for_adults(catalog: Catalog, kind: AnyOf) -> Constraint:
    """An office chair may be listed as a desk chair, but a children's desk chair is none."""
    match kind.options:
        case (Is(attribute) as said, Is(_, synonym)) if catalog.matching([replace(said, strictly=True)]):
            return AllOf((kind, Not(Is(attribute, f"children's {synonym}"))))
    return kind


def with_its_family(kind: Constraint) -> Constraint:
    """A shelving unit will do for a shelf, though other items are called just that."""
    if not isinstance(kind, Is):
        return kind
    kinds = [each for family in SYNONYMS["families"] if kind.value in family["words"] for each in family["kinds"]]
    return any_of([kind, *(Is(kind.attribute, each) for each in kinds)])


def as_the_noun(catalog: Catalog, kind: HasWords) -> Constraint:
    """An Egg Slicer is no egg."""
    others = shared_lexicon(catalog).nouns_modified_by(name_word(kind.words.lower()))
    return all_of([kind, *(Not(HasWords(kind.attribute, f"{kind.words} {noun}")) for noun in others)])


def with_covered_nouns(catalog: Catalog, kind: Constraint) -> Constraint:
    """A Silk Blouse is a top, though other items have that very word in their names."""
    if isinstance(kind, AnyOf):
        return _for_adults(catalog, kind)
    if not isinstance(kind, HasWords):
        return kind
    if nouns := SYNONYMS["covered_nouns"].get(kind.words):
        covering = any_of([HasWords(kind.attribute, noun) for noun in nouns])
        compounds = sorted(COMPOUNDS.difference(nouns))
        return all_of([covering, *(Not(HasWords(kind.attribute, each)) for each in compounds)])  # High Tops are no tops
    narrowed = as_the_noun(catalog, kind)
    return narrowed if narrowed != kind and catalog.matching([narrowed]) else kind


def described_words(
    catalog: Catalog, wishes: Sequence[Constraint], is_met: Callable[[Constraint], bool] = lambda _: True
) -> list[str]:
    """The words that these wishes look for in descriptions. Of alternatives, the first that `is_met`."""
    texts = catalog.domain.published("text")
    found = []
    for wish in wishes:
        match wish:
            case HasWords(attribute, words) if attribute in texts and is_met(wish):
                found.append(words)
            case AnyOf(parts) | AllOf(parts):
                found += described_words(catalog, parts, is_met)[:1]
    return list(dict.fromkeys(found))
