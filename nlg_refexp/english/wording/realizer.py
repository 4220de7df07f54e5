"""Wording a phrase whose content has been decided."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from nlg_refexp.english import words
from nlg_refexp.english.wording import names, nouns, values
from nlg_refexp.english.wording.modifiers import PriceSetting, Stated, modifiers
from nlg_refexp.meaning.constraints import AnyOf, Is, attributes_of
from nlg_refexp.meaning.phrase import Extreme, Other, OwnedBy, Phrase
from nlg_refexp.meaning.values import Clock, Value
from nlg_refexp.schema.domain import Domain

_POSSESSIVES = {"speaker": "my", "listener": "your", "both": "our"}
_POSSESSIVE_PRONOUNS = {"my": "mine", "your": "yours", "our": "ours"}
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
    is_uncountable: bool = False
    has_word_before: bool = False
    number: int = 1  # the one that `text` opens with


def _name(domain: Domain, phrase: Phrase, said: dict[str, Value], several: bool) -> _Nominal:
    attribute = domain.by_role["name"]
    article, name = names.split_article(names.as_said(str(said[attribute]), attribute in phrase.spelled_out))
    noun = nouns.noun_for(domain, phrase.kind)
    if domain.by_role.get("head") in said and not names.has_noun(name, noun):
        article = article or ("the " if nouns.name_takes_article(domain, name, "") or names.is_venue(noun) else "")
        name = f"{name} {noun}"
        return _Nominal(words.plural(name) if several else name, several or words.is_plural_only(name), article=article)
    article = article or ("the " if nouns.name_takes_article(domain, name, noun) else "")
    text = words.plural(name) if several and not name.endswith("s") else name
    return _Nominal(text, several or nouns.name_is_plural(domain, name, noun), article=article)


def _head(domain: Domain, phrase: Phrase, said: dict[str, Value], several: bool) -> _Nominal:
    """The name, the noun or "one"."""
    if phrase.head == "name":
        return _name(domain, phrase, said, several)
    noun = nouns.noun_for(domain, phrase.kind)
    is_plural_only = words.is_plural_only(noun)
    if phrase.head == "one":
        is_plural = is_plural_only if phrase.plural is None else phrase.plural
        return _Nominal("ones", True) if several or is_plural else _Nominal("one", False)
    if is_plural_only:
        return _Nominal(noun, True, unit=words.counting_word(noun))
    if words.is_uncountable(noun):
        return _Nominal(noun, several, unit=words.counting_word(noun), is_uncountable=True)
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
    is_several = nominal.is_uncountable and nominal.is_plural
    if nominal.unit and (is_several or nominal.number != 1 or phrase.determiner in ("one of", "all")):
        nominal.text = f"{nominal.unit}s of {nominal.text}"
    elif nominal.is_uncountable and pieces == 1:
        nominal.text, nominal.is_uncountable = f"{nominal.unit} of {nominal.text}", False
    if nominal.number != 1:
        nominal.text = f"{words.number_word(nominal.number)} {nominal.text}"


def _another(nominal: _Nominal) -> Worded:
    if nominal.number != 1:
        return Worded(f"another {nominal.text}", True)
    if nominal.is_uncountable:
        return Worded(f"more {nominal.text}", nominal.is_plural)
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


def _name_article(nominal: _Nominal, phrase: Phrase, article: str, is_counted: bool) -> str:
    if phrase.determiner == "a" and nominal.number != 1:
        return ""
    return "the " if nominal.has_word_before or nominal.is_plural or is_counted else article


def _determiner(nominal: _Nominal, phrase: Phrase, is_counted: bool) -> str:
    """The article or the demonstrative, with the space after it."""
    if nominal.article is not None:
        return _name_article(nominal, phrase, nominal.article, is_counted)
    if phrase.determiner == "a" and (nominal.is_uncountable or nominal.is_plural):
        return ""
    if phrase.determiner == "a":
        return "one " if is_counted else f"{words.article(nominal.text)} "
    if phrase.determiner in _PLURAL_DETERMINERS:
        return f"{_PLURAL_DETERMINERS[phrase.determiner] if nominal.is_plural else phrase.determiner} "
    return "the "


def _stated(domain: Domain, phrase: Phrase) -> Stated:
    stated, owner = Stated({}, {}, phrase.spelled_out), domain.by_role.get("owner")
    for constraint in phrase.constraints:
        if isinstance(constraint, Is) and constraint.attribute != owner:
            stated.values[constraint.attribute] = constraint.value
        elif isinstance(constraint, Is):
            stated.possessive = f"{constraint.value}'s"
        elif isinstance(constraint, OwnedBy):
            stated.possessive = _POSSESSIVES[constraint.party]
        elif isinstance(constraint, AnyOf):
            (attribute,) = attributes_of(constraint)
            stated.options[attribute] = [option.value for option in constraint.options if isinstance(option, Is)]
        else:
            raise TypeError(f"there are no words for {constraint}")
    return stated


def _move_time_after(domain: Domain, stated: Stated) -> None:
    """A name with no article is "Dr. Lee at 9:00 am", and never "the 9:00 am Dr. Lee"."""
    for name in domain.with_role("time"):
        if isinstance(stated.values.get(name), Clock) and domain.attributes[name].after is None:
            stated.options[name] = [stated.values.pop(name)]


def _take_portion(domain: Domain, said: dict[str, Value]) -> str | None:
    for name in values.portion_attributes(domain):
        if said.get(name) in values.PORTIONS:
            return str(said.pop(name))
    return None


def _makers_in_name(domain: Domain, stated: Stated) -> list[str]:
    """Dior's "Dior J'adore" names its maker already."""
    makers = (
        name for name in stated.values if domain.attributes[name].proper and domain.attributes[name].role == "modifier"
    )
    return [name for name in makers if stated.noun.startswith(f"{stated.values[name]} ")]


def _nominal(domain: Domain, phrase: Phrase, stated: Stated, is_subject: bool) -> _Nominal:
    """The head with its modifiers."""
    is_several = phrase.in_lots or (phrase.quantity or 1) > 1
    is_plural = is_several or phrase.determiner == "one of"
    portion = _take_portion(domain, stated.values)
    if portion and phrase.head == "one":
        phrase = replace(phrase, head="noun")
    nominal = _head(domain, phrase, stated.values, is_plural and not portion)
    pick = phrase.pick
    comparative = (
        values.comparative(domain.attributes[pick.attribute], pick.direction) if isinstance(pick, Extreme) else None
    )
    if nominal.article == "":
        _move_time_after(domain, stated)
    price_follows = phrase.head == "name" or nominal.is_uncountable or portion is not None
    setting = PriceSetting(price_follows, is_several, is_subject, phrase.determiner == "a")
    stated.noun = nominal.text
    for name in _makers_in_name(domain, stated) if phrase.head == "name" else ():
        del stated.values[name]
    before, after = modifiers(domain, stated, comparative, setting)
    nominal.text, nominal.has_word_before = " ".join([*before, nominal.text, *after]), bool(before)
    return _in_portions(nominal, portion, is_plural) if portion else nominal


def _in_portions(nominal: _Nominal, portion: str, is_plural: bool) -> _Nominal:
    return _Nominal(f"{words.plural(portion) if is_plural else portion} of {nominal.text}", is_plural)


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
    stated = _stated(domain, phrase)
    said, possessive = stated.values, stated.possessive
    nominal = _nominal(domain, phrase, stated, is_subject)
    count = said.get(domain.by_role.get("count", ""))
    pieces = count if isinstance(count, int) else None
    _count(nominal, phrase, pieces, possessive is not None)
    if worded := _quantified(nominal, phrase, pieces, possessive):
        return worded
    if possessive and phrase.head == "one" and nominal.text in ("one", "ones"):
        return Worded(_POSSESSIVE_PRONOUNS.get(possessive, possessive), nominal.is_plural)
    determiner = f"{possessive} " if possessive else _determiner(nominal, phrase, pieces is not None)
    return Worded(determiner + nominal.text, nominal.is_plural)
