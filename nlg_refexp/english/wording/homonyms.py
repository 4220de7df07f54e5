"""Whether the words for one item's values are also the words for another's, as for an orange color and flavor."""

from collections.abc import Collection
from functools import lru_cache, partial

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.english.tokens import tokenize
from nlg_refexp.english.wording import names, values
from nlg_refexp.english.wording.modifiers import word_order
from nlg_refexp.meaning.values import Item, Value, parts_of
from nlg_refexp.schema.domain import Attribute, Domain

Words = tuple[str, ...]
_VALUES_REMEMBERED = 8192  # for each attribute


def _words(attribute: Attribute, value: Value) -> Words:
    if attribute.role == "name":
        return tuple(tokenize(names.split_article(names.as_said(str(value)))[1]))
    return tuple(tokenize(values.worded(attribute, value)))


def _places(part: Words, whole: list[str]) -> set[int]:
    """The places in `whole` that are covered wherever `part` stands in it."""
    starts = [start for start in range(len(whole)) if tuple(whole[start : start + len(part)]) == part]
    return {start + offset for start in starts for offset in range(len(part))}


class Homonyms:
    """An owner and a count are left out, since their words are like no other attribute's."""

    def __init__(self, domain: Domain) -> None:
        self._name = domain.by_role.get("name", "")
        self._nouns = [domain.by_role[role] for role in ("name", "head") if role in domain.by_role]
        before = [name for name, a in word_order(domain) if a.after is None and a.role != "money"]
        after = [name for name, _ in word_order(domain) if name not in before]
        remembered = lru_cache(maxsize=_VALUES_REMEMBERED, typed=True)
        self._words = {
            name: remembered(partial(_words, domain.attributes[name])) for name in (*before, *self._nouns, *after)
        }
        self.attributes = frozenset(self._words)

    def words_for(self, item: Item, says: Collection[str]) -> list[str]:
        """The words for these of its attributes, in the order in which they are said."""
        found: list[str] = []
        for name, words in self._words.items():
            if name in says and name in item:
                found += words(item[name])
        return found

    def vocabulary(self, entity: Entity) -> list[str]:
        """Every word that could be said of it."""
        return self.words_for(entity.values, entity.values)

    def _shares_noun(self, item: Item, says: Collection[str], other: Item) -> bool:
        """Whether the noun or the name that is said ends as one of `other`'s does: "the orange" is no lolly."""
        own = [self._words[name](item[name]) for name in self._nouns if name in says]
        theirs = [self._words[name](other[name])[-1:] for name in self._nouns if name in other]
        return not own or own[-1][-1:] in theirs

    def also_fit(self, item: Item, says: Collection[str], other: Item) -> bool:
        """Whether what `says` states of `item` is, word for word, made up of what could be said of `other`."""
        said = self.words_for(item, says)
        covered: set[int] = set()
        for name, words in self._words.items():
            if name in other:
                for value in {other[name], *parts_of(other[name])}:
                    covered |= _places(words(value), said)
        return len(covered) == len(said) and self._shares_noun(item, says, other)

    def name_settles(self, item: Item, says: Collection[str], other: Item) -> bool:
        """Whether the name of `item`, given in full, is enough: `other` goes by a name of its own that isn't said."""
        title = str(item[self._name])
        if (in_full := names.as_said(title, in_full=True)) != names.as_said(title):
            return tokenize(in_full) != tokenize(str(other.get(self._name, "")))
        return self._name in other and not _places(
            self._words[self._name](other[self._name]), self.words_for(item, says)
        )


@lru_cache(maxsize=64)
def homonyms_for(domain: Domain) -> Homonyms:
    return Homonyms(domain)
