"""Grouping an utterance's words into terms. At each place the longest reading wins."""

import re
from collections.abc import Iterator

from nlg_refexp.english import words as inflection
from nlg_refexp.english.reading import calendar, numbers, spelling
from nlg_refexp.english.reading.data import CLASSES, OPEN_CLASSES, WORDS, is_function_word
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING, Lexicon
from nlg_refexp.english.reading.name_table import LONGEST_NAME, name_key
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
_BEFORE_A_VALUE = frozenset({"size", "in", "to", "from", "the", "a"})


def _phrase_reach() -> dict[str, int]:
    reach: dict[str, int] = {}
    for first, *rest in map(str.split, (*CLASSES, *_PICKS)):
        reach[first] = max(reach.get(first, 0), len(rest) + 1)
    return reach


_REACH = _phrase_reach()


class Scanner:
    def __init__(self, text: TypedText, lexicon: Lexicon) -> None:
        self._text, self._lexicon = text, lexicon
        self._codes = {code for vocabulary in lexicon.vocabularies for code in vocabulary.currencies}
        self._has_names = lexicon.has_names

    def terms(self) -> Terms:
        found: list[Term] = []
        start = 0
        while start < len(self._text.words):
            term = self._longest(start)
            if term.is_unknown and self._mend(start):
                # The mended word may complete a longer phrase.
                start = found.pop().start if found and not isinstance(found[-1], Number) else start
                continue
            found.append(term)
            start = term.end
        return Terms(found)

    def _mend(self, place: int) -> bool:
        mended = self._lexicon.vocabularies[0].speller.mended(self._text.words[place])
        if mended is not None:
            self._text.mend(place, mended)
        return mended is not None

    def _longest(self, start: int) -> Term:
        english = self._english(start)
        if self._is_a_noun_of_ours(english):
            return Named(start, start + 1, english.text, is_distinctive=True, plural=self._is_plural(start + 1) or None)
        best = english
        for reading in reversed(self._readings(english)):
            if reading is not None and reading.end >= best.end:
                best = reading
        if best.end == english.end and not isinstance(best, Day):
            best.classes = english.classes
        return best

    def _readings(self, english: Term) -> list[Term | None]:
        """Of equally long ones, the earlier here wins."""
        start = english.start
        phrase = self._catalog_phrase(start)
        if phrase and self._is_lookalike(english, phrase):
            phrase = None
        is_closed = not english.classes <= OPEN_CLASSES and not self._is_set_off(start)
        is_soft = isinstance(phrase, Valued) and phrase.is_soft
        name = self._name(start) if self._has_names and english.text[0].isalnum() else None
        return [
            english if is_closed else None,
            None if is_soft else phrase,
            *self._figures(start),
            self._degree(start),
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

    def _figures(self, start: int) -> Iterator[Term | None]:
        text, word = self._text, self._text.words[start]
        if word[0].isdigit() or word in calendar.FIRST_WORDS:
            yield calendar.moment_at(text, start)
        if word[0].isdigit() or word in numbers.FIRST_WORDS or text.word(start + 1)[:1].isdigit():
            yield numbers.number_at(text, start, self._codes)

    def _is_a_noun_of_ours(self, english: Term) -> bool:
        """Whether a word for a place or a bound is a word of some name here: "a top", "the blue top", "any tops?"."""
        text, lexicon = self._text, self._lexicon
        is_place = isinstance(english, Picker) and english.text in WORDS["parts"]
        if not (is_place or english.text == "tops") or not lexicon.is_name_word(text.stems[english.start]):
            return False
        before, after = text.word(english.start - 1), text.word(english.end)
        return after not in ("one", "of") and before != "the" and not before[:1].isdigit()

    def _is_set_off(self, start: int) -> bool:
        """Whether a little word is written as a value would be: "to Nice", "size M"."""
        senses, _ = self._lexicon.senses(self._text.stems[start])
        if not senses or senses[0].is_soft or self._text.words[start] in ("i", "a"):
            return False
        return self._text.has_capital(start) and self._text.word(start - 1) in _BEFORE_A_VALUE

    def _english(self, start: int) -> Term:
        text, word = self._text, self._text.words[start]
        for end in range(min(start + _REACH.get(word, 0), len(text.words)), start, -1):
            phrase = word if end == start + 1 else text.line(start, end)
            if phrase in _PICKS:
                return Picker(start, end, phrase, CLASSES.get(phrase, _NO_CLASSES), _PICKS[phrase])
            if phrase in CLASSES and not (phrase.startswith("right ") and text.word(start - 1) == "the"):
                return Term(start, end, phrase, CLASSES[phrase])
        if word[0].isdigit() and (numbered := _NUMBERED.fullmatch(word)):
            return Picker(start, start + 1, word, pick=Ordinal(int(numbered[1]) - 1))
        return Term(start, start + 1, word)

    def _is_plural(self, end: int) -> bool | None:
        word = self._text.words[end - 1]
        if inflection.is_plural_only(word):
            return None
        return not self._text.is_possessive(end - 1) and inflection.singular_word(word) != word

    def _catalog_phrase(self, start: int) -> Term | None:
        text, lexicon = self._text, self._lexicon
        reach = 0 if text.words[start] == "and" else lexicon.reach(text.stems[start])
        if not is_function_word(text.words[start]) and text.words[start].isalpha():
            reach = max(reach, _JOINED_WORDS)
        for end in range(min(start + reach, len(text.words)), start, -1):
            if term := self._meaning_of("".join(text.stems[start:end]), start, end):
                return term
        return None

    def _senses(self, key: str) -> tuple[tuple[Sense, ...], tuple[Sense, ...]]:
        lexicon = self._lexicon
        senses, kinds = lexicon.senses(key)
        if senses and senses[0].is_soft and (key in lexicon.topic_phrases or lexicon.is_name_word(key)):
            return (), kinds
        if senses and not lexicon.is_own(key) and (key in lexicon.topic_phrases or lexicon.fits_any_item(key)):
            # "Star" and "hotel" are no short names for the Star Hotel.
            senses = tuple(sense for sense in senses if not lexicon.domain.attributes[sense.attribute].proper)
        if len(kinds) > len(senses) and not lexicon.is_own(key):  # a "laptop" is more than a notebook
            return tuple(sense for sense in senses if sense.role != "head"), kinds
        return senses, kinds

    def _meaning_of(self, key: str, start: int, end: int) -> Term | None:
        lexicon, text = self._lexicon, self._text
        senses, kinds = self._senses(key)
        if names := lexicon.whole_names(key):
            if not lexicon.is_own(key):
                return None
            senses += tuple(Sense(lexicon.domain.by_role["name"], name, "name") for name in names)
        if (senses or kinds or lexicon.fits_any_item(key)) and not self._is_verb(start, end):
            return self._valued(start, end, senses, kinds)
        if key in lexicon.topic_phrases and not (text.words[start] == "make" and text.word(end) in _OBJECTS):
            return Topic(start, end, text.line(start, end), attributes=lexicon.topic_phrases[key])
        return None

    def _valued(self, start: int, end: int, senses: tuple[Sense, ...], kinds: tuple[Sense, ...]) -> Valued:
        is_noun = not senses or any(sense.role == "head" for sense in senses)
        opens_with_noun = end > start + 2 and self._text.word(end - 2) == "to"  # "places to eat"
        plural = self._is_plural(start + 1 if opens_with_noun else end)
        words = self._text.line(start, end)
        return Valued(start, end, words, senses=senses, kinds=kinds, is_noun=is_noun, plural=plural)

    def _is_verb(self, start: int, end: int) -> bool:
        """Whether a catalogue's word is used as a verb: "book it", "I want to park"."""
        text = self._text
        if end > start + 1 or text.has_capital(start):
            return False
        takes_object = text.word(end) in _OBJECTS and not _DETERMINERS & CLASSES.get(text.word(start - 1), _NO_CLASSES)
        follows_subject = text.line(start - 2, start) in _BEFORE_VERB or text.word(start - 1) in ("i", "we", "lets")
        is_known_verb = "verb" in CLASSES.get(text.words[start], _NO_CLASSES)
        return follows_subject or (is_known_verb and (takes_object or text.word(start - 1) in ("to", "please", "")))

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
        if text.words[start] == "the":
            return None
        misfits = 0  # words that no name has, as when one is written as two
        for end in range(start + 1, min(start + LONGEST_NAME, len(text.words)) + 1):
            is_word = text.stems[end - 1][0].isalnum()
            if is_word and (names := lexicon.whole_names(name_key(text.stems[start:end]))):
                found = Named(start, end, text.line(start, end), names=names)
            if not lexicon.is_name_word(text.stems[end - 1]) and (misfits := misfits + 1) == 2:
                break
        if found is None or (is_function_word(text.words[start]) and not lexicon.is_name_word(text.stems[start])):
            return None
        found.is_distinctive = self._is_distinctive(start, found.end)
        is_as_named = any(name.lower().endswith("s") for name in found.names)
        found.plural = None if is_as_named else self._is_plural(found.end)
        return None if self._is_everyday(start, found.end) else found

    def _is_everyday(self, start: int, end: int) -> bool:
        """As "the place" is, though a venue is called that."""
        are_common = all(word in CLASSES for word in self._text.words[start:end])
        return are_common and end <= start + 2 and not self._text.has_capital(start)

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
        """Where only names say what things are, "a table" is no booking."""
        has_kinds = "head" in self._lexicon.domain.by_role
        return not has_kinds and self._text.stems[place] in KINDS_OF_THING and not self._is_verb(place, place + 1)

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
