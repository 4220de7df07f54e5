"""Inferring a domain from items, by the conventions in domain/language/conventions.yaml."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from nlg_refexp import documents, limits
from nlg_refexp.catalog import cells
from nlg_refexp.catalog.cleaning import tidy
from nlg_refexp.catalog.domains import built_in, built_in_names
from nlg_refexp.errors import RefexpError
from nlg_refexp.resources import LANGUAGE
from nlg_refexp.schema.base import Scalar
from nlg_refexp.schema.domain import Attribute, Domain, words_of

_SAMPLED_VALUES = 500  # distinct values per column; any later one that doesn't fit gets its own error
_LARGEST_LOT = 8  # a larger quantity is a stock level
_ADDRESS = re.compile(r"://|^www\.|\S@\S+\.|^/\w|\.(jpe?g|png|gif|webp|svg|pdf|html?)$", re.IGNORECASE)
_CODE = re.compile(r"(?=.*\d\d)(?=.*[a-z])[a-z][\w./#-]{3,}|[\da-f-]{16,}|0\d+|\d{8,}", re.IGNORECASE)
_SIZE = re.compile(r"x{0,3}[sl]|m|[2-5]xl|\d[\d.,/]* ?[a-z\"]{0,6}", re.IGNORECASE)

Spec = dict[str, Any]


@cache
def conventions() -> dict[str, Any]:
    data: dict[str, Any] = documents.read_document(LANGUAGE / "conventions.yaml")
    return data


def _kinds(values: list[str]) -> set[str]:
    """What a column's values could all be taken for."""
    if any(_ADDRESS.search(value) for value in values):
        return {"address"}
    if all(value.lower() in cells.FLAGS for value in values) and values:
        return {"flag", "number"} if all(value.isdigit() for value in values) else {"flag"}
    if all(_CODE.fullmatch(value) for value in values) and values:
        return {"code"}
    # Most is enough for a price, so that one mistyped amount is reported and doesn't hide the column.
    for kind, fits, share in (
        ("clock", cells.clock, 1),
        ("date", cells.iso_date, 1),
        ("number", cells.number, 1),
        ("money", cells.price, 0.5),
        ("size", _SIZE.fullmatch, 1),
    ):
        if sum(fits(value) is not None for value in values) >= share * len(values):
            return {kind} if values else {"number", "text"}
    return {"prose"} if sum(value.count(" ") for value in values) > 5 * len(values) else {"text"}


def _expanded(spec: Any, match: re.Match[str]) -> Any:
    if isinstance(spec, dict):
        return {key: _expanded(value, match) for key, value in spec.items()}
    return match.expand(spec) if isinstance(spec, str) else spec


@lru_cache(maxsize=1024)
def _convention(words: str, kinds: frozenset[str]) -> tuple[int, Spec, str | None]:
    """The rank, attribute and noun of the first convention that fits a column."""
    for rank, entry in enumerate(conventions()["attributes"]):
        match = re.fullmatch(entry["names"], words)
        if (
            match
            and not re.fullmatch(entry.get("unless", "(?!)"), words)
            and not kinds.isdisjoint(entry.get("kinds", kinds - {"address"}))
        ):
            return rank, _expanded(entry["attribute"], match), entry.get("noun")
    return len(conventions()["attributes"]), {"say": "never"}, None


def _pricing(words: str, values: list[str]) -> Spec:
    prices = [price for price in map(cells.price, values) if price]
    in_name = [word for word in words.split() if len(word) <= 3 and word != "all"]
    currencies = filter(None, map(cells.currency, [*in_name, *(price.mark for price in prices)]))
    periods = filter(None, [*map(cells.PERIODS.get, words.split()), *(price.per for price in prices)])
    return {"currency": next(currencies, "USD"), "per": next(periods, None)}


def _borrowed(column: str, role: str, values: list[str]) -> Spec:
    """Synonyms and wordings of the values that a built-in attribute also lists."""
    folded = {value.casefold() for value in values}
    synonyms: dict[str, tuple[str, ...]] = {}
    words: dict[str, str] = {}
    for domain in map(built_in, built_in_names()):
        for name, attribute in domain.attributes.items():
            if attribute.role == role and (role == "head" or domain.find(column) == name):
                listed = {attribute.canonical.get(text) for v in folded for text in (v, v.split()[-1])}
                synonyms = {v: also for v, also in attribute.values.items() if v in listed} | synonyms
                words = {v: text for v, text in attribute.words.items() if v in listed} | words
    return {"values": synonyms, "words": words}


def _is_lot_size(tally: Counter[Scalar], owned: bool) -> bool:
    """Whether a quantity says how many come together, and not how many are in stock."""
    counts = Counter(cells.number(str(value)) for value in tally.elements())
    if not all(isinstance(count, int) and count >= 0 for count in counts):
        return False
    small = all(count and count <= _LARGEST_LOT for count in counts)
    return owned or (small and counts[1] == max(counts.values(), default=0))


def _columns(items: Iterable[Mapping[str, Any]]) -> dict[str, Counter[Scalar]]:
    """A tally of values under the first spelling of each column's name."""
    columns: dict[str, Counter[Scalar]] = {}
    by_spelling: dict[str, Counter[Scalar]] = {}
    first_spellings: dict[str, str] = {}
    for item in items:
        for column, cell in item.items():
            tally = by_spelling.get(column)
            if tally is None:
                name = first_spellings.setdefault(words_of(str(column)), str(column))
                tally = by_spelling[column] = columns.setdefault(name, Counter())
                if len(columns) > limits.ATTRIBUTES:
                    raise RefexpError(f"more than the limit of {limits.ATTRIBUTES} attributes")
            if len(tally) < _SAMPLED_VALUES:
                for part in cell if isinstance(cell, list | tuple) else (cell,):
                    is_scalar = isinstance(part, str) or (isinstance(part, int | float) and abs(part) < 1e18)
                    if is_scalar and (value := tidy(str(part) if isinstance(part, bool) else part)) is not None:
                        tally[value] += 1
    return columns


def infer_domain(items: Iterable[Mapping[str, Any]], base: Domain | None = None) -> Domain:
    """A domain for `items`. With `base`, that domain and any attributes that it lacks."""
    columns = {c: tally for c, tally in _columns(items).items() if not (base and base.find(c))}
    if base and not columns:
        return base
    values = {column: [str(value) for value in tally] for column, tally in columns.items()}
    found = {c: _convention(words_of(c), frozenset(_kinds(values[c]))) for c in columns}
    owned = any(spec.get("role") == "owner" for _, spec, _ in found.values())
    attributes = dict(base.attributes) if base else {}
    for column in sorted(columns, key=lambda c: (found[c][1].get("say") == "never", found[c][0], words_of(c))):
        spec, words = dict(found[column][1]), words_of(column)
        role = spec.get("role", "modifier")
        taken = any(attribute.role == role for attribute in attributes.values())
        if role == "money":
            spec |= _pricing(words, values[column])
            if taken:
                own = re.fullmatch(conventions()["own_prices"], words)
                spec = {"say": "never"} if own else spec | {"after": f"with a {words} of {{}}"}
        elif role == "count" and (taken or not _is_lot_size(columns[column], owned)):
            spec = {"say": "never"}
        elif taken and role in ("head", "name", "owner", "currency"):
            spec = {"proper": True, "after": f"with {words} {{}}"}
        elif role in ("head", "modifier", "position") and spec.get("say") != "never":
            borrowed = _borrowed(column, role, values[column])
            spec |= borrowed | {"words": borrowed["words"] | spec.get("words", {})}
        attributes[column] = Attribute.model_validate(spec)
    if base:
        return documents.validate(Domain, base.as_data() | {"attributes": attributes})
    acts = {act: moves for name in built_in_names() for act, moves in built_in(name).acts.items() if moves}
    noun = next((noun for _, _, noun in found.values() if noun), "item")
    return Domain(name="inferred", inferred=True, noun=noun, attributes=attributes, acts=acts)
