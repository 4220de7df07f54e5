"""The shorthand of people who add up their items as they talk: "red sofa 300 + blue 200, leaves 50"."""

import re
from dataclasses import replace

from nlg_refexp.english.reading.bargaining.novelties import mark_novelties
from nlg_refexp.english.reading.bargaining.words import entry, wording
from nlg_refexp.english.reading.data import CLASSES
from nlg_refexp.english.reading.rules import apply_rules
from nlg_refexp.english.reading.rules.scene import READ, Scene, harmless
from nlg_refexp.english.reading.terms import EDGE, Degree, Limit, Number, Term, Terms, Valued
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.meaning.values import Money

_LARGEST_COUNT = 20
_TIMES = re.compile(r"x([1-9]\d?)")  # "chairs x4"
_REACH = 6  # words that a pattern looks at
_DEFINITE = ("the", "possessive", "owned", "that", "this", "pronoun", "all")
_AFTER_INTERJECTION = ("the", "possessive", "pronoun", "subject", "that", "this", "verb", "owned")


def _rewrite(terms: Terms, place: int, word: str) -> None:
    """Have the rest of the reader take a term for another word."""
    terms.all[place] = Term(terms[place].start, terms[place].end, word, CLASSES[word])


def _names_an_item(term: Term) -> bool:
    return isinstance(term, Valued) or term.is_a("owned", "pronoun", "one")


def _is_large(term: Term) -> bool:
    """Whether it is a number that counts no pieces."""
    return isinstance(term, Number) and (bool(term.mark) or not 0 < term.value <= _LARGEST_COUNT)


def _sum(scene: Scene, place: int) -> None:
    """What is spent, saved or left is no price. By itself, what is left is still a budget."""
    number, text = scene.terms[place], scene.text
    before, after = text.line(number.start - _REACH, number.start), text.line(number.end, number.end + _REACH)
    if isinstance(scene.terms[place + 1], Valued) or not _is_large(number):
        return
    is_remainder = wording("sums", "remainder").match(after) or before.endswith("the last")
    follows_item = any(map(_names_an_item, scene.terms.all[max(place - 40, 0) : place]))
    is_sum = wording("sums", "before").search(before) or wording("sums", "after").match(after)
    if is_sum or (is_remainder and follows_item):
        first = place - 2 if before.endswith("the last") else place
        scene.terms.replace(first, place + 1 if scene.terms[place + 1].text == "left" else place, harmless())
    elif before.endswith("the last"):
        scene.terms.replace(place - 2, place, number)
    elif is_remainder and scene.terms[place + 1].text == "left":  # and no place on a display
        _rewrite(scene.terms, place + 1, "funds")


def _room(scene: Scene, place: int) -> None:
    terms, start = scene.terms, scene.terms[place].start
    if room := wording("rooms").match(scene.text.line(start, start + _REACH)):
        end = start + len(room[0].split())
        last = terms.skip(place, 1, lambda term: term is not EDGE and term.end < end, most=_REACH)
        terms.replace(place, last, Term(0, 0, "", frozenset({"courtesy"})))


def _no(scene: Scene, place: int) -> None:
    terms = scene.terms
    noun = terms[terms.skip(place + 1, 1, _is_modifier)]
    is_had = wording("having").search(
        scene.text.line(terms[place].start - 4 * _REACH, terms[place].start).replace("my", "")
    )
    opens_clause = terms[place - 1].text in (",", "so", "then") or (place == 0 and _is_modifier(terms[1]))
    if "brainer" in (terms[place + 1].text, terms[place + 2].text):
        terms.replace(place, terms.skip(place, 1, lambda term: term.text != "brainer"), harmless())
    elif terms[place + 1].is_a(*_AFTER_INTERJECTION):  # "no the sofa is 300"
        _rewrite(terms, place, "oh")
    elif isinstance(noun, Valued) and noun.is_noun and opens_clause and not is_had:
        if not scene.text.word(noun.end).isalpha():  # "my sofa, and so no rug"
            _rewrite(terms, place, "the")


def _than(scene: Scene, place: int) -> None:
    """Unlike "anything cheaper than yours", "it is cheaper than my $550 sofa" tells of that sofa too."""
    earlier = list(scene.terms.back_from(place, most=6))
    if any(term.is_a("auxiliary", "verb") for term in earlier) and not any(
        t.is_a("something", "a", "wh") for t in earlier
    ):
        if not any(isinstance(term, Valued) and term.plural for term in earlier[:4]) and scene.terms[place + 1].is_a(
            *_DEFINITE
        ):
            _rewrite(scene.terms, place, "whereas")


def _pair(scene: Scene, place: int) -> None:
    terms = scene.terms
    noun = terms[terms.skip(place + 3, 1, _is_modifier)]
    if (terms[place + 1].text, terms[place + 2].text) == ("pair", "of") and isinstance(noun, Valued) and noun.plural:
        terms.replace(place, place + 2, Number(0, 0, "", value=2))


def _that(scene: Scene, place: int) -> None:
    """It stands for no item in "so that's 2 red chairs", "that only gets us a lamp" and "make that 350"."""
    terms, word = scene.terms, scene.terms[place]
    opener, noun = terms[place + 2], terms[terms.skip(place + 3, 1, _is_modifier)]
    opens_list = terms[place + 1].text == "is" and (isinstance(opener, Number) or opener.is_a("a"))
    has_outcome = wording("outcome").match(scene.text.line(word.end, word.end + 3))
    is_amended = terms[place - 1].text == "make" and _is_large(terms[place + 1])
    if (
        (opens_list and isinstance(noun, Valued))
        or (has_outcome and not _names_an_item(terms[place - 1]))
        or is_amended
    ):
        _rewrite(terms, place, "oh")


def _with(scene: Scene, place: int) -> None:
    """What a thing is "to go with" is another item, and no feature of it."""
    terms = scene.terms
    if scene.text.line(terms[place].start - 2, terms[place].start) == "to go" and terms[place + 1].is_a(*_DEFINITE):
        if any(map(_names_an_item, terms.all[:place])) or any(
            term.is_a("something") for term in terms.back_from(place)
        ):
            _rewrite(terms, place, "whereas")


def _and(scene: Scene, place: int) -> None:
    """Before "it costs 300", it joins no list."""
    terms = scene.terms
    opens_clause = terms[place + 1].text in ("it", "they") and terms[place + 2].is_a("auxiliary", "verb")
    _rewrite(terms, place, "whereas" if opens_clause else "and")


def _is_a_participle(terms: Terms, place: int) -> bool:
    """As "locked" is in "green sofa 250 locked". After the noun, it narrows nothing."""
    word, before = terms[place], terms[place - 1]
    if not (word.text.endswith("ed") and word.is_unknown):
        return False
    follows_noun = isinstance(before, Number) or (isinstance(before, Valued) and before.is_noun)
    ends_clause = not terms[place + 1].text.isalpha() or (
        terms[place + 1].text == "in" and not terms[place + 2].text.isalpha()
    )
    return follows_noun and ends_clause


def _s(scene: Scene, place: int) -> None:
    if _is_large(scene.terms[place - 1]):  # "the 50s"
        _rewrite(scene.terms, place, "ones")


def _more(scene: Scene, place: int) -> None:
    """So that "2 more chairs" is one phrase."""
    number = scene.terms[place - 1]
    if isinstance(number, Number) and not _is_large(number):
        scene.terms.replace(place - 1, place, number)


def _couple(scene: Scene, place: int) -> None:
    scene.terms.replace(place, place, Number(0, 0, "", value=2))


def _afterthought(scene: Scene, place: int) -> None:
    """Read "yours, the table I mean" as "your table"."""
    terms, noun = scene.terms, scene.terms[place + 3]
    if (terms[place + 1].text, terms[place + 2].text) == (",", "the") and isinstance(noun, Valued):
        if scene.text.line(noun.end, noun.end + 2) in ("i mean", "that is"):
            word = "your" if terms[place].text == "yours" else "my"
            terms.replace(place, place + 2, terms[place])
            _rewrite(terms, place, word)


def _at(scene: Scene, place: int) -> None:
    _rewrite(scene.terms, place, "at")


_LITTLE_WORDS = {"no": _no, "than": _than, "a": _pair, "that": _that, "with": _with, "s": _s, "more": _more, "@": _at}
_LITTLE_WORDS |= {"a couple of": _couple, "yours": _afterthought, "mine": _afterthought}
_LITTLE_WORDS |= dict.fromkeys(("and", "n", "+"), _and)


def _little_word(scene: Scene, place: int) -> None:
    word = scene.terms[place]
    if word.text in _LITTLE_WORDS:
        _LITTLE_WORDS[word.text](scene, place)
    elif (times := _TIMES.fullmatch(word.text)) and (count := scene.lexicon.domain.by_role.get("count")):
        scene.terms.replace(place, place, Limit(0, 0, "", restriction=Is(count, int(times[1]))))
    elif (word.text in entry("talk") and word.classes <= {"thing"}) or _is_a_participle(scene.terms, place):
        word.classes = frozenset({"courtesy"})
    elif place == 0 and word.is_unknown and scene.terms[1].text == "," and word.text not in entry("colors"):
        word.classes = frozenset({"courtesy"})  # an interjection
    elif word.is_a("preposition"):
        _room(scene, place)


def _is_modifier(term: Term) -> bool:
    return isinstance(term, Valued) and not term.is_noun


def _own_extreme(scene: Scene, place: int) -> None:
    """In "my cheapest sofa is yellow", the sofa is compared with others that we shall never hear of."""
    terms = scene.terms
    following = scene.text.line(terms[place + 1].end, terms[place + 1].end + 3)
    is_own = following.startswith("is" if terms[place - 1].text == "my" else "i have is")
    if is_own and isinstance(terms[place + 1], Valued):
        terms.replace(place, place, Term(0, 0, "", READ | {"praise"}))


def _runs_on(terms: Terms, place: int) -> bool:
    """Whether another item starts here with no comma before it, as in "red table green chairs"."""
    around = [terms[each] for each in range(place - 2, place + 2)]
    return [term.is_noun if isinstance(term, Valued) else None for term in around] == [False, True, False, True]


def _before_the_rules(scene: Scene) -> None:
    terms, place = scene.terms, 0
    while place < len(terms):
        if terms[place].text == "4" and isinstance(terms[place - 1], Valued) and _is_large(terms[place + 1]):
            _rewrite(terms, place, "for")  # "sofa 4 275"
        elif isinstance(terms[place], Number):
            _sum(scene, place)
        elif _runs_on(terms, place):
            terms.all.insert(place, Term(terms[place].start, terms[place].start, "and", CLASSES["and"]))
        elif isinstance(terms[place], Degree):
            _own_extreme(scene, place)
        elif type(terms[place]) is Term:
            _little_word(scene, place)
        place += 1


def _is_noun(term: Term) -> bool:
    return bool(term.head) if isinstance(term, Limit) else term.is_a("one", "thing")


def _is_quoted(terms: Terms, place: int) -> bool:
    before = terms[place - 1]
    if _is_large(terms[place]):
        return _is_noun(before) or before.text in ("for", "at", "is", "are") or terms[place + 1].text == "for"
    return before.text in ("for", "at") and _is_noun(terms[place - 2]) and not terms[place + 1].is_unknown


def _plain_number(scene: Scene, place: int, number: Number) -> None:
    """After an item, a number that counts nothing is its price. After "how many?" it is the size of the lot."""
    terms, roles = scene.terms, scene.lexicon.domain.by_role
    following = terms[place + 1]
    if number.unit or isinstance(following, Limit) or _is_noun(following) or following.text == "of":
        return
    if "money" in roles and (following.text in ("each", "apiece") or _is_quoted(terms, place)):
        last = place + 1 if following.is_a("each") else place
        terms.replace(place, last, Limit(0, 0, "", restriction=Is(roles["money"], Money(number.value))))
    elif "count" in roles and place == 0 and not following.text.isalpha() and scene.prompt().asks_how_many:
        terms.replace(place, place, Limit(0, 0, "", restriction=Is(roles["count"], number.value)))


def _is_price(term: Term, scene: Scene) -> bool:
    return isinstance(term, Limit) and term.attributes == (scene.lexicon.price,)


def _price(scene: Scene, place: int, price: Limit) -> None:
    terms = scene.terms
    if _is_noun(terms[place - 1]) or _is_noun(terms[place + 1]):  # "I pay for the $350 sofa" gives no budget
        terms.all[place] = price = replace(price, classes=price.classes - {"budget"}, loosely=None)
    last_figure = max(each for each in range(price.start, price.end) if each == price.start or _is_figure(scene, each))
    before = scene.text.line(price.start - _REACH - 1, price.start)
    is_for_a_set = wording("sums", "set").search(before) and not price.text.endswith(("each", "apiece", "piece"))
    if is_for_a_set or wording("sums", "total").match(scene.text.line(last_figure + 1, last_figure + 1 + _REACH)):
        price.classes |= {"total"}


def _is_figure(scene: Scene, place: int) -> bool:
    return scene.text.words[place][0].isdigit() or scene.text.words[place] in ("dollars", "bucks", "euros", "pounds")


def _noun_left_out(scene: Scene, place: int, value: Limit) -> None:
    """Read "2 yellow" and "blue $450" as "2 yellow ones" and "a blue one for $450"."""
    terms = scene.terms
    before, following = terms[place - 1], terms[place + 1]
    after = terms.skip(place + 1, 1, lambda term: isinstance(term, Limit) and not term.head)
    if (
        _is_noun(terms[after])
        or terms[after].is_unknown
        or value.is_a("denied")
        or following.is_a("or")
        or before.is_a("a")
    ):
        return
    is_counted = isinstance(before, Number) and before.value <= _LARGEST_COUNT
    is_listed = before.text in (",", "-", ":", "and") and _is_price(following, scene)
    if is_counted or is_listed:
        word = "ones" if isinstance(before, Number) and before.value != 1 else "one"
        terms.all.insert(place + 1, Term(value.end, value.end, word, CLASSES[word]))
        if not is_counted:
            terms.all.insert(place, Term(value.start, value.start, "a", CLASSES["a"]))


def _after_the_rules(scene: Scene) -> None:
    terms, attributes = scene.terms, scene.lexicon.domain.attributes
    for place, term in enumerate(terms):
        if isinstance(term, Number):
            _plain_number(scene, place, term)
    for place, term in enumerate(terms):
        if isinstance(term, Limit) and _is_price(term, scene):
            _price(scene, place, term)
        elif isinstance(term, Limit) and term.attributes and attributes[term.attributes[0]].role == "modifier":
            _noun_left_out(scene, place, term)


def apply_negotiators_rules(scene: Scene) -> None:
    _before_the_rules(scene)
    mark_novelties(scene)
    apply_rules(scene)
    _after_the_rules(scene)
