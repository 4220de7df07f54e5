"""Wording a phrase whose content has been decided."""

from dataclasses import dataclass
from typing import NamedTuple

from nlg_refexp.english import words
from nlg_refexp.english.wording import nouns, values
from nlg_refexp.english.wording.modifiers import PriceSetting, modifiers
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.meaning.phrase import Extreme, Other, OwnedBy, Phrase
from nlg_refexp.meaning.values import Value
from nlg_refexp.schema.domain import Domain

_POSSESSIVES = {"speaker": "my", "listener": "your", "both": "our"}
_PLURAL_DETERMINERS = {"this": "these", "that": "those"}


class Worded(NamedTuple):
    text: str
    is_plural: bool  # whether a verb that agrees with it is


@dataclass(slots=True)
class _Nominal:
    """A phrase without its determiner."""

    text: str
    is_plural: bool
    unit: str = ""  # "pair", for a noun that can't be counted by itself
    article: str | None = None  # what a name takes by itself: "the ", "The " or nothing; None if it is no name
    has_word_before: bool = False
    number: int = 1  # the one that `text` opens with


def _name(domain: Domain, phrase: Phrase, said: dict[str, Value], several: bool) -> _Nominal:
    name = str(said[domain.by_role["name"]])
    if name[:4].lower() == "the ":
        article, name = name[:4], name[4:]
    else:
        article = "the " if nouns.name_takes_article(domain, name) else ""
    noun = nouns.noun_for(domain, phrase.kind)
    if domain.by_role.get("head") in said and words.singular(noun).casefold() not in name.casefold():
        name = f"{name} {noun}"
        return _Nominal(words.plural(name) if several else name, several or words.is_plural_only(name), article=article)
    text = words.plural(name) if several and not name.endswith("s") else name
    return _Nominal(text, several or words.is_plural_only(name), article=article)


def _head(domain: Domain, phrase: Phrase, said: dict[str, Value], several: bool) -> _Nominal:
    """The name, the noun or "one"."""
    if phrase.head == "name":
        return _name(domain, phrase, said, several)
    noun = nouns.noun_for(domain, phrase.kind)
    is_plural_only = words.is_plural_only(noun)
    if phrase.head == "one":
        return _Nominal("ones", True) if several or is_plural_only else _Nominal("one", False)
    if is_plural_only:
        return _Nominal(noun, True, unit=words.counting_word(noun))
    return _Nominal(nouns.plural_noun(domain, noun) if several else noun, several)


def _in_sets(nominal: _Nominal, phrase: Phrase, pieces: int | None, has_owner: bool) -> int:
    """Word how many pieces each item is, where a plain number won't do. Returns the number that is still to be said."""
    members = phrase.quantity or 1
    is_new = phrase.determiner in ("a", "another")
    if pieces is not None and members > 1:
        nominal.text = f"sets of {words.number_word(pieces)} {nominal.text}" if pieces > 1 else f"single {nominal.text}"
        nominal.unit = ""
        return members if is_new else 1
    if phrase.determiner == "one of" and phrase.in_lots:
        size = "" if pieces is None else f"{words.number_word(pieces)} "
        nominal.text = f"sets of {size}{nominal.text}"
        return 1
    if pieces == 1 and (has_owner or not is_new):
        nominal.text = f"single {nominal.text}"
    if pieces is not None:
        return pieces
    return members if is_new and not phrase.in_lots else 1


def _count(nominal: _Nominal, phrase: Phrase, pieces: int | None, has_owner: bool) -> None:
    nominal.number = _in_sets(nominal, phrase, pieces, has_owner)
    if nominal.unit and (nominal.number != 1 or phrase.determiner in ("one of", "all")):
        nominal.text = f"{nominal.unit}s of {nominal.text}"
    if nominal.number != 1:
        nominal.text = f"{words.number_word(nominal.number)} {nominal.text}"


def _another(nominal: _Nominal) -> Worded:
    if nominal.number != 1:
        return Worded(f"another {nominal.text}", True)
    if nominal.unit:
        return Worded(f"another {nominal.unit} of {nominal.text}", False)
    return Worded(f"{'more' if nominal.is_plural else 'another'} {nominal.text}", nominal.is_plural)


def _quantified(nominal: _Nominal, phrase: Phrase, pieces: int | None, possessive: str | None) -> Worded | None:
    """With a determiner that picks among several, if it has one: "two of the", "the other", "both"."""
    the = possessive or "the"
    if phrase.part is not None:
        return Worded(f"{words.number_word(phrase.part)} of {the} {nominal.text}", phrase.part != 1)
    if phrase.determiner == "one of":
        return Worded(f"one of {the} {nominal.text}", False)
    if isinstance(phrase.pick, Other):
        return Worded(f"{the} other {nominal.text}", nominal.is_plural)
    if phrase.determiner == "all" and (pieces is not None or not phrase.in_lots):
        every = "both" if phrase.quantity == 2 else f"all {words.number_word(phrase.quantity or 1)}"
        return Worded(f"{every} of {the} {nominal.text}" if possessive else f"{every} {nominal.text}", True)
    return _another(nominal) if phrase.determiner == "another" else None


def _determiner(nominal: _Nominal, phrase: Phrase, is_counted: bool) -> str:
    """The article or the demonstrative, with the space after it."""
    is_name = nominal.article is not None
    if phrase.determiner == "a" and nominal.is_plural:
        return ""
    if phrase.determiner == "a" and not is_name:
        return "one " if is_counted else f"{words.article(nominal.text)} "
    if phrase.determiner in _PLURAL_DETERMINERS and not is_name:
        return f"{_PLURAL_DETERMINERS[phrase.determiner] if nominal.is_plural else phrase.determiner} "
    if nominal.article is None or nominal.has_word_before or nominal.is_plural or is_counted:
        return "the "
    return nominal.article


def _stated(domain: Domain, phrase: Phrase) -> tuple[dict[str, Value], str | None]:
    """The values that the phrase states, and the possessive for its owner."""
    said: dict[str, Value] = {}
    possessive = None
    for constraint in phrase.constraints:
        if isinstance(constraint, OwnedBy):
            possessive = _POSSESSIVES[constraint.party]
        elif not isinstance(constraint, Is):
            raise TypeError(f"there are no words for {constraint}")
        elif constraint.attribute == domain.by_role.get("owner"):
            possessive = f"{constraint.value}'s"
        else:
            said[constraint.attribute] = constraint.value
    return said, possessive


def _reduced(phrase: Phrase, is_subject: bool) -> Worded:
    """A pronoun, or a demonstrative by itself."""
    if not phrase.plural:
        return Worded("it" if phrase.determiner == "pronoun" else phrase.determiner, False)
    if phrase.determiner == "pronoun":
        return Worded("they" if is_subject else "them", True)
    return Worded(_PLURAL_DETERMINERS[phrase.determiner], True)


def realize(domain: Domain, phrase: Phrase, *, is_subject: bool = False) -> Worded:
    if phrase.head == "none":
        return _reduced(phrase, is_subject)
    said, possessive = _stated(domain, phrase)
    is_several = phrase.in_lots or (phrase.quantity or 1) > 1
    nominal = _head(domain, phrase, said, is_several or phrase.determiner == "one of")
    pick = phrase.pick
    comparative = (
        values.comparative(domain.attributes[pick.attribute], pick.direction) if isinstance(pick, Extreme) else None
    )
    before, after = modifiers(domain, said, comparative, PriceSetting(phrase.head == "name", is_several, is_subject))
    nominal.text, nominal.has_word_before = " ".join([*before, nominal.text, *after]), bool(before)
    count = said.get(domain.by_role.get("count", ""))
    pieces = count if isinstance(count, int) else None
    _count(nominal, phrase, pieces, possessive is not None)
    if worded := _quantified(nominal, phrase, pieces, possessive):
        return worded
    determiner = f"{possessive} " if possessive else _determiner(nominal, phrase, pieces is not None)
    return Worded(determiner + nominal.text, nominal.is_plural)
