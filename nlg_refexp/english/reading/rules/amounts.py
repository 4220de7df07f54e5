"""Amounts of money, measures and counts, with their bounds: "under $200", "4 stars or more", "5 to 7 nights"."""

from dataclasses import replace
from typing import NamedTuple

from nlg_refexp.english import cells
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.rules.bounds import Bound, Relation, bound_round, range_end
from nlg_refexp.english.reading.rules.scene import Scene, harmless
from nlg_refexp.english.reading.terms import Limit, Named, Number, Term, Topic, Unread, Valued
from nlg_refexp.meaning.constraints import AllOf, Compare, Constraint, HasWords, Is, any_of
from nlg_refexp.meaning.values import Measure, Money, Scalar
from nlg_refexp.schema import units

_ABOUT = 0.15  # how far from an amount "about" reaches, as a share of it
_LARGEST_COUNT = 20  # a larger number by itself is sooner a price
_BEFORE_TOPIC = frozenset({"of", "is", "be", "a", "an", "in", "at", ":", "should", "must", "to", "that", "would", "up"})


class _Subject(NamedTuple):
    """What a number is an amount of, and the places of the terms that say so."""

    attributes: list[str]
    first: int
    last: int


def _can_measure(scene: Scene, attribute: str, number: Number) -> bool:
    role, extent = scene.lexicon.domain.attributes[attribute].role, scene.lexicon.extent(attribute)
    if role == "money" or number.mark or number.period:
        return role == "money" and number.unit is None
    if extent is None:
        return role == "measure" and number.unit is None and not scene.lexicon.texts(attribute)
    kind = extent.scale.kind
    if kind == "number" and number.unit and units.DIMENSION[number.unit] == "length":
        return extent.most / 20 <= number.value <= extent.most * 2  # else the column's unstated unit is another
    if number.unit is None or kind == "number":
        return kind == "number" or kind in units.SIZE
    return units.DIMENSION.get(kind) == units.DIMENSION[number.unit]


def _named_by(scene: Scene, term: Term, number: Number) -> list[str]:
    attributes = term.attributes if isinstance(term, Topic) else ()
    if not attributes and term.text in ("star", "stars"):  # a rating out of five
        ratings = scene.lexicon.topics.by_concept["rating"]
        attributes = tuple(name for name in ratings if (extent := scene.lexicon.extent(name)) and extent.most <= 5)
    return [name for name in attributes if _can_measure(scene, name, number)]


def _opens_the_next_bound(scene: Scene, number: Number, attribute: str, place: int) -> bool:
    """As "rated" does in "under 1000 rated at least 4", where no rating is near 1000."""
    extent = scene.lexicon.extent(attribute)
    is_far_off = extent is not None and not number.unit and number.value > 2 * extent.most
    is_a_verb = scene.terms[place].text.endswith(("ed", "ing"))
    return is_far_off and is_a_verb and any(isinstance(scene.terms[place + step], Number) for step in (1, 2, 3))


def _beside(scene: Scene, number: Number, bound: Bound) -> _Subject | None:
    """An attribute that is named right after or before: "4 stars", "16GB of RAM", "a rating of at least 8"."""
    terms = scene.terms
    after = bound.last + 2 if terms[bound.last + 1].text in ("of", "in") else bound.last + 1
    if (found := _named_by(scene, terms[after], number)) and not _opens_the_next_bound(scene, number, found[0], after):
        while set(_named_by(scene, terms[after + 1], number)) & set(found) or terms[after + 1].text == "rating":
            after += 1
        return _Subject(found[:1], bound.first, after)
    before = terms.skip(bound.first - 1, -1, lambda term: term.text in _BEFORE_TOPIC)
    found = [] if terms[before].text == "how much" else _named_by(scene, terms[before], number)  # "... would 3 cost?"
    return _Subject(found[:1], before, bound.last) if found else None


def _by_unit(scene: Scene, number: Number) -> list[str]:
    assert number.unit is not None
    lexicon, dimension = scene.lexicon, units.DIMENSION[number.unit]
    fitting = lexicon.measured_in(*(unit for unit, measures in units.DIMENSION.items() if measures == dimension))
    if dimension == "duration":  # "for 3 nights" says nothing of a two-hour journey
        is_long = units.SIZE[number.unit] >= units.SIZE["day"]
        extents = {name: lexicon.extent(name) for name in fitting}
        fitting = [
            name for name, e in extents.items() if e and (units.SIZE[e.scale.kind] >= units.SIZE["day"]) == is_long
        ]
        fitting = [name for name in fitting if name in lexicon.topics.by_concept["duration"]]
    named = lexicon.topic_phrases.get(scene.text.stems[number.end - 1], ())  # "miles" for a mileage with no unit
    return fitting or [name for name in named if _can_measure(scene, name, number)][:1]


def _is_a_price(scene: Scene, number: Number, bound: Bound) -> bool:
    """Whether a number with no currency is a price, by its size and the words round it."""
    extent, after = scene.lexicon.extent(scene.lexicon.price), scene.terms[bound.last + 1]
    least = extent.least if extent else 0
    if bound.relation is not None:
        is_plausible = not _may_count(number) or number.value >= least / 2
        return is_plausible and not after.is_unknown
    before = scene.terms[bound.first - 1]
    if number.value > _LARGEST_COUNT and before.is_a("the", "that", "this") and scene.lexicon.has_price(number.value):
        return True
    return not after.is_unknown and number.value >= least / 10 and not _counts(scene, number, bound)


def _may_count(number: Number) -> bool:
    return number.value <= _LARGEST_COUNT and isinstance(number.value, int)


def _counts(scene: Scene, number: Number, bound: Bound) -> bool:
    """As it does in "50 candles", "I'll take 30" and "book it for 4"."""
    terms = scene.terms
    before, after = terms[bound.first - 1], terms[bound.last + 1]
    if isinstance(after, Valued | Named) and after.plural and not before.is_a("the", "possessive", "that", "this"):
        return True
    if after.text == "of" and terms[bound.last + 2].is_a("plural", "the"):
        return True
    if not _may_count(number):
        return before.text in ("take", "order", "buy", "add", "want", "need", "put")
    is_quoted = before.text in ("for", "at") and not terms[bound.first - 2].is_a("pronoun")
    return not (is_quoted and scene.lexicon.has_price(number.value))


def _as_year(scene: Scene, number: Number, bound: Bound) -> list[str]:
    is_a_year = 1900 < number.value < 2100 and number.text.isdigit()
    is_quoted = scene.terms[bound.first - 1].text in ("for", "at")
    return list(scene.lexicon.topics.by_concept["year"][:1]) if is_a_year and not is_quoted else []


def _by_context(scene: Scene, number: Number, bound: Bound) -> list[str]:
    """The attribute of a number that has no unit."""
    price = [scene.lexicon.price] if scene.lexicon.price else []
    if number.mark or number.period or (price and _is_budget(scene, number, bound)):
        return price
    is_alone = not isinstance(scene.terms[bound.last + 1], Valued | Named)
    if is_alone and (asked := [name for name in scene.prompt().attributes if _can_measure(scene, name, number)]):
        return asked[:1]
    is_a_price = not scene.prompt().asks_how_many and _is_a_price(scene, number, bound)
    return _as_year(scene, number, bound) or (price if is_a_price else [])


def _is_budget(scene: Scene, number: Number, bound: Bound) -> bool:
    """As in "a budget of 900", "I can spend 900" and "900 to spend"."""
    if number.unit or (number.mark is None and number.value <= _LARGEST_COUNT):
        return False
    terms = scene.terms
    following = [terms[bound.last + step] for step in (1, 2, 3, 4)]
    if any(term.is_a("budget") for term in following) and not any(isinstance(term, Number) for term in following):
        return True
    for term in terms.back_from(bound.first, most=7):
        if isinstance(term, Limit | Number) or term.is_a("budget"):
            return term.is_a("budget") and term.text != "left" and not isinstance(term, Limit)
    return scene.text.line(terms[bound.first].start - 3, terms[bound.first].start).endswith(("have", "got"))


def _subject(scene: Scene, number: Number, bound: Bound) -> _Subject:
    if bound.attribute and _can_measure(scene, bound.attribute, number):
        return _Subject([bound.attribute], bound.first, bound.last)
    if bound.attribute and number.unit and units.DIMENSION[number.unit] == "length":
        return _Subject([], bound.first, bound.last)  # "taller than" is of no other length
    if named := _beside(scene, number, bound):
        return named
    found = _by_unit(scene, number) if number.unit else _by_context(scene, number, bound)
    last = bound.last + 1 if found and scene.terms[bound.last + 1].is_a("each") else bound.last
    return _Subject(found, bound.first, last)


def _value(scene: Scene, attribute: str, number: Number, amount: float | None = None) -> Scalar:
    amount = cells.tidy_number(number.value if amount is None else round(amount, 2))
    lexicon = scene.lexicon
    if lexicon.domain.attributes[attribute].role == "money":
        has_periods = any(vocabulary.has_periods for vocabulary in lexicon.vocabularies)
        return Money(amount, number.mark and lexicon.currency(number.mark), number.period if has_periods else None)
    extent = lexicon.extent(attribute)
    return Measure(amount, number.unit) if number.unit and extent and extent.scale.kind != "number" else amount


def _is_rounded_down(scene: Scene, attribute: str, number: Number) -> bool:
    """People call a screen of 15.6 inches a 15-inch one."""
    if number.unit != "in" or not isinstance(number.value, int):
        return False
    sizes = (getattr(value, "amount", value) for value in scene.lexicon.ordered_values(attribute))
    return any(isinstance(size, float) and number.value < size < number.value + 1 for size in sizes)


def _constraint(
    scene: Scene, attribute: str, relation: Relation | None, low: Number, high: Number | None
) -> Constraint:
    if high is not None:
        return AllOf(
            (
                Compare(attribute, ">=", _value(scene, attribute, low)),
                Compare(attribute, "<=", _value(scene, attribute, high)),
            )
        )
    if relation == "about" and low.value * _ABOUT >= 1:
        least, most = (_value(scene, attribute, low, low.value * share) for share in (1 - _ABOUT, 1 + _ABOUT))
        return AllOf((Compare(attribute, ">=", least), Compare(attribute, "<=", most)))
    value = _value(scene, attribute, low)
    if relation is None and _is_rounded_down(scene, attribute, low):
        return AllOf(
            (Compare(attribute, ">=", value), Compare(attribute, "<", _value(scene, attribute, low, low.value + 1)))
        )
    return (
        Is(attribute, value)
        if relation is None or relation == "=" or relation == "about"
        else Compare(attribute, relation, value)
    )


def _range(scene: Scene, place: int, low: Number) -> tuple[Number, Number, Bound] | None:
    """Read "100 to 200 dollars", "between 2 and 3k" and "3 or 4 stars". Each end supplies what the other lacks."""
    terms = scene.terms
    span = range_end(terms, place, place) or ((place, place + 2) if terms[place + 1].text == "or" else None)
    high = terms[span[1]] if span else None
    if span is None or not isinstance(high, Number) or high.value <= low.value:
        return None
    if terms[place + 1].text == "or" and high.value != low.value + 1:
        return None
    scaled = low.value * high.multiplier
    value = scaled if low.multiplier == 1 and scaled < high.value else low.value
    shared = {"mark": low.mark or high.mark, "period": low.period or high.period}
    low = replace(low, value=value, unit=low.unit or high.unit, **shared)  # type: ignore[arg-type]
    return low, replace(high, unit=high.unit or low.unit, **shared), Bound("about", *span)  # type: ignore[arg-type]


def _party(scene: Scene, number: Number, bound: Bound) -> int:
    """Read "for 5 people", which narrows only where items say how many they take."""
    capacity = [name for name in scene.lexicon.topics.by_concept["capacity"] if name in scene.lexicon.domain.sayable]
    if not capacity or not _can_measure(scene, capacity[0], number):
        return scene.terms.replace(bound.first, bound.last + 1, harmless())
    limit = Limit(0, 0, "", restriction=Compare(capacity[0], ">=", number.value), follows_noun=True)
    return scene.terms.replace(bound.first, bound.last + 1, limit)


def _unplaced(scene: Scene, place: int, number: Number, bound: Bound) -> int | None:
    """A number that is no attribute's. A plain one may yet be a quantity, or part of a name."""
    terms, lexicon = scene.terms, scene.lexicon
    if number.unit and units.DIMENSION[number.unit] == "duration":  # the length of a stay
        return terms.replace(bound.first, bound.last, harmless())
    name = lexicon.domain.by_role.get("name")
    if (
        name
        and number.unit
        and bound.relation is None
        and lexicon.share_a_name(scene.text.stems[number.start : number.end])
    ):
        return terms.replace(place, place, Limit(0, 0, "", restriction=HasWords(name, number.text)))
    if number.mark or number.unit or bound.relation not in (None, "about"):
        last = bound.last + 1 if terms[bound.last + 1].is_unknown else bound.last
        return terms.replace(bound.first, last, Unread(0, 0, ""))
    return None


def _limit(scene: Scene, attributes: list[str], bound: Bound, low: Number, high: Number | None) -> Limit:
    relation = bound.relation
    if high is not None and scene.text.word(low.end) == "or":  # "4 or 5 stars"
        options = [_constraint(scene, name, None, each, None) for name in attributes for each in (low, high)]
    else:
        options = [_constraint(scene, name, relation, low, high) for name in attributes]
    limit = Limit(0, 0, "", restriction=any_of(options), follows_noun=relation not in (None, "about", ">="))
    if high is None and relation in (None, "about"):
        is_budget = attributes[0] == scene.lexicon.price and _is_budget(scene, low, bound)
        asked = scene.prompt().order if not is_budget and attributes[0] in scene.prompt().attributes else None
        if order := "<=" if is_budget else asked:
            limit.loosely, limit.classes = _constraint(scene, attributes[0], order, low, None), frozenset({"budget"})
    return limit


def _counts_containers(scene: Scene, place: int) -> bool:
    """As "three bottles of perfume" does, which is three of the item."""
    container, link = scene.terms[place + 1], scene.terms[place + 2]
    return container.text in WORDS["containers"] and link.text == "of" and not scene.terms[place + 3].is_a("the")


def container(scene: Scene, place: int) -> int | None:
    """Read "a bottle of water" as "a water"."""
    article = scene.terms[place]
    is_counted = article.text in ("a", "a couple of", "a few", "some") and _counts_containers(scene, place)
    return scene.terms.replace(place, place + 2, article) if is_counted else None


def _as_model_number(scene: Scene, place: int) -> Limit | None:
    """As in "a GTX 1060", whose two words stand in the values of one attribute."""
    before, number, lexicon = scene.terms[place - 1], scene.terms[place], scene.lexicon
    if not (number.text.isdigit() and before.is_unknown):
        return None
    holders = [
        name for name in lexicon.attributes_with_word(before.text) if name in lexicon.attributes_with_word(number.text)
    ]
    return Limit(0, 0, "", restriction=HasWords(holders[0], f"{before.text} {number.text}")) if holders else None


def _as_no_amount(scene: Scene, place: int, number: Number) -> int | None:
    """Read "3 bags of", "2 x", "3 seater", "4K" and "GTX 1060"."""
    terms = scene.terms
    if _counts_containers(scene, place):
        return terms.replace(place, place + 2, number)
    if terms[place + 1].text == "x" and not isinstance(terms[place + 2], Number):
        return terms.replace(place, place + 1, number)
    if gloss := scene.glosses.get(f"{number.text} {terms[place + 1].text}"):
        return terms.replace(place, place + 1, Limit(0, 0, "", restriction=gloss.constraint))
    if number.text == "4 k" and (holders := scene.lexicon.topics.by_concept["resolution"]):
        return terms.replace(place, place, Limit(0, 0, "", restriction=HasWords(holders[0], "4k")))
    model = _as_model_number(scene, place)
    return terms.replace(place - 1, place, model) if model else None


def amount(scene: Scene, place: int) -> int | None:
    terms, number = scene.terms, scene.terms[place]
    assert isinstance(number, Number)
    low, high, bound = _range(scene, place, number) or (number, None, bound_round(terms, place, place))
    if bound.relation is None and not low.mark and (made := _as_no_amount(scene, place, number)) is not None:
        return made
    if terms[bound.last + 1].is_a("people") and not low.mark:
        return _party(scene, low, bound)
    subject = _subject(scene, low, bound)
    if not subject.attributes:
        return _unplaced(scene, place, low, bound)
    if bound.relation is None:  # "4 stars or more"
        bound = bound_round(terms, place, subject.last)
        subject = subject._replace(last=bound.last)
    return terms.replace(subject.first, subject.last, _limit(scene, subject.attributes, bound, low, high))
