"""Inferring a domain from items, by the conventions in domain/language/conventions.yaml."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from nlg_refexp.catalog import nouns
from nlg_refexp.catalog.availability import is_stock, unavailable_values
from nlg_refexp.catalog.cell_values import as_cell
from nlg_refexp.catalog.columns import Sample
from nlg_refexp.catalog.conventions import (
    LAST,
    NEVER,
    Column,
    Convention,
    Spec,
    convention,
    conventions,
    is_private,
    noun_for,
    publication,
)
from nlg_refexp.catalog.domains import built_in, built_in_names
from nlg_refexp.catalog.prices import Amounts
from nlg_refexp.catalog.table import Table, is_blank, text_of
from nlg_refexp.english import cells
from nlg_refexp.english.words import singular
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits, units
from nlg_refexp.schema.domain import DOMAIN_FORMAT, Attribute, Domain, words_of
from nlg_refexp.storage import documents

_LARGEST_LOT = 12  # a larger quantity is a stock level
_WITHHELD_NUMBER: Spec = NEVER | {"role": "measure"}


def _borrowed(column: str, role: str, values: list[str]) -> Spec:
    """Synonyms and wordings of the values that a built-in attribute also lists."""
    texts = {text for value in map(str.casefold, values) for text in (value, value.split()[-1])}
    texts |= set(map(singular, texts)) if role == "head" else set()
    synonyms: dict[str, tuple[str, ...]] = {}
    words: dict[str, str] = {}
    for domain in map(built_in, built_in_names()):
        for name, attribute in domain.attributes.items():
            if attribute.role == role and (role == "head" or domain.find(column) == name):
                listed = set(map(attribute.canonical.get, texts))
                synonyms = {v: also for v, also in attribute.values.items() if v in listed} | synonyms
                words = {v: text for v, text in attribute.words.items() if v in listed} | words
    return {"values": synonyms, "words": words}


def _unit_of(values: list[str]) -> str | None:
    """The commonest unit in a column's cells, if all of them measure one thing."""
    found = Counter(measure.unit for measure in map(cells.measure, values) if measure)
    return max(sorted(found), key=found.__getitem__) if len({units.DIMENSION[unit] for unit in found}) == 1 else None


def _spellings(table: Table, base: Domain | None) -> dict[str, list[str]]:
    """The columns that `base` lacks, under the first spelling of each one's name."""
    by_words: dict[str, list[str]] = {}
    for column in table.columns:
        if len(column) > limits.NAME_CHARACTERS:
            raise RefexpError(f"the name {column!r:.40}... is over the limit of {limits.NAME_CHARACTERS} characters")
        if not (base and base.find(column)):
            by_words.setdefault(words_of(column), []).append(column)
    if len(by_words) > limits.ATTRIBUTES:
        raise RefexpError(f"more than the limit of {limits.ATTRIBUTES} attributes")
    return {spellings[0]: spellings for spellings in by_words.values()}


class _Inference:
    def __init__(self, table: Table, base: Domain | None, allowed: Collection[str]) -> None:
        self._table, self._base, self._allowed = table, base, set(map(words_of, allowed))
        spellings = _spellings(table, base)
        self._samples = {column: Sample(map(table.columns.__getitem__, each)) for column, each in spellings.items()}
        self._words = {column: table.words(column) for column in spellings}
        self.noun = base.noun if base else table.noun or noun_for([words_of(table.id_column), *self._words.values()])
        self._found = {column: self._convention(column) for column in spellings}
        ranked = sorted(spellings, key=lambda column: (self._found[column].rank, words_of(column)))
        self._specs = {column: dict(self._found[column].spec) for column in ranked}
        self._taken: set[str] = {attribute.role for attribute in base.attributes.values()} if base else set()

    def _is_allowed(self, column: str) -> bool:
        return words_of(column) in self._allowed

    def _column(self, column: str) -> Column:
        words = self._words[column] or words_of(column)
        return Column(words, self._samples[column].kinds, self.noun, column in self._table.options)

    def _convention(self, column: str) -> Convention:
        described = self._column(column)
        if self._words[column] or self._is_allowed(column):
            return convention(described._replace(is_allowed=self._is_allowed(column)))
        is_matched = is_stock(column, is_withheld=True) or not is_private(described.words)
        return Convention(LAST, _WITHHELD_NUMBER if is_matched and described.kinds == {"number"} else NEVER)

    def _could_be_name(self, column: str) -> bool:
        words, filled = self._words[column], [cell for cell in self._table.columns[column] if not is_blank(cell)]
        if self._found[column].rank != LAST or not words or is_private(words) or unavailable_values(column):
            return False
        return len(set(filled)) == len(self._table) and not self._is_allowed(column)

    def _find_name(self) -> None:
        """With no name and no noun, the first column of text is the name, if no two items share its value."""
        if self._base or not self._taken.isdisjoint(["name", "head"]):
            return
        for column, sample in self._samples.items():
            if not sample.values or sample.kinds.isdisjoint(["text", "prose"]) or "money" in sample.kinds:
                continue
            if self._could_be_name(column):
                self._specs[column] = {"role": "name", "say": "first"}
                self._taken.add("name")
            if self._specs[column].get("say") != "never":
                return

    def _with_role(self, role: str) -> str | None:
        known = self._base.by_role.get(role) if self._base else None
        return known or next((column for column, spec in self._specs.items() if spec.get("role") == role), None)

    def _is_lot_size(self, column: str) -> bool:
        """Whether a quantity says how many come together, as chairs do, and not how many are in stock."""
        counts = self._table.columns[column]
        kinds = self._table.columns.get(self._with_role("head") or "") or [None] * len(counts)
        for cell, kind in set(zip(counts, kinds, strict=True)):
            count = cells.number(text_of(cell))
            if count is not None and count != 1:
                noun = singular(text_of(kind).lower()).rpartition(" ")[2]
                if count not in range(2, _LARGEST_LOT + 1) or noun not in conventions()["sold_in_sets"]:
                    return False
        return True

    def _worded(self, column: str, spec: Spec, values: list[str]) -> Spec:
        role, own = spec.get("role", "modifier"), spec.get("words", {})
        if role == "head" and "name" in self._taken and self.noun == "item" and nouns.are_no_nouns(values):
            return {"order": 8}
        spec = spec | _borrowed(column, role, values)
        if role == "head" and not spec.get("proper"):
            own = nouns.completed_nouns(self._words[column], spec, values, self.noun)
        return spec | {"words": spec["words"] | own}

    def _finished(self, column: str, spec: Spec) -> Spec:
        """With what the column's values show."""
        role = spec.get("role", "modifier")
        values = self._samples[column].values if column in self._samples else []
        if role == "count" and not (self._with_role("owner") or self._is_allowed(column) or self._is_lot_size(column)):
            return _WITHHELD_NUMBER
        if role in ("time", "measure") and any(map(cells.is_24_hour, values)):
            return spec | {"hours": 24}
        if role == "money":
            return spec | {"decimal_mark": cells.decimal_mark(values)}
        if role == "measure":
            return spec | {"decimal_mark": cells.decimal_mark(values), "unit": spec.get("unit") or _unit_of(values)}
        if role in ("head", "modifier", "position") and spec.get("say") != "never":
            return self._worded(column, spec, values)
        return spec

    def _restore_allowed(self) -> None:
        """An allowed column that lost its role to another is said with its name."""
        for column in self._samples:
            if self._is_allowed(column) and self._specs[column] == NEVER:
                self._specs[column] = convention(self._column(column)._replace(is_option=True)).spec | {"say": "needed"}

    def _add_usual_names(self) -> None:
        """A shop's "Variant Price" also answers to `price`."""
        names = {*map(words_of, self._specs), *map(words_of, self._base.attributes if self._base else ())}
        for column, words in self._words.items():
            if re.fullmatch(conventions()["usual_names"], words) and words not in names:
                self._specs[column] = self._specs[column] | {"aliases": (words,)}
                names.add(words)

    def _mark_published(self) -> None:
        for column, spec in self._specs.items():
            if spec.get("say") == "never" and (way := publication(words_of(column))):
                self._specs[column] = spec | {"published": way}

    def attributes(self, currency: str | None) -> dict[str, Attribute]:
        specs, values = self._specs, {column: sample.values for column, sample in self._samples.items()}
        nouns.settle_single_roles(specs, self._words, self._samples, self._taken)
        nouns.find_head(specs, self._words, self._samples, self._taken)
        self._find_name()
        Amounts(specs, self._words, values, self._base).settle(currency)
        self._restore_allowed()
        self._specs = {column: self._finished(column, spec) for column, spec in specs.items()}
        self._add_usual_names()
        self._mark_published()
        said_first = sorted(self._specs.items(), key=lambda entry: entry[1].get("say") == "never")
        return {column: Attribute.model_validate(spec) for column, spec in said_first}


def _without_withheld(base: Domain, allowed: Collection[str], table: Table) -> Domain:
    """So that the columns that are now allowed are inferred afresh."""
    names = {base.find(name) for name in allowed} & {base.find(column) for column in table.columns}
    sources = {source for attribute in base.attributes.values() for source in attribute.first_of}
    kept = {n: a for n, a in base.attributes.items() if n not in names or a.say != "never" or n in sources}
    if len(kept) == len(base.attributes):
        return base
    return documents.validate(Domain, base.as_data() | {"attributes": kept, "availability": None})


def domain_for(
    table: Table, base: Domain | None = None, *, currency: str | None = None, allowed: Collection[str] = ()
) -> Domain:
    """With `base`, that domain and any attributes that it lacks. `allowed` columns are said, whatever their names."""
    rest = _without_withheld(base, allowed, table) if base and allowed else base
    if rest and all(map(rest.find, table.columns)):
        return rest
    inference = _Inference(table, rest, allowed)
    attributes = inference.attributes(currency)
    if base and rest:
        return documents.validate(Domain, base.as_data() | {"attributes": rest.attributes | attributes})
    acts = {act: moves for name in built_in_names() for act, moves in built_in(name).acts.items() if moves}
    data = {"format": DOMAIN_FORMAT, "name": "inferred", "inferred": True, "noun": inference.noun}
    return documents.validate(Domain, data | {"attributes": attributes, "acts": acts})


def infer_domain(
    items: Iterable[Mapping[str, Any]],
    base: Domain | None = None,
    *,
    currency: str | None = None,
    allowed: Collection[str] = (),
) -> Domain:
    """Like `domain_for`, for items that are taken as they stand."""
    table = Table.of({str(name): as_cell(cell) for name, cell in item.items()} for item in items)
    return domain_for(table, base, currency=currency, allowed=allowed)
