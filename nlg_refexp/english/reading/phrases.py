"""Reading one noun phrase: a determiner, modifiers, a noun or "one", and what follows it."""

from collections.abc import Sequence

from nlg_refexp.english.cells import PERIODS
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import Sense
from nlg_refexp.english.reading.tokens import ASPECTS, CLOSERS, FUNCTION_WORDS, MEASURE_NOUNS, PLURAL, READING
from nlg_refexp.english.reading.units import END, Unit

_NOUN_ROLES = ("head", "name", "noun")
_DETERMINERS = ("the", "a", "demonstrative", "possessive")
_PLACES, _OWNERS = READING["places"], READING["owners"]
_LINKS = frozenset(
    {
        "for",
        "at",
        "in",
        "on",
        "to",
        "with",
        "from",
        "that",
        "which",
        "thats",
        "is",
        "was",
        "costs",
        "costing",
        "priced",
        "shown",
    }
)
_OTHER_THINGS = ASPECTS - {"side", "corner", "end", "color", "colour", "now"}
_PARTICULARS = frozenset(READING["particulars"])
_LONGEST = 24  # units


def _is_noun(unit: Unit) -> bool:
    return unit.kind in ("one", "generic") or (
        unit.kind == "value" and any(s.role in _NOUN_ROLES for s in unit.meaning)
    )


def _continues(unit: Unit) -> bool:
    """Whether a unit can stand before or be the noun."""
    if unit.kind == "value":
        return not all(sense.follows for sense in unit.meaning)
    return unit.kind in ("one", "generic", "money", "ordinal", "place", "other", "name-part", "filler")


class PhraseReader:
    def __init__(self, units: Sequence[Unit], words: Sequence[str]) -> None:
        self._units = [*units, *[END] * 8]
        self._words = words

    def read(self, start: int, *, fragment: bool = False) -> tuple[Expression, int] | None:
        """The phrase that starts at a unit, and the unit after it. A `fragment` needs no determiner or noun."""
        units, found = self._units, Expression(self._units[start].start)
        index = self._quantifier(found, start)
        unit = units[index]
        determiner = unit.kind if unit.kind in _DETERMINERS else "all" if found.every else None
        if unit.kind in ("pronoun", "owned"):
            found.form, found.word = "pronoun" if unit.kind == "pronoun" else "definite", unit.word
            found.owner = _OWNERS[unit.word] if unit.kind == "owned" else None
            found.plural = unit.word in PLURAL if unit.kind == "pronoun" else None
            found.number = found.number or (2 if units[index + 1].word == "both" else None)
            found.end = unit.end
            return found, index + 1
        if unit.kind in _DETERMINERS:
            found.word, found.owner = unit.word, _OWNERS.get(unit.word)
            found.other = unit.word == "another"
            if unit.kind == "demonstrative":
                found.form, found.plural = "demonstrative", unit.word in PLURAL
            index += 1
        body = index
        index, headed = self._nominal(found, index, determiner is not None)
        if not headed and units[index - 1].word in READING["parts"]:
            return None
        if not headed and not self._stands_alone(found, determiner, units[index], index > body, fragment):
            return None
        if headed and determiner is None and units[index - 1].kind != "value" and index == body + 1:
            # A lone "one" or "item" counts only with something after it: "one on the left".
            if self._trailing(Expression(), index) == index:
                return None
        index = self._trailing(found, index) if headed or index > body else index
        bare_noun = determiner is None and found.ordinal is None and found.place is None and not found.owner
        if determiner == "a" or (bare_noun and headed and (found.number or (found.has_noun and found.form != "name"))):
            found.form = "indefinite"
        found.end = units[index - 1].end
        found.is_headless = not headed
        found.is_fragment = not headed and determiner is None
        return found, index

    def read_unknown(self, start: int) -> tuple[Expression, int] | None:
        end = start + 1
        while end < start + 4 and self._units[end].kind in ("word", "value") and self._units[end].word not in CLOSERS:
            end += 1
        last = self._units[end - 1]
        if last.kind != "word" or not last.word.isalpha() or last.word in ASPECTS or last.word in _PARTICULARS:
            return None
        return Expression(self._units[start].start, last.end, has_noun=True, is_unknown=True), end

    def read_place(self, start: int) -> tuple[Expression, int] | None:
        """ "On the left", cut off from its noun by words that we don't know."""
        found = Expression(self._units[start].start, is_headless=True)
        after = self._trailing_modifier(found, start)
        found.end = self._units[after - 1].end
        return (
            (found, after) if found.place is not None and self._words[found.end - 1] not in READING["parts"] else None
        )

    def _quantifier(self, found: Expression, index: int) -> int:
        """ "both", "all three", "both of", "two of", "each of"."""
        units = self._units
        unit = units[index]
        if unit.kind == "all":
            found.every = found.plural = True
            found.number = 2 if unit.word == "both" else None
            index += 1
            if units[index].kind == "number" and units[index + 1].word == "of":
                found.number, index = int(units[index].meaning), index + 1
            return index + (units[index].word == "of")
        if (unit.kind == "number" or unit.word == "one") and units[index + 1].word == "of":
            if units[index + 2].kind in (*_DETERMINERS, "pronoun", "owned", "value"):
                found.part = int(unit.meaning or 1)
                return index + 2
        return index

    def _claim(self, found: Expression, unit: Unit, senses: Sequence[Sense]) -> None:
        first = senses[0]
        if first.role == "comparative":
            found.comparative = (first.attribute, str(first.key))
        elif first.role != "noun":
            found.claims.append(tuple(dict.fromkeys((s.attribute, s.key) for s in senses if s.attribute)))
            if first.role == "position":
                found.place = _PLACES.get(self._words[unit.end - 1], found.place)

    def _noun(self, found: Expression, unit: Unit) -> None:
        if unit.kind != "value":
            found.plural = unit.word in PLURAL
            return
        senses = [sense for sense in unit.meaning if sense.role in _NOUN_ROLES]
        self._claim(found, unit, senses)
        if not all(sense.either_number for sense in senses):
            found.plural = any(sense.plural for sense in senses)
        elif found.form == "demonstrative" and not found.number:  # "these boots" may be one pair
            found.plural = None
        found.has_noun = True
        if all(sense.role == "name" for sense in senses):
            found.form = "name"

    def _nominal(self, found: Expression, index: int, determined: bool) -> tuple[int, bool]:
        """Modifiers and the noun. Gives the unit after them, and whether there was a noun or "one"."""
        units, start, end, skipped = self._units, index, index, 0
        while index - start < _LONGEST:
            unit, following = units[index], units[index + 1]
            if unit.word == "one" and index == start and following.kind in ("value", "money") and _continues(following):
                found.number = 1  # "one red sofa"
            elif _is_noun(unit):
                senses = unit.meaning if unit.kind == "value" else ()
                modifiers = [sense for sense in senses if sense.role not in _NOUN_ROLES]
                if not (senses and _continues(following) and (_is_noun(following) or modifiers)):
                    self._noun(found, unit)
                    found.is_unknown = found.form == "name" and following.word in READING["editions"]
                    return index + 1 + found.is_unknown, True
                if modifiers:
                    self._claim(found, unit, modifiers)
                elif (
                    any(sense.role == "name" for sense in senses) or following.kind != "value"
                ):  # "the Air Zoom sneakers"
                    self._noun(found, unit)
            elif unit.kind == "value" and _continues(unit):
                self._claim(found, unit, [sense for sense in unit.meaning if not sense.follows])
            elif unit.word in READING["denials"] and determined and (denied := self._denial(found, index)):
                index = denied
            elif unit.kind == "money":
                found.amount = unit.meaning
            elif unit.kind == "number":
                is_measure = following.word in MEASURE_NOUNS and following.kind != "value"
                if is_measure or not self._number(found, unit, following, determined):
                    break
            elif unit.kind == "ordinal":
                found.ordinal = unit.meaning
            elif unit.kind == "place":
                found.place = unit.meaning
            elif unit.kind == "other":
                found.other, found.plural = True, unit.word in PLURAL or found.plural
            elif unit.kind == "name-part" and (determined or _is_noun(following)):
                found.name_words.append(unit.word)
            elif unit.kind == "group" and following.word == "of":
                found.counts_lots = unit.word in PLURAL
                found.plural = found.counts_lots or found.plural
                index += 1
                if units[index + 1].kind == "number" and _continues(units[index + 2]):
                    index += 1
                    found.lot_size = int(units[index].meaning)
            else:
                joins = (
                    unit.word in ("and", ",", "/")
                    and index > start
                    and units[index - 1].kind == following.kind == "value"
                )
                unknown = unit.kind == "word" and determined and unit.word not in FUNCTION_WORDS and unit.word.isalpha()
                skipped += unknown
                if unit.word == "single":
                    found.lot_size = 1
                if not (joins or unit.kind == "filler" or (unknown and skipped <= 2 and self._noun_ahead(index))):
                    break
                found.has_unknown_word = skipped > 0
                index += 1
                continue
            end = index = index + 1
        return end, False

    def _denial(self, found: Expression, index: int) -> int:
        """ "non-leather", "not so expensive". Gives the unit of the value."""
        index += 1 + (self._units[index + 1].word in READING["degrees"])
        unit = self._units[index]
        if unit.kind != "value" or _is_noun(unit):
            return 0
        first = unit.meaning[0]
        if first.role == "comparative":
            found.comparative = (first.attribute, "less" if first.key == "more" else "more")
        else:
            found.denied.append(tuple((sense.attribute, sense.key) for sense in unit.meaning))
        return index

    def _noun_ahead(self, index: int) -> bool:
        """A word that we don't know is passed over on the way to a noun that we do: "the comfy sofa"."""
        for unit in self._units[index + 1 : index + 4]:
            if _is_noun(unit):
                return unit.kind != "generic"
            if unit.word in FUNCTION_WORDS or unit.word in ASPECTS:
                break
        return False

    @staticmethod
    def _number(found: Expression, unit: Unit, following: Unit, determined: bool) -> bool:
        if not determined and not (_continues(following) or following.kind == "group"):
            return False
        if isinstance(unit.meaning, int) and unit.meaning <= 20 and found.number is None:
            found.number, found.plural = unit.meaning, unit.meaning != 1
        elif isinstance(unit.meaning, int) and following.kind == "value" and any(s.plural for s in following.meaning):
            found.number = unit.meaning
        else:
            found.amount = unit.meaning
        return True

    @staticmethod
    def _stands_alone(
        found: Expression, determiner: str | None, following: Unit, has_body: bool, fragment: bool
    ) -> bool:
        """Whether a phrase with no noun refers: "the second", "those two", "both"; not "the second time"."""
        closed = following.word in CLOSERS or following.kind == "value" or not following.word.isalnum()
        if determiner is None:
            return (
                has_body
                and (closed or (fragment and following.word in READING["round_fragments"]))
                and (fragment or (found.ordinal is not None and found.start == 0 and not following.word))
            )
        if determiner == "all":
            return closed and found.number is not None
        if determiner == "demonstrative":
            return (closed or not has_body) and not found.comparative
        if found.place is not None and determiner == "the":
            return following.word not in ASPECTS
        if found.name_words and determiner == "the":
            return following.word not in ASPECTS and closed
        return (
            closed
            and has_body
            and (determiner != "a" or found.number is not None)
            and not (found.is_bare and found.number is None)
        )

    def _trailing(self, found: Expression, index: int) -> int:
        """ "for $150", "in red", "on the left", "at $50 each", "with a beard and glasses"."""
        start = index
        while after := self._trailing_modifier(found, index) or (index > start and self._rest_of_list(found, index)):
            index = after
            if found.amount is not None:
                index += self._period(index)
                index += self._period(index)
        return index

    def _trailing_modifier(self, found: Expression, index: int) -> int:
        units = self._units
        first, ahead = units[index], index
        if first.kind == "value" and any(sense.follows for sense in first.meaning):
            if first.meaning[0].role == "position" and _is_noun(units[index + 1]):  # "the price on the left sofa"
                return 0
            self._claim(found, first, [sense for sense in first.meaning if sense.follows])
            return index + 1
        while ahead < index + 4 and units[ahead].kind != "value" and units[ahead].word in _LINKS:
            ahead += 1
        linked = ahead > index and first.word != "is"
        has_article = units[ahead].kind == "the"
        ahead += has_article
        ahead += units[ahead].kind == "filler"
        unit, following = units[ahead], units[ahead + 1]
        if unit.kind == "money" and (linked or ahead == index) and found.amount is None and not has_article:
            found.amount = unit.meaning
        elif not linked or _is_noun(following) or following.word in _OTHER_THINGS:
            return 0
        elif unit.kind == "place" and first.word != "from":
            found.place = unit.meaning
        elif unit.kind == "value" and not _is_noun(unit) and unit.meaning[0].role != "comparative":
            is_place = unit.meaning[0].role == "position"
            if first.word == "from" if is_place else has_article and first.word != "with":
                return 0
            self._claim(found, unit, unit.meaning)
        else:
            return 0
        return ahead + 1

    def _rest_of_list(self, found: Expression, index: int) -> int:
        units = self._units
        ahead = index + 1 + (units[index + 1].kind == "a")
        unit = units[ahead]
        if units[index].word not in ("and", ",") or not units[index - 1].kind == unit.kind == "value":
            return 0
        if _is_noun(unit) or _continues(units[ahead + 1]) or unit.meaning[0].role in ("position", "comparative"):
            return 0
        self._claim(found, unit, unit.meaning)
        return ahead + 1

    def _period(self, index: int) -> int:
        """How many units "each" or "a night" takes."""
        units = self._units
        if units[index].word == "each":
            return 1
        return 2 if units[index].word in ("a", "an", "per", "/") and units[index + 1].word in PERIODS else 0
