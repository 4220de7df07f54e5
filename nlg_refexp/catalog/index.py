"""A catalogue's items by their values, for the matcher. Each column is indexed when it is first asked about."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from nlg_refexp.english.names import words_of_name
from nlg_refexp.meaning.constraints import ORDERS, Compare
from nlg_refexp.meaning.keys import Key, Scale, ValueKeys, keys_for
from nlg_refexp.meaning.rates import at_rate
from nlg_refexp.meaning.values import Item, Money, Value
from nlg_refexp.schema.domain import Domain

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


class _Column:
    """Each distinct value has a code, and each row the code of its value. The code 0 stands for unknown."""

    def __init__(self, name: str, items: Collection[Item], keys: ValueKeys) -> None:
        self._keys = keys
        code_of: dict[Value | None, int] = {None: 0}
        codes = [code_of.setdefault(item.get(name), len(code_of)) for item in items]
        self.codes = np.array(codes, dtype=np.min_scalar_type(len(code_of)))
        self.values = {code: value for value, code in code_of.items() if value is not None}
        self._magnitudes: dict[Scale, NDArray[np.float64]] = {}

    def rows_with(self, codes: Collection[int]) -> Rows:
        if len(codes) == 1:
            return Rows(self.codes == next(iter(codes)))
        is_wanted = np.zeros(len(self.values) + 1, dtype=bool)
        is_wanted[list(codes)] = True
        return Rows(is_wanted.take(self.codes))

    @cached_property
    def by_key(self) -> dict[Key, list[int]]:
        codes = defaultdict(list)
        for code, value in self.values.items():
            for key in self._keys.answers_to(value):
                codes[key].append(code)
        return dict(codes)

    @cached_property
    def by_word(self) -> dict[str, set[int]]:
        codes = defaultdict(set)
        for code, value in self.values.items():
            for word in words_of_name(value):
                codes[word].add(code)
        return dict(codes)

    @cached_property
    def _usual_periods(self) -> dict[str | None, str | None]:
        """For each period of a price, the commonest of those that it converts to."""
        rows, counts = np.bincount(self.codes).tolist(), Counter[str | None]()
        for code, value in self.values.items():
            if isinstance(value, Money) and value.period:
                counts[value.period] += rows[code]
        ranked = [period for period, _ in counts.most_common()]
        return {own: next(usual for usual in ranked if at_rate(1, own, usual) is not None) for own in ranked}

    def _magnitude(self, value: Value, scale: Scale) -> float | None:
        """Among monthly rents, a bound that names no period is monthly for a weekly rent too."""
        if isinstance(value, Money) and value.period and scale.period is None:
            scale = scale._replace(period=self._usual_periods[value.period])
        return self._keys.magnitude(value, scale)

    def magnitudes(self, scale: Scale) -> NDArray[np.float64]:
        """By row, with NaN for a value that is not on the scale."""
        found = self._magnitudes.get(scale)
        if found is None:
            by_code = [None, *(self._magnitude(value, scale) for value in self.values.values())]
            found = np.array(by_code, dtype=float).take(self.codes)
            if len(self._magnitudes) < _SCALES_REMEMBERED:
                self._magnitudes[scale] = found
        return found


class CatalogIndex:
    def __init__(self, domain: Domain, items: Mapping[str, Item]) -> None:
        self.keys = keys_for(domain)
        self._items = items
        self._ids = np.array(list(items), dtype=object)
        self._columns: dict[str, _Column] = {}
        self.everything = Rows(np.ones(len(items), dtype=bool))

    def _column(self, name: str) -> _Column:
        if name not in self._columns:
            self._columns[name] = _Column(name, self._items.values(), self.keys[name])
        return self._columns[name]

    @cached_property
    def _row_of(self) -> dict[str, int]:
        return {item: row for row, item in enumerate(self._items)}

    def rows(self, items: Iterable[str]) -> Rows:
        """Ids that the catalogue lacks are passed over."""
        mask = np.zeros(len(self._ids), dtype=bool)
        mask[[self._row_of[item] for item in items if item in self._row_of]] = True
        return Rows(mask)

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
        column = self._column(attribute)
        return column.rows_with({code for key in keys for code in column.by_key.get(key, ())})

    def within(self, bound: Compare) -> Rows:
        keys = self.keys[bound.attribute]
        scale = keys.scale_of(bound.bound)
        if scale is None:
            return Rows(~self.everything.mask)
        magnitudes = self._column(bound.attribute).magnitudes(scale)
        return Rows(ORDERS[bound.order](magnitudes, keys.magnitude(bound.bound, scale)))

    def can_compare(self, bound: Compare) -> bool:
        """Whether any value is of the bound's kind, whatever its currency; or else no value is known at all."""
        keys, values = self.keys[bound.attribute], self._column(bound.attribute).values.values()
        scale = keys.scale_of(bound.bound)
        return not values or any(scale and keys.magnitude(value, Scale(scale.kind)) is not None for value in values)

    def with_words(self, attribute: str, words: str) -> Rows:
        column = self._column(attribute)
        rarest_first = sorted((column.by_word.get(word, set()) for word in words_of_name(words)), key=len)
        return column.rows_with(set.intersection(*rarest_first)) if rarest_first else self.with_any(attribute)

    def with_any(self, attribute: str) -> Rows:
        return Rows(self._column(attribute).codes != 0)
