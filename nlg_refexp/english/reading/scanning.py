"""Grouping an utterance's words into terms. At each place the longest reading wins."""

import re

from nlg_refexp.english import cells
from nlg_refexp.english import words as inflection
from nlg_refexp.english.reading import calendar, numbers, spelling
from nlg_refexp.english.reading.data import CLASSES, FUNCTION_WORDS, OPEN_CLASSES, WORDS, is_function_word
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING, Lexicon
from nlg_refexp.english.reading.name_table import LONGEST_NAME
from nlg_refexp.english.reading.terms import Day, Degree, Named, Number, Picker, Sense, Term, Terms, Topic, Valued
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.english.reading.topics import ADJECTIVES
from nlg_refexp.meaning.phrase import Ordinal, Pick, Place

_NO_CLASSES: frozenset[str] = frozenset()
_PICKS: dict[str, Pick] = {word: Ordinal(index) for index, word in enumerate(WORDS["ordinals"])}
_PICKS |= {phrase: Ordinal(index) for phrase, index in WORDS["listed"].items()}
_PICKS |= {phrase: Place(side) for phrase, side in WORDS["places"].items()}
_NUMBERED = re.compile(r"([1-9]\d{0,3})(?:st|nd|rd|th)")
_JOINED_WORDS = 3  # that may be one word of a catalogue's: "swimming pool" for "swimmingpool"
_OBJECTS = frozenset({"the", "a", "an", "it", "them", "this", "that", "me", "us", "my", "one", "both"})
_DETERMINERS = frozenset({"the", "a", "this", "that", "possessive"})
_BEFORE_VERB = frozenset({"want to", "like to", "need to", "can i", "can you", "could you", "i will", "have to"})
_OPEN_ENDS = frozenset(
    {"and under", "and below", "and above", "and over", "or under", "or below", "or over", "or above"}
)
_BEFORE_A_VALUE = frozenset({"size", "in", "to", "from", "the", "a"})


def _opening_pairs() -> dict[str, set[str]]:
    pairs: dict[str, set[str]] = {}
    for first, *rest in map(str.split, (*CLASSES, *_PICKS)):
        if rest:
            pairs.setdefault(first, set()).add(rest[0])
    return pairs


_OPENING_PAIRS = _opening_pairs()  # the second words of our phrases, by their first
_LONGEST_ENGLISH = max(len(phrase.split()) for phrase in (*CLASSES, *_PICKS))
# Words that open no figure or comparison and are no noun, so that only a catalogue can give them another reading.
_LITTLE_WORDS = FUNCTION_WORDS.difference(
    calendar.FIRST_WORDS, numbers.FIRST_WORDS, ADJECTIVES, WORDS["parts"], ["tops"]
)


class Scanner:
    def __init__(self, text: TypedText, lexicon: Lexicon) -> None:
        self._text, self._lexicon = text, lexicon

    def terms(self) -> Terms:
        found: list[Term] = []
        start = 0
        while start < len(self._text.words):
            term = self._english(start)
            if not self._is_only_english(start):
                term = self._longest(term)
                if term.is_unknown and self._mend(start):
                    # The mended word may complete a longer phrase.
                    start = found.pop().start if found and not isinstance(found[-1], Number) else start
                    continue
            found.append(term)
            start = term.end
        return Terms(found)

    def _is_only_english(self, place: int) -> bool:
        text = self._text
        word = text.words[place]
        if word not in _LITTLE_WORDS or self._lexicon.may_open_phrase(word, text.stems[place]):
            return False
        return not text.word(place + 1)[:1].isdigit()

    def _mend(self, place: int) -> bool:
        mended = self._lexicon.vocabularies[0].speller.mended(self._text.words[place])
        if mended is not None:
            self._text.mend(place, mended)
        return mended is not None

    def _longest(self, english: Term) -> Term:
        start = english.start
        if self._is_a_noun_of_ours(english):
            return Named(start, start + 1, english.text, is_distinctive=True, plural=self._is_plural(start + 1) or None)
        phrase, amounts = self._catalog_phrase(start), self._amounts(start)
        name = self._name(start) if self._lexicon.has_names and english.text[0].isalnum() else None
        if not (phrase or amounts or name):
            return english
        best = english
        for reading in reversed(self._in_order(english, phrase, amounts, name)):
            if reading is not None and reading.end >= best.end:
                best = reading
        if best.end == english.end and not isinstance(best, Day):
            best.classes = english.classes
        return best

    def _in_order(
        self, english: Term, phrase: Term | None, amounts: list[Term], name: Named | None
    ) -> list[Term | None]:
        """Of equally long readings, the earlier here wins."""
        start = english.start
        if phrase and self._is_lookalike(english, phrase):
            phrase = None
        is_closed = not english.classes <= OPEN_CLASSES and not self._is_set_off(start)
        is_soft = isinstance(phrase, Valued) and phrase.is_soft
        return [
            english if is_closed else None,
            None if is_soft else phrase,
            *amounts,
            name if name and (name.names or self._is_a_kind(start)) else None,
            None if english.is_unknown else english,
            name,
            phrase,
        ]

    def _is_lookalike(self, english: Term, phrase: Term) -> bool:
        if isinstance(phrase, Topic):
            return isinstance(english, Picker) and phrase.end == english.end  # "last" is no form of "lasts"
        return english.is_a("praise") and isinstance(phrase, Valued) and self._is_only_praise(phrase)

    def _is_only_praise(self, value: Valued) -> bool:
        """As "nice" is, though Nice is a destination."""
        attributes, text = self._lexicon.domain.attributes, self._text
        is_proper = value.end == value.start + 1 and any(attributes[each.attribute].proper for each in value.senses)
        is_cued = text.word(value.start - 1) in ("to", "from", "in", "visit") or len(text.words) == 1
        return is_proper and not is_cued and not text.has_capital(value.start)

    def _amounts(self, start: int) -> list[Term]:
        """Its readings as a time, a number and a degree."""
        text, word = self._text, self._text.words[start]
        is_figure, found = word[0].isdigit(), []
        if (is_figure or word in calendar.FIRST_WORDS) and (moment := calendar.moment_at(text, start)):
            found.append(moment)
        may_be_number = is_figure or word in numbers.FIRST_WORDS or text.word(start + 1)[:1].isdigit()
        if may_be_number and (number := numbers.number_at(text, start, self._lexicon.currencies)):
            found.append(number)
        if (word in ADJECTIVES or word in self._lexicon.topics.own_adjectives) and (degree := self._degree(start)):
            found.append(degree)
        return found

    def _is_a_noun_of_ours(self, english: Term) -> bool:
        """Whether a word for a place or a bound is a word of some name here: "a top", "the blue top", "any tops?"."""
        text, lexicon = self._text, self._lexicon
        is_place = isinstance(english, Picker) and english.text in WORDS["parts"]
        if not (is_place or english.text == "tops") or not lexicon.is_name_word(text.stems[english.start]):
            return False
        before, after = text.word(english.start - 1), text.word(english.end)
        follows_amount = before[:1].isdigit() or before in cells.CURRENCY_WORDS  # "60 dollars tops"
        return after not in ("one", "of") and not (is_place and before == "the") and not follows_amount

    def _is_set_off(self, start: int) -> bool:
        """Whether a little word is written as a value would be: "to Nice", "size M"."""
        text = self._text
        if text.word(start - 1) not in _BEFORE_A_VALUE or text.words[start] in ("i", "a"):
            return False
        senses, _ = self._lexicon.senses(text.stems[start])
        return bool(senses) and not senses[0].is_soft and text.has_capital(start)

    def _english(self, start: int) -> Term:
        text, word = self._text, self._text.words[start]
        if word in _OPENING_PAIRS and text.word(start + 1) in _OPENING_PAIRS[word]:
            for end in range(min(start + _LONGEST_ENGLISH, len(text.words)), start + 1, -1):
                phrase = text.line(start, end)
                if phrase in _PICKS:
                    return Picker(start, end, phrase, CLASSES.get(phrase, _NO_CLASSES), _PICKS[phrase])
                if phrase in CLASSES and not self._only_looks_like_one(phrase, start, end):
                    return Term(start, end, phrase, CLASSES[phrase])
        if word in _PICKS:
            return Picker(start, start + 1, word, CLASSES.get(word, _NO_CLASSES), _PICKS[word])
        if word in CLASSES:
            return Term(start, start + 1, word, CLASSES[word])
        if word[0].isdigit() and (numbered := _NUMBERED.fullmatch(word)):
            return Picker(start, start + 1, word, pick=Ordinal(int(numbered[1]) - 1))
        return Term(start, start + 1, word)

    def _only_looks_like_one(self, phrase: str, start: int, end: int) -> bool:
        """As "and under" does in "red and under $80", and "right away" in "the one on the right away from it"."""
        following = self._text.word(end)
        if phrase in _OPEN_ENDS:
            return following[:1].isdigit() or following in numbers.FIRST_WORDS
        if phrase.endswith(" at"):  # "be at least"
            return following in ("least", "most")
        return phrase.startswith("right ") and self._text.word(start - 1) == "the"

    def _is_plural(self, end: int) -> bool | None:
        word = self._text.words[end - 1]
        if inflection.is_plural_only(word):
            return None
        return not self._text.is_possessive(end - 1) and inflection.singular_word(word) != word

    def _catalog_phrase(self, start: int) -> Term | None:
        text, lexicon, word = self._text, self._lexicon, self._text.words[start]
        reach = 0 if word == "and" else lexicon.reach(text.stems[start])
        if reach < _JOINED_WORDS and word.isalpha() and not is_function_word(word):
            reach = _JOINED_WORDS
        for end in range(min(start + reach, len(text.words)), start, -1):
            meaning = lexicon.meaning("".join(text.stems[start:end]))
            if meaning is None or (word.isdigit() and self._only_counts(start, end)):
                continue
            if meaning.is_value and not self._is_verb(start, end):
                return self._valued(start, end, meaning.senses, meaning.kinds)
            if meaning.topics and not (word == "make" and text.word(end) in _OBJECTS):
                return Topic(start, end, text.line(start, end), attributes=meaning.topics)
        return None

    def _only_counts(self, start: int, end: int) -> bool:
        """As the number does in "4 chair pads", though a set has "4 chairs"."""
        is_followed = end == start + 2 and end < len(self._text.words)
        return is_followed and self._lexicon.meaning("".join(self._text.stems[end - 1 : end + 1])) is not None

    def _valued(self, start: int, end: int, senses: tuple[Sense, ...], kinds: tuple[Sense, ...]) -> Valued:
        is_noun = not senses or any(sense.role == "head" for sense in senses)
        opens_with_noun = end > start + 2 and self._text.word(end - 2) == "to"  # "places to eat"
        plural = self._is_plural(start + 1 if opens_with_noun else end)
        words = self._text.line(start, end)
        return Valued(start, end, words, senses=senses, kinds=kinds, is_noun=is_noun, plural=plural)

    def _is_verb(self, start: int, end: int) -> bool:
        """Whether a catalogue's word is used as a verb: "book it", "I want to park"."""
        text = self._text
        if end > start + 1:
            return False
        before = text.word(start - 1)
        is_verb = before in ("i", "we", "lets") or f"{text.word(start - 2)} {before}" in _BEFORE_VERB
        if not is_verb and "verb" in CLASSES.get(text.words[start], _NO_CLASSES):
            takes_object = text.word(end) in _OBJECTS and _DETERMINERS.isdisjoint(CLASSES.get(before, _NO_CLASSES))
            is_verb = takes_object or before in ("to", "please", "")
        return is_verb and not text.has_capital(start)

    def _degree(self, start: int) -> Degree | None:
        word, lexicon = self._text.words[start], self._lexicon
        if own := lexicon.topics.own_adjectives.get(word):
            return Degree(start, start + 1, word, _NO_CLASSES, *own)
        for concept, direction, grade in ADJECTIVES.get(word, ()):
            names = lexicon.topics.by_concept[concept]
            if concept == "start":
                times = lexicon.measured_in("clock", "moment") or lexicon.measured_in("date")
                names = (*(name for name in names if name in times), *times)
            if comparable := [name for name in names if lexicon.can_compare(name)]:
                return Degree(start, start + 1, word, attribute=comparable[0], direction=direction, grade=grade)
        return None

    def _name(self, start: int) -> Named | None:
        is_one_word_denied = self._text.word(start - 1) == "non"  # "a non-leather sofa"
        part = self._part_of_name(start, 1 if is_one_word_denied else LONGEST_NAME)
        whole = None if is_one_word_denied and part else self._whole_name(start)
        return whole if whole and (part is None or whole.end >= part.end) else part

    def _whole_name(self, start: int) -> Named | None:
        text, lexicon, found = self._text, self._lexicon, None
        word = text.words[start]
        if word == "the" or (is_function_word(word) and not lexicon.is_name_word(text.stems[start])):
            return None
        key, misfits = "", 0  # words that no name has, as when one is written as two
        for end, stem in enumerate(text.stems[start : start + LONGEST_NAME], start + 1):
            if stem[0].isalnum():
                key += stem
                if names := lexicon.whole_names(key):
                    found = Named(start, end, text.line(start, end), names=names)
            if not lexicon.is_name_word(stem) and (misfits := misfits + 1) == 2:
                break
        if found is None:
            return None
        found.is_distinctive = self._is_distinctive(start, found.end)
        is_as_named = any(name.lower().endswith("s") for name in found.names)
        found.plural = None if is_as_named else self._is_plural(found.end)
        return None if self._is_everyday(start, found.end) else found

    def _is_everyday(self, start: int, end: int) -> bool:
        """As "the place" is, though a venue is called that."""
        are_common = all(word in CLASSES for word in self._text.words[start:end])
        return are_common and end <= start + 2 and not (self._text.has_capital(start) or self._is_a_kind(end - 1))

    def _part_of_name(self, start: int, longest: int) -> Named | None:
        text, lexicon = self._text, self._lexicon
        if is_function_word(text.words[start]) or not lexicon.is_name_word(text.stems[start]):
            return None
        end = last = start + 1
        while end < min(start + longest, len(text.words)) and lexicon.is_name_word(text.stems[end]):
            if not lexicon.share_a_name(text.stems[start : end + 1]) or text.words[end] in (
                ".",
                ",",
                "for",
                "in",
                "with",
            ):
                break
            end += 1
            if not is_function_word(text.words[end - 1]) and text.words[end - 1][0].isalnum():
                last = end
        if all(self._is_known_otherwise(place) for place in range(start, last)):
            return None
        distinctive = self._is_distinctive(start, last)
        return Named(
            start, last, text.line(start, last), is_distinctive=distinctive, plural=self._is_plural(last) or None
        )

    def _is_a_kind(self, place: int) -> bool:
        """In a shop that has one, "a table" is no booking and "the cap" no limit."""
        are_venues = "head" in self._lexicon.domain.by_role and self._lexicon.topics.by_concept["area"]
        is_goods = self._text.stems[place] in KINDS_OF_THING and self._text.word(place - 1) not in ("my", "price")
        return is_goods and not are_venues and not self._is_verb(place, place + 1)

    def _is_known_otherwise(self, place: int) -> bool:
        """A run of such words, as "Indian restaurant" is, describes an item sooner than it names one."""
        word, stem = self._text.words[place], self._text.stems[place]
        senses, kinds = self._lexicon.senses(stem)
        is_value = bool(kinds) or any(not sense.is_soft for sense in senses)
        if self._is_a_kind(place):
            return is_value
        return is_value or word in CLASSES or word in _PICKS or word in numbers.FIRST_WORDS or word.isdigit()

    def _is_distinctive(self, start: int, end: int) -> bool:
        words = [word for word in self._text.words[start:end] if not is_function_word(word)]
        return len(words) > 1 or self._text.has_capital(start) or not all(map(spelling.is_common, words))
