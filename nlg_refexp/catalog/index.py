"""A catalogue's items by their values, for the matcher. Each column is indexed when it is first asked about."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, KeysView, Sequence
from functools import cached_property, reduce

import numpy as np
from numpy.typing import NDArray

from nlg_refexp.catalog.store import Coded, ItemStore, building
from nlg_refexp.english.names import claims_in, searched_words, words_of_name
from nlg_refexp.english.word_index import WordIndex
from nlg_refexp.meaning.constraints import ORDERS, Compare
from nlg_refexp.meaning.keys import Key, Scale, ValueKeys, gist_of_key, keys_for
from nlg_refexp.meaning.rates import at_rate
from nlg_refexp.meaning.values import Money, Value, parts_of
from nlg_refexp.schema.domain import Attribute, Domain

_MOST_CODES_COMPARED = 6  # for more, a look-up in a table is quicker
_SCALES_REMEMBERED = 8  # for each column


class Rows:
    """A set of a catalogue's rows."""

    __slots__ = ("mask",)

    def __init__(self, mask: NDArray[np.bool_]) -> None:
        self.mask = mask

    def __and__(self, other: "Rows") -> "Rows":
        return Rows(self.mask & other.mask)

    def __or__(self, other: "Rows") -> "Rows":
        return Rows(self.mask | other.mask)

    def __sub__(self, other: "Rows") -> "Rows":
        return Rows(self.mask & ~other.mask)

    def __len__(self) -> int:
        return int(np.count_nonzero(self.mask))

    def __bool__(self) -> bool:
        return bool(self.mask.any())


def _also_in(few: NDArray[np.uint32], many: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Both are in rising order."""
    return few[many.take(many.searchsorted(few), mode="clip") == few] if len(few) else few


class _KeyTable:
    """A column's codes, by the keys that their values answer to.

    Names and prices are too many to list under each of their keys. They are sorted by the hash of their gist.
    """

    @building()
    def __init__(self, values: Sequence[Value | None], keys: ValueKeys) -> None:
        self._values, self._keys = values, keys
        self._listed: defaultdict[Key, list[int]] = defaultdict(list)
        codes, hashes = array("I"), array("q")
        for code, value in enumerate(values):
            if value is None:
                continue
            if (gist := keys.gist(value)) is not None:
                codes.append(code)
                hashes.append(hash(gist))
            else:
                for key in keys.answers_to(value):
                    self._listed[key].append(code)
        order = np.argsort(hashes)
        self._codes, self._hashes = np.take(codes, order), np.take(hashes, order)

    def codes(self, key: Key) -> list[int]:
        listed = self._listed.get(key, [])
        if not len(self._codes):
            return listed
        wanted = hash(gist_of_key(key))
        likely = self._codes[self._hashes.searchsorted(wanted) : self._hashes.searchsorted(wanted, "right")]
        return listed + [code for code in likely.tolist() if key in self._keys.answers_to(self._values[code])]


class _Column:
    """Each row has the code of its value. What is looked up is looked up among the values, and not the rows."""

    def __init__(self, column: Coded, attribute: Attribute, keys: ValueKeys) -> None:
        self._attribute, self._keys = attribute, keys
        self.values: list[Value | None] = column.values  # by code
        self._codes = np.asarray(column.codes)
        self._magnitudes: dict[Scale, NDArray[np.float64]] = {}

    def known(self) -> Iterator[tuple[int, Value]]:
        return ((code, value) for code, value in enumerate(self.values) if value is not None)

    def _rows_with(self, codes: Sequence[int] | NDArray[np.uint32]) -> Rows:
        if len(codes) <= _MOST_CODES_COMPARED:
            mask = np.zeros(len(self._codes), dtype=bool)
            for code in codes:
                mask |= self._codes == int(code)
            return Rows(mask)
        is_wanted = np.zeros(len(self.values), dtype=bool)
        is_wanted[codes] = True
        return Rows(is_wanted.take(self._codes))

    @cached_property
    def with_any(self) -> Rows:
        return Rows(np.array([value is not None for value in self.values], dtype=bool).take(self._codes))

    @cached_property
    def _by_key(self) -> _KeyTable:
        return _KeyTable(self.values, self._keys)

    def answering_to(self, keys: Iterable[Key]) -> Rows:
        return self._rows_with([code for key in keys for code in self._by_key.codes(key)])

    @cached_property
    def by_word(self) -> WordIndex:
        index = WordIndex()
        texts = ["" if value is None else " ".join(map(str, parts_of(value))) for value in self.values]
        index.extend(list(map(claims_in, texts)) if self._attribute.published == "text" else texts, words_of_name)
        return index

    def with_words(self, words: Iterable[str]) -> Rows:
        rarest_first = sorted((np.asarray(self.by_word.places(word), dtype=np.uint32) for word in words), key=len)
        return self._rows_with(reduce(_also_in, rarest_first)) if rarest_first else self.with_any

    @cached_property
    def _usual_periods(self) -> dict[str | None, str | None]:
        """For each period of a price, the commonest of those that it converts to."""
        rows, counts = np.bincount(self._codes).tolist(), Counter[str | None]()
        for code, value in self.known():
            if isinstance(value, Money) and value.period:
                counts[value.period] += rows[code]
        ranked = [period for period, _ in counts.most_common()]
        return {own: next(usual for usual in ranked if at_rate(1, own, usual) is not None) for own in ranked}

    def _magnitude(self, value: Value | None, scale: Scale) -> float | None:
        """Among monthly rents, a bound that names no period is monthly for a weekly rent too."""
        if value is None:
            return None
        if isinstance(value, Money) and value.period and scale.period is None:
            scale = scale._replace(period=self._usual_periods[value.period])
        return self._keys.magnitude(value, scale)

    def magnitudes(self, scale: Scale) -> NDArray[np.float64]:
        """By row, with NaN for a value that is not on the scale."""
        found = self._magnitudes.get(scale)
        if found is None:
            by_code = [self._magnitude(value, scale) for value in self.values]
            found = np.array(by_code, dtype=float).take(self._codes)
            if len(self._magnitudes) < _SCALES_REMEMBERED:
                self._magnitudes[scale] = found
        return found


class CatalogIndex:
    def __init__(self, domain: Domain, items: ItemStore) -> None:
        self.keys = keys_for(domain)
        self._attributes, self._items = domain.attributes, items
        self._ids = np.array(items.ids, dtype=object)
        self._columns: dict[str, _Column] = {}
        self.everything = Rows(np.ones(len(items), dtype=bool))

    def _column(self, name: str) -> _Column:
        if name not in self._columns:
            self._columns[name] = _Column(self._items.column(name), self._attributes[name], self.keys[name])
        return self._columns[name]

    def rows(self, items: Iterable[str]) -> Rows:
        """Ids that the catalogue lacks are passed over."""
        mask = np.zeros(len(self._ids), dtype=bool)
        mask[[self._items.row_of[item] for item in items if item in self._items]] = True
        return Rows(mask)

    def rows_where(self, flags: Coded) -> Rows:
        return Rows(np.array(flags.values, dtype=bool).take(np.asarray(flags.codes)))

    def ids(self, rows: Rows, limit: int | None = None) -> list[str]:
        """In the catalogue's order."""
        found: list[str] = self._ids.take(np.flatnonzero(rows.mask)[:limit]).tolist()
        return found

    def ids_in_order(self, rows: Rows, attribute: str, scale: Scale, limit: int, *, descending: bool) -> list[str]:
        """The `limit` rows that come first on a scale. Equals stay in the catalogue's order."""
        magnitudes = self._column(attribute).magnitudes(scale)
        places = np.flatnonzero(rows.mask & ~np.isnan(magnitudes))
        if scale.kind == "money" and len(places) < len(rows & self.with_any(attribute)):  # in several currencies
            return []
        sizes = -magnitudes[places] if descending else magnitudes[places]
        if len(places) > limit:
            near = sizes <= np.partition(sizes, limit - 1)[limit - 1]
            places, sizes = places[near], sizes[near]
        found: list[str] = self._ids.take(places[np.argsort(sizes, kind="stable")[:limit]]).tolist()
        return found

    def answering_to(self, attribute: str, *keys: Key) -> Rows:
        return self._column(attribute).answering_to(keys)

    def within(self, bound: Compare) -> Rows:
        keys = self.keys[bound.attribute]
        scale = keys.scale_of(bound.bound)
        if scale is None:
            return Rows(~self.everything.mask)
        magnitudes = self._column(bound.attribute).magnitudes(scale)
        return Rows(ORDERS[bound.order](magnitudes, keys.magnitude(bound.bound, scale)))

    def can_compare(self, bound: Compare) -> bool:
        """Whether any value is of the bound's kind, whatever its currency; or else no value is known at all."""
        keys, column = self.keys[bound.attribute], self._column(bound.attribute)
        scale = keys.scale_of(bound.bound)
        fits = (scale and keys.magnitude(value, Scale(scale.kind)) is not None for _, value in column.known())
        return any(fits) or not column.with_any

    def with_words(self, attribute: str, words: str) -> Rows:
        return self._column(attribute).with_words(searched_words(self._attributes[attribute], words))

    def words_in(self, attribute: str) -> KeysView[str]:
        """All that `with_words` can find."""
        return self._column(attribute).by_word.words

    def with_any(self, attribute: str) -> Rows:
        return self._column(attribute).with_any
