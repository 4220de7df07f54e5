"""Times and dates, with their bounds: "arriving by 9:00", "from March 4 to the 8th", "in the morning"."""

from calendar import monthrange
from datetime import date as Date

from nlg_refexp.english.reading.calendar import day_of_month
from nlg_refexp.english.reading.rules.bounds import Bound, bound_round, range_end
from nlg_refexp.english.reading.rules.scene import End, Scene, end_named_by, harmless
from nlg_refexp.english.reading.terms import Day, Limit, Named, Number, Picker, Term, TimeOfDay, Topic, Unread, Valued
from nlg_refexp.meaning.constraints import AllOf, AnyOf, Compare, Constraint, Is, Order, any_of
from nlg_refexp.meaning.phrase import Ordinal
from nlg_refexp.meaning.values import MINUTES_IN_HALF_A_DAY, Clock, Scalar

_BEFORE_DAYS = frozenset(
    {"on", "from", "until", "by", "since", "before", "after", "between", "through", "starting", "around"}
)
_LIMITING: dict[str, Order] = {"earliest": ">=", "latest": "<="}
_ABOUT_MINUTES = 30
_EARLIEST_BARE_HOUR = 7  # "after 5" is in the afternoon
_LOOSELY: dict[End, Order] = {"start": ">=", "end": "<="}


def _cued_end(scene: Scene, bound: Bound) -> End | None:
    """The end of a journey that the nearest verb speaks of: "leaving", "arrive"."""
    following = scene.terms[bound.last + 1]
    nearby = [following] if following.text in ("departure", "arrival", "start", "return") else []
    is_before_noun = scene.terms[bound.first - 1].is_a("the", "a", "this", "that") and bound.relation is None
    is_before_noun = is_before_noun and (following.is_a("one") or getattr(following, "is_noun", False))
    for term in nearby if is_before_noun else (*nearby, *scene.terms.back_from(bound.first)):
        if term.text in ("so", "because", "but"):
            break
        if (end := end_named_by(term)) and not term.is_a("place_cue"):
            return end
        if isinstance(term, Topic):
            concepts = scene.lexicon.topics.by_concept
            for concept in _LOOSELY:
                if set(term.attributes) & set(concepts[concept]):
                    return concept
    return None


def _by_end(scene: Scene, kind: str) -> dict[End, str]:
    """The attributes that hold the start and the end, as times of day or as dates."""
    lexicon = scene.lexicon
    holders = [name for name in lexicon.measured_in(kind, "moment") if name in lexicon.domain.sayable]
    ends = [name for name in holders if name in lexicon.topics.by_concept["end"]]
    starts = sorted(
        set(holders) - set(ends), key=lambda name: (name not in lexicon.topics.by_concept["start"], holders.index(name))
    )
    return {end: names[0] for end, names in zip(_LOOSELY, (starts, ends), strict=True) if names}


def _end_meant(scene: Scene, bound: Bound, attributes: dict[End, str]) -> tuple[End, bool]:
    """Which end a time belongs to, and whether words said so."""
    if cued := _cued_end(scene, bound):
        return cued, True
    asked = scene.prompt().ends
    if len(asked) == 1 and asked[0] in attributes:
        return asked[0], True
    is_deadline = scene.terms[bound.first].text in ("by", "until", "through")
    return ("end" if "end" in attributes and (is_deadline or "start" not in attributes) else "start"), False


def _between(attribute: str, first: Scalar, last: Scalar) -> Constraint:
    return AllOf((Compare(attribute, ">=", first), Compare(attribute, "<=", last)))


def _stated_limit(scene: Scene, bound: Bound) -> Order | None:
    """Read "the earliest I can leave is ...", and the answer to a question that asks for that."""
    earlier = [term.text for term in scene.terms.back_from(bound.first, most=7)]
    if earlier[:1] == ["is"] or (earlier[:1] == ["the"] and earlier[1:2] == ["is"]):
        for place in range(bound.first - len(earlier), bound.first):
            if (term := scene.terms[place]).text in _LIMITING:
                scene.terms.replace(place, place, harmless())
                return _LIMITING[term.text]
        return None
    return scene.prompt().order if len(earlier) < 2 else None


def _order(scene: Scene, bound: Bound) -> Order | None:
    if bound.relation is None and scene.terms[bound.first - 1].text == "from":
        return ">="
    if bound.relation is None and (order := _stated_limit(scene, bound)):
        return order
    if bound.relation == "<=" and scene.terms[bound.first].text == "until":
        is_denied = any(term.text == "not" for term in scene.terms.back_from(bound.first, most=5))
        return "<" if is_denied else "<="  # "can't leave until 10" is then negated as a whole
    return None if bound.relation is None or bound.relation == "about" or bound.relation == "=" else bound.relation


def _likeliest(scene: Scene, attribute: str, term: TimeOfDay) -> Clock:
    """Of the times that "7:30" may be, the one at which there are items; or else as it is written."""
    extent = scene.lexicon.extent(attribute)
    readings = term.clock.readings
    if extent and extent.scale.kind == "clock":
        readings = tuple(c for c in readings if extent.least - 60 <= c.minutes <= extent.most + 60) or readings
    if len(readings) == 1:
        return readings[0]
    is_afternoon = ":" not in term.text and term.clock.minutes < _EARLIEST_BARE_HOUR * 60
    return Clock(term.clock.minutes + (MINUTES_IN_HALF_A_DAY if is_afternoon else 0))


def _at_time(scene: Scene, attribute: str, term: TimeOfDay, bound: Bound) -> Constraint:
    clock, order = _likeliest(scene, attribute, term), _order(scene, bound)
    if term.until is not None:
        return (
            Compare(attribute, order, term.until if order == "<=" else term.clock)
            if order
            else _between(attribute, term.clock, term.until)
        )
    if order:
        return Compare(attribute, order, clock)
    if bound.relation == "about":
        return _between(attribute, Clock(max(clock.minutes - _ABOUT_MINUTES, 0)), Clock(clock.minutes + _ABOUT_MINUTES))
    return any_of([Is(attribute, reading) for reading in (clock, *term.clock.readings)])


def _place(scene: Scene, bound: Bound, term: Term) -> int:
    return scene.terms.replace(bound.first, bound.last, term)


def time_of_day(scene: Scene, place: int) -> int:
    terms, time = scene.terms, scene.terms[place]
    assert isinstance(time, TimeOfDay)
    attributes, span = _by_end(scene, "clock"), range_end(terms, place, place)
    until = terms[span[1]] if span else None
    bound = Bound(None, *span) if span and isinstance(until, TimeOfDay) else bound_round(terms, place, place)
    if not attributes:  # the time of a booking
        return _place(scene, bound, harmless())
    end, is_cued = _end_meant(scene, bound, attributes)
    attribute = attributes.get(end) or (
        attributes.get("start") if not scene.lexicon.topics.first("destination") else None
    )
    if attribute is None:
        return _place(scene, bound, Unread(0, 0, ""))
    if isinstance(until, TimeOfDay):
        first, last = _likeliest(scene, attribute, time), _likeliest(scene, attribute, until)
        return _place(scene, bound, Limit(0, 0, "", restriction=_between(attribute, first, last), follows_noun=True))
    limit = Limit(
        0, 0, "", restriction=_at_time(scene, attribute, time, bound), follows_noun=bound.relation is not None
    )
    if is_cued and time.until is None and bound.relation in (None, "about"):
        limit.loosely = Compare(attribute, _LOOSELY[end], _likeliest(scene, attribute, time))
    return _place(scene, bound, limit)


def hour_alone(scene: Scene, place: int) -> int | None:
    """Read "after 5", "at 9" and "from 9 to 11 am" as times, where items have times."""
    terms, number = scene.terms, scene.terms[place]
    assert isinstance(number, Number)
    following = terms[place + 1]
    if number.mark or number.unit or not isinstance(number.value, int) or isinstance(following, Topic | Valued | Named):
        return None
    span = range_end(terms, place, place)
    until = terms[span[1]] if span else None
    if isinstance(until, Day) and until.day and 0 < number.value < until.day:  # "4 to 8 March"
        terms.replace(place, place, Day(0, 0, "", day=number.value))
        return date(scene, place)
    is_cued = terms[place - 1].text in ("after", "before", "by", "at", "until") or isinstance(until, TimeOfDay)
    if not is_cued or number.value > 24 or following.is_a("people") or not _by_end(scene, "clock"):
        return None
    terms.replace(place, place, TimeOfDay(0, 0, "", clock=Clock(number.value * 60, number.value > 12)))
    return time_of_day(scene, place)


def day_alone(scene: Scene, place: int) -> int | None:
    """Read "on the 2nd" as a date, and not as the second item."""
    terms, ordinal = scene.terms, scene.terms[place]
    assert isinstance(ordinal, Picker)
    day, following = day_of_month(ordinal.text), terms[place + 1]
    has_noun = following.is_a("one", "thing", "aspect") or isinstance(following, Valued | Named) or following.is_unknown
    if day is None or not isinstance(ordinal.pick, Ordinal) or has_noun:
        return None
    before = place - 2 if terms[place - 1].text == "the" else place - 1
    is_of_an_item = isinstance(terms[before - 1], Topic) and not _by_end(scene, "date")  # "the price on the first"
    if (_leads_to_a_day(terms[before - 1], terms[before]) and not is_of_an_item) or (
        day > 12 and _by_end(scene, "date")
    ):
        return terms.replace(place, place, Day(0, 0, "", day=day))
    return None


def _leads_to_a_day(earlier: Term, word: Term) -> bool:
    if word.is_a("range", "and") and isinstance(earlier, Day):
        return True
    is_cued = word.text in _BEFORE_DAYS or word.is_a("start", "weekday") or word.text == "back"
    return is_cued and not earlier.is_a("aspect", "another")  # "details on the second"


def _month(scene: Scene, day: Day, place: int, least: Date, most: Date) -> int | None:
    """Its own, or one named nearby or before, or the only one in which there are items."""
    nearby = (*scene.terms.all[place + 1 : place + 5], *scene.terms.back_from(place))
    named = next((term.month for term in (day, *nearby) if isinstance(term, Day) and term.month), scene.month)
    return named or (least.month if least.replace(day=1) == most.replace(day=1) else None)


def _days(scene: Scene, attribute: str, day: Day, place: int) -> tuple[Date, Date] | None:
    """The first and last day that a date covers, in the year that puts it nearest the items' dates."""
    extent = scene.lexicon.extent(attribute)
    assert extent is not None
    per_day = 24 * 60 if extent.scale.kind == "moment" else 1
    least, most = (Date.fromordinal(int(edge // per_day)) for edge in (extent.least, extent.most))
    month = _month(scene, day, place, least, most)
    if month is None or (day.day or 0) > monthrange(2000, month)[1]:
        return None
    scene.month = month
    years = [day.year] if day.year else range(max(least.year - 1, 1), min(most.year + 2, 9999))
    spans = []
    for year in years:
        length = monthrange(year, month)[1]
        spans.append((Date(year, month, min(day.day or 1, length)), Date(year, month, min(day.day or length, length))))
    return min(spans, key=lambda span: max((least - span[1]).days, (span[0] - most).days, 0))


def _on_weekday(scene: Scene, attribute: str, weekday: int) -> Constraint:
    days = [
        day for day in scene.lexicon.ordered_values(attribute) if isinstance(day, Date) and day.weekday() == weekday
    ]
    return AnyOf(tuple(Is(attribute, day) for day in sorted(days)))


def _stay(scene: Scene, place: int, days: tuple[Day, Day], attributes: dict[End, str]) -> Term:
    """Read "from March 4 to March 8": its start and end or, if items have one date, the days that it may be on."""
    start = attributes.get("start") or attributes["end"]
    first, last = _days(scene, start, days[0], place), _days(scene, start, days[1], place)
    if first is None or last is None:
        return Unread(0, 0, "")
    end = (
        start
        if _cued_end(scene, Bound(None, place, place)) == "start" and scene.terms[place - 1].is_a("between")
        else attributes.get("end", start)
    )
    within = AllOf((Compare(start, ">=", first[0]), Compare(end, "<=", last[1])))
    return Limit(0, 0, "", restriction=within, follows_noun=True)


def _on_day(scene: Scene, place: int, day: Day, bound: Bound, attributes: dict[End, str]) -> Term:
    end, _ = _end_meant(scene, bound, attributes)
    attribute = attributes.get(end) or (attributes.get("start") if not scene.lexicon.topics.first("duration") else None)
    if attribute is not None and day.weekday is not None:
        return Limit(0, 0, "", restriction=_on_weekday(scene, attribute, day.weekday))
    days = None if attribute is None else _days(scene, attribute, day, place)
    if attribute is None or days is None:
        return Unread(0, 0, "")
    if order := _order(scene, bound):
        edge = days[1] if order in ("<=", ">") else days[0]
        return Limit(0, 0, "", restriction=Compare(attribute, order, edge), follows_noun=True)
    if days[0] != days[1]:
        return Limit(0, 0, "", restriction=_between(attribute, *days))
    return Limit(0, 0, "", restriction=Is(attribute, days[0]))


def date(scene: Scene, place: int) -> int:
    terms, day = scene.terms, scene.terms[place]
    assert isinstance(day, Day)
    following = terms[terms.skip(place + 1, 1, lambda term: term.text in (",", "the"), most=2)]
    if day.weekday is not None and isinstance(following, Day) and following.day:  # "Friday, March 5"
        return terms.replace(place, place, harmless())
    attributes, span = _by_end(scene, "date"), range_end(terms, place, place)
    until = terms[span[1]] if span else None
    if isinstance(until, Number) and (number := day_of_month(until.text)):  # "March 4-8"
        until = Day(0, 0, "", day=number, month=day.month)
    if span and isinstance(until, Day) and day.weekday is None:
        return terms.replace(*span, _stay(scene, place, (day, until), attributes) if attributes else harmless())
    bound = bound_round(terms, place, place)
    if attributes:
        return _place(scene, bound, _on_day(scene, place, day, bound, attributes))
    return _place(scene, bound, Unread(0, 0, "") if _has_weekdays(scene) else harmless())


def _has_weekdays(scene: Scene) -> bool:
    return any(
        scene.lexicon.senses(day)[0] for day in ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday")
    )


def vague_date(scene: Scene, place: int) -> int | None:
    """We don't know what day it is, so "tomorrow" can't be read. Where items have no dates, it narrows nothing."""
    if "when" not in scene.terms[place].classes or not (_by_end(scene, "date") or _has_weekdays(scene)):
        return None
    weekend = [sense for day in ("saturday", "sunday") for sense in scene.lexicon.senses(day)[0]]
    if weekend and scene.terms[place].text == "weekend":
        either = any_of([Is(sense.attribute, sense.value) for sense in weekend])
        return scene.terms.replace(place, place, Limit(0, 0, "", restriction=either))
    is_wanted = any(term.is_a("a", "something", "the", "start", "end") for term in scene.terms.back_from(place, most=6))
    return scene.terms.replace(place, place, Unread(0, 0, "")) if is_wanted or len(scene.terms) < 4 else None
