"""How a message changes the running request."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from nlg_refexp.assistant.memory import Search
from nlg_refexp.english import words
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.data import SYNONYMS, WORDS
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.topics import COLORS, LOOKS, ways_to_say
from nlg_refexp.meaning.constraints import AllOf, AnyOf, Compare, Constraint, HasWords, Is, Not, attributes_of
from nlg_refexp.meaning.phrase import Phrase
from nlg_refexp.meaning.values import Item, Money
from nlg_refexp.resolution.results import Request
from nlg_refexp.schema.domain import Domain

Constraints = tuple[Constraint, ...]

_AUDIENCES = frozenset(map(name_word, [*WORDS["audiences"], "men", "women", "mens", "womens", "ladies", "gents"]))
COMPOUNDS = frozenset(noun for nouns in SYNONYMS["covered_nouns"].values() for noun in nouns if " " in noun)
_DEPARTMENTS = frozenset(SYNONYMS["departments"])
_LOOKS = frozenset(name_word(way) for word in LOOKS for way in ways_to_say(word))


def kind_of(domain: Domain, item: Item) -> Constraints:
    """What "a cheaper one" keeps of an item: its kind, or else the noun of its name."""
    head, name = domain.by_role.get("head", ""), domain.by_role.get("name", "")
    noun = words.head_word(str(item.get(name, "")))
    is_a_department = name_word(noun.lower()) in KINDS_OF_THING and str(item.get(head)).lower() in _DEPARTMENTS
    if head in item and not is_a_department:
        return (Is(head, item[head]),)
    return (HasWords(name, words.singular_word(noun.lower())),) if noun.isalpha() else ()


def _is_about(constraint: Constraint, attribute: str | None) -> bool:
    if isinstance(constraint, AnyOf):
        return any(_is_about(option, attribute) for option in constraint.options[:1])
    return isinstance(constraint, Is | HasWords) and constraint.attribute == attribute


def constraints_in(phrase: Phrase | None) -> Constraints:
    return tuple(each for each in (phrase.constraints if phrase else ()) if isinstance(each, Constraint))


def _last_word(noun: Constraint) -> str:
    """Of a noun that is some words of a name."""
    match noun:
        case AnyOf((first, *_)) | AllOf((first, *_)):
            return _last_word(first)
        case HasWords(_, text) | Is(_, str() as text):
            return name_word(text.lower().rpartition(" ")[2])
    return ""


def is_a_kind_of_thing(noun: Constraint) -> bool:
    return _last_word(noun) in KINDS_OF_THING


def _is_an_adjective(word: str) -> bool:
    """Such a word of a name, as in the Striped Wool Coat, describes a thing and doesn't say what it is."""
    return word in _LOOKS or (
        word.endswith(("ed", "proof", "less", "ful")) and word not in KINDS_OF_THING and len(word) > 4
    )


def _without_modifiers(noun: Constraint) -> tuple[Constraints, Constraints]:
    """Of "leather jackets" in a name, the kind is the last word."""
    if not isinstance(noun, HasWords) or noun.words in COMPOUNDS:
        return (noun,), ()
    modifiers, _, last = noun.words.rpartition(" ")
    kind = HasWords(noun.attribute, words.singular_word(last))
    return (kind,), (HasWords(noun.attribute, modifiers),) if modifiers else ()


def is_a_category(label: str) -> bool:
    """As "vegetables" and "home decor" are, and "leather" and "kids" are not."""
    last = label.lower().rpartition(" ")[2]
    is_plural = words.singular_word(last) != last and name_word(last) not in _AUDIENCES
    return (
        is_plural or last in _DEPARTMENTS - {"indoor", "outdoor", "home"} or name_word(last) in KINDS_OF_THING - _LOOKS
    )


def _labels_for_goods(domain: Domain, request: Request) -> list[Constraint]:
    """With no noun, a tag such as "office chairs" gives the kind."""
    values = (each for each in request.constraints if isinstance(each, Is) and not request.nouns)
    labels = (each for each in values if each.attribute in domain.published("labels"))
    categories: list[Constraint] = [each for each in labels if is_a_category(str(each.value))]
    return categories[-1:]


def _split(domain: Domain, request: Request, *, is_refining: bool) -> tuple[Constraints, Constraints]:
    """The kind of thing that is asked for, and the rest."""
    heads = [each for each in request.constraints if _is_about(each, domain.by_role.get("head"))]
    kind = [each for each in heads if each in request.nouns or isinstance(each, Is)]
    kind += filter(None, [request.broad_kind])
    kind = kind or _labels_for_goods(domain, request)
    nouns = [each for each in request.nouns if is_a_kind_of_thing(each) or not is_refining]
    if kind or not nouns or _is_an_adjective(_last_word(nouns[-1])):
        return tuple(kind), _except(request.constraints, kind)
    noun, modifiers = _without_modifiers(nouns[-1])
    return noun, (*_except(request.constraints, nouns[-1:]), *modifiers)


def _except(constraints: Constraints, others: Sequence[Constraint]) -> Constraints:
    return tuple(each for each in constraints if each not in others)


def names_kind(domain: Domain, request: Request) -> bool:
    return bool(_split(domain, request, is_refining=False)[0])


def is_a_color(constraint: Constraint) -> bool:
    return _last_word(constraint) in COLORS


def is_an_audience(constraint: Constraint) -> bool:
    return _last_word(constraint) in _AUDIENCES


def is_a_look(constraint: Constraint) -> bool:
    """A color or a material."""
    return _last_word(constraint) in _LOOKS


def _are_words(constraint: Constraint) -> bool:
    first = constraint.options[0] if isinstance(constraint, AnyOf) and constraint.options else constraint
    return isinstance(first, HasWords)


def contradicts(new: Constraint, old: Constraint) -> bool:
    return replaces(new, old) and (is_a_color(new) or not (_are_words(new) and _are_words(old)))


def _denies(new: Not, old: Constraint) -> bool:
    denied = (new.denied, *(new.denied.options if isinstance(new.denied, AnyOf) else ()))
    return old in denied or (isinstance(old, Is) and replace(old, strictly=False) in denied)


def replaces(new: Constraint, old: Constraint) -> bool:
    """As "blue" does "red", and "under 50" does "under 80". "Not red" and "not blue" add up."""
    if is_a_color(new) and is_a_color(old):
        return True
    if set(attributes_of(new)).isdisjoint(attributes_of(old)):
        return False
    if _are_words(new) and _are_words(old) and is_a_color(new) != is_a_color(old):
        return False
    if isinstance(new, Compare) and isinstance(old, Compare):
        return new.order[0] == old.order[0]
    if isinstance(new, Not):
        return _denies(new, old)
    return old.denied == new if isinstance(old, Not) else True


def _added(old: Constraints, new: Constraints, displaces: Callable[[Constraint, Constraint], bool]) -> Constraints:
    kept = [each for each in old if not any(displaces(other, each) for other in new)]
    return tuple(dict.fromkeys([*kept, *new]))


def _bounds_the_same(new: Constraint, old: Constraint) -> bool:
    return replaces(new, old) or (isinstance(new, Compare) and attributes_of(new) == attributes_of(old))


def _merged(running: Search, fresh: Search, request: Request) -> Search:
    keeps_kind = fresh.kind in ((), running.kind)
    return Search(
        fresh.kind or running.kind,
        _added(running.details, fresh.details, replaces),
        request.order or (running.order if keeps_kind else None),
        running.pieces,
        (*running.refused, *request.without),
        running.shown if request.wants_others else (),
        is_on_sale=running.is_on_sale and keeps_kind,
        is_inferred=running.is_inferred and not fresh.kind,
    )


def _names_another_maker(domain: Domain, running: Search, details: Constraints) -> bool:
    """As "an HP" does after "a MacBook", which is a product's name and no kind."""
    is_product = any(_is_about(each, domain.by_role.get("name")) for each in running.kind)
    values = [each.options[0] if isinstance(each, AnyOf) and each.options else each for each in details]
    return is_product and any(isinstance(each, Is) and domain.attributes[each.attribute].proper for each in values)


def is_a_bound(wish: Constraint) -> bool:
    """Such as "under 50" or "not red", which narrow a search and choose nothing."""
    return all(map(is_a_bound, wish.parts)) if isinstance(wish, AllOf) else isinstance(wish, Compare | Not)


def is_a_noun(domain: Domain, wish: Constraint) -> bool:
    return any(domain.attributes[name].role in ("name", "head") for name in attributes_of(wish))


def nouns_among(domain: Domain, wishes: Sequence[Constraint]) -> Constraints:
    return tuple(each for each in wishes if is_a_noun(domain, each))


def is_goods(domain: Domain, kind: Constraint) -> bool:
    """Whether a noun is a kind of thing for sure, as "Alder", "mens" and "meat" are not."""
    return isinstance(kind, Is) or _is_about(kind, domain.by_role.get("head")) or is_a_kind_of_thing(kind)


def names_a_model(domain: Domain, request: Request) -> bool:
    """As "an Alder" does, which outweighs an earlier limit on the price."""
    nouns = [each for each in request.nouns[-1:] if isinstance(each, HasWords)]
    return any(not (is_goods(domain, each) or _is_an_adjective(_last_word(each))) for each in nouns)


def without_earlier_bounds(running: Search, request: Request) -> Search:
    kept = (each for each in running.details if each in request.constraints or not is_a_bound(each))
    return replace(running, details=tuple(kept))


def within_earlier_bounds(running: Search, before: Search) -> Search:
    """What is cheaper than an item over the budget must still be within it."""
    tighter = [
        old
        for old in before.details
        for new in running.details
        if isinstance(old, Compare) and isinstance(new, Compare) and replaces(new, old) and _is_tighter(old, new)
    ]
    return with_details(running, tuple(tighter))


def _is_tighter(old: Compare, new: Compare) -> bool:
    most, now = old.bound, new.bound
    return isinstance(most, Money) and isinstance(now, Money) and old.order[0] == "<" and most.amount < now.amount


def with_details(running: Search, details: Constraints) -> Search:
    return replace(running, details=_added(running.details, details, replaces))


def _refinements(running: Search, merged: Search, details: Constraints) -> list[Search]:
    """Words add up if anything has both, as "silk" and "blue" do. Else the newer stands."""
    together = replace(merged, details=_added(running.details, details, contradicts))
    return [together, merged, replace(merged, details=_added(running.details, details, _bounds_the_same))]


def _narrowings(domain: Domain, running: Search, fresh: Search, request: Request) -> list[Search]:
    """A model of another kind is still wanted in the size and the color that were asked for."""
    running = replace(running, shown=(), order=request.order)
    narrowed = with_details(running, (*fresh.kind, *fresh.details))
    return (
        [narrowed, with_details(replace(running, kind=fresh.kind), fresh.details)]
        if names_a_model(domain, request)
        else [narrowed]
    )


def readings(domain: Domain, running: Search, request: Request, *, is_refining: bool) -> list[Search]:
    """What the running request may become. The first that any item fits is taken, or else the last."""
    kind, details = _split(domain, request, is_refining=is_refining and bool(running.kind))
    fresh = Search(kind, details, request.order, refused=request.without)
    merged = _merged(running, fresh, request)
    if kind and running.kind and kind != running.kind:
        may_narrow = is_refining or not is_goods(domain, kind[0])  # "glass door ones", "the Alder"
        fresh = replace(fresh, shown=merged.shown)  # "other furniture"
        return [*_narrowings(domain, running, fresh, request), fresh] if may_narrow else [fresh]
    if is_refining and not running.kind:  # "just clothing", of all that is on sale
        merged = replace(merged, is_on_sale=running.is_on_sale)
    if is_refining or not (kind or _names_another_maker(domain, running, details)):
        return _refinements(running, merged, details)
    if running.kind and fresh == Search(kind) and not request.wants_others:  # the bare noun again
        return [fresh]
    return [merged, replace(fresh, shown=merged.shown)]


def without(running: Search, attributes: Sequence[str]) -> Search:
    """The request, with nothing asked of these attributes."""
    details = tuple(each for each in running.details if set(attributes_of(each)).isdisjoint(attributes))
    return replace(running, details=details, shown=())


def in_any_color(running: Search) -> Search:
    kept = (each for each in running.details if not is_a_color(each.denied if isinstance(each, Not) else each))
    return replace(running, details=tuple(kept))
