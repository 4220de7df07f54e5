"""Shops' exports, in which variants lean on their product. domain/language/exports.yaml describes each shape."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from nlg_refexp.catalog.availability import state_of, unavailable_values
from nlg_refexp.catalog.conventions import conventions
from nlg_refexp.catalog.ids import slug
from nlg_refexp.catalog.table import Table, is_blank, text_of
from nlg_refexp.schema.domain import words_of

Shape = dict[str, Any]
Parents = dict[int, int]  # each variant's row, to its product's

_PAIR = re.compile(r'(\w+)=("[^"]*"|.*?)(?=,\w+=|$)', re.DOTALL)
_NO_CENTS = re.compile(r"(?<=\d)\.00$")  # of a gift card's "$25.00"
_BEFORE_OPTION = re.compile(r"(.*?\w\W??) ?[-–,/|(] ?(?:(?:size|colou?r):? )?", re.IGNORECASE)
_UNESCAPED_COMMA = re.compile(r"(?<!\\),(?!\d)\s*")


def _pairs(text: str) -> dict[str, Any]:
    """
    >>> _pairs('size=XS,climate=Cool|Windy,fit="Slim, tall"')
    {'size': 'XS', 'climate': ('Cool', 'Windy'), 'fit': 'Slim, tall'}
    """
    values = {name: value.strip('"') for name, value in _PAIR.findall(text)}
    return {name: tuple(value.split("|")) if "|" in value else value for name, value in values.items()}


def _listed_variants(table: Table, column: str) -> Iterator[tuple[int, int, dict[str, Any]]]:
    """Each variant that a product's cell lists, with that product and the variant's options."""
    rows = {sku: row for row, sku in enumerate(table.texts("sku"))}
    for parent, text in enumerate(table.texts(column)):
        for options in map(_pairs, text.split("|") if text else ()):
            if (row := rows.get(options.pop("sku", None))) is not None:
                yield row, parent, options


def _parents_by_handle(keys: list[str], names: list[str]) -> Parents:
    products = {keys[row]: row for row in reversed(range(len(keys))) if keys[row] and names[row]}
    if not products:  # without titles, a product's first row stands for it
        products = {keys[row]: row for row in reversed(range(len(keys))) if keys[row]}
    return {row: products[key] for row, key in enumerate(keys) if products.get(key, row) != row}


def _parents(table: Table, shape: Shape) -> Parents:
    if "variants_listed_in" in shape:
        return {row: parent for row, parent, _ in _listed_variants(table, shape["variants_listed_in"])}
    if "parent_named_in" in shape:
        rows = {f"id:{item}": row for row, item in enumerate(table.texts("id"))}
        rows |= {sku: row for row, sku in enumerate(table.texts("sku")) if sku}
        return {row: rows[key] for row, key in enumerate(table.texts(shape["parent_named_in"])) if key in rows}
    if "variants_share" not in shape:
        return {}
    return _parents_by_handle(table.texts(shape["variants_share"]), table.texts("title"))


class _Details:
    """The columns that options and other named values become."""

    def __init__(self, table: Table, shape: Shape) -> None:
        self._table, self._shape = table, shape
        self._taken = set(map(words_of, table.columns))
        self._columns: dict[str, str] = {}
        # Names and values repeat from row to row.
        self._column = cache(self._column_for)
        self._is_no_option = cache(re.compile(shape.get("no_option", "")).fullmatch)

    def _column_for(self, name: str) -> str:
        words = words_of(name).replace("colour", "color")
        if words not in self._columns:
            column = self._columns[words] = f"{name} option" if words_of(name) in self._taken else name
            self._table.make(column)
            self._table.meanings[column] = "style" if words in ("title", "name", "type") else words
        return self._columns[words]

    def put(self, row: int, name: str, value: Any, *, is_option: bool) -> None:
        if name and value and not self._is_no_option(text_of(value)):
            column = self._column(name)
            cells = self._table.columns[column]
            cells[row] = cells[row] or value
            if is_option:
                self._table.options.add(column)

    def _value(self, text: str) -> Any:
        if not self._shape.get("options_are_lists"):
            return _NO_CENTS.sub("", text)
        parts = tuple(part.replace("\\,", ",") for part in _UNESCAPED_COMMA.split(text))
        return parts if len(parts) > 1 else parts[0]

    def read_numbered(self, parents: Parents) -> None:
        """Options in pairs of columns, such as "Option1 Name" and "Option1 Value"."""
        table, value_in = self._table, cache(self._value)
        for column in table.named(self._shape.get("option_names", "")):
            stem = words_of(column).removesuffix(" name")
            names, values, shown = (table.texts(f"{stem} {part}") for part in ("name", "value( s)?", "visible"))
            for row, value in enumerate(values):
                if value and (shown[row] != "0" or row in parents):
                    self.put(row, names[row] or names[parents.get(row, row)], value_in(value), is_option=True)

    def read_packed(self) -> None:
        """Values in one cell, as in "size=XS,color=Black"."""
        table = self._table
        for row, _, options in _listed_variants(table, self._shape["variants_listed_in"]):
            for name, value in options.items():
                self.put(row, name, value, is_option=True)
        for row, text in enumerate(table.texts(self._shape["packed_attributes"])):
            for name, value in _pairs(text).items():
                self.put(row, name, value, is_option=False)

    def read_flags(self) -> None:
        """Words of the platform's product type that tell of the item, as in "simple, downloadable"."""
        types = self._table.texts(self._shape.get("not_a_kind", ""))
        for flag in self._shape.get("flags_in_type", ()):
            for row, text in enumerate(types if any(flag in text for text in types) else ()):
                self.put(row, flag, "yes" if flag in text else "no", is_option=False)

    def read_custom(self) -> None:
        """Columns that a shop has added, such as "Color (product.metafields.shopify.color-pattern)"."""
        for column in self._table.named(self._shape.get("custom_columns", "")):
            for row, cell in enumerate(self._table.columns[column]):
                self.put(row, column.partition(" (")[0], text_of(cell), is_option=False)


def _off_sale(column: str, cells: set[Any]) -> set[Any]:
    states = set(map(state_of, unavailable_values(column)))
    return {cell for cell in cells if state_of(cell) in states} if states else set()


def _inherit(table: Table, shape: Shape, parents: Parents) -> None:
    """A variant takes what it leaves blank from its product, and is off sale if its product is."""
    own, imposed = table.named(shape.get("own", "")), table.named(shape.get("imposed", ""))
    products = set(parents.values())
    for column, cells in table.columns.items():
        if column in own or (column in table.options and "variants_share" in shape):
            continue
        given = {cell for cell in set(map(cells.__getitem__, products)) if not is_blank(cell)}
        overriding = given if column in imposed else _off_sale(column, given)
        for row, parent in parents.items() if given else ():
            if cells[parent] in overriding or (is_blank(cells[row]) and cells[parent] in given):
                cells[row] = cells[parent]


def _share_pooled(table: Table, shape: Shape, parents: Parents) -> None:
    for cells in map(table.columns.__getitem__, table.named(shape.get("pooled", ""))):
        for row, parent in parents.items():
            cells[row] = cells[parent] if cells[row] == "parent" else cells[row]


@lru_cache(maxsize=4096)
def _longest_first(options: tuple[Any, ...]) -> tuple[str, ...]:
    return tuple(sorted((text.casefold() for text in map(text_of, options) if text), key=len, reverse=True))


def without_options(name: str, options: Iterable[Any]) -> str:
    """
    >>> without_options("Hero Hoodie-S-Gray", ["Gray", "S"]), without_options("Ocean Blue", ["Blue"])
    ('Hero Hoodie', 'Ocean Blue')
    """
    endings = _longest_first(tuple(options))
    for _ in endings:
        bare = name.removesuffix(")")
        if not bare.casefold().endswith(endings):
            break
        ending = next(filter(bare.casefold().endswith, endings))
        stem = _BEFORE_OPTION.fullmatch(bare[: -len(ending)])
        if stem is None:
            break
        name = stem[1].rstrip()
    return name


def _shorten_names(table: Table, shape: Shape) -> None:
    choices = dict.fromkeys([*table.options, *table.holding(conventions("tables")["choices"])])
    options = [table.columns[column] for column in choices]
    for names in map(table.columns.__getitem__, table.holding("name")[:1] if options else ()):
        for row, (name, chosen) in enumerate(zip(names, zip(*options, strict=True), strict=True)):
            if isinstance(name, str) and len(name) < 200:
                names[row] = without_options(name.strip(), chosen)


def _rows_that_fit(table: Table, conditions: dict[str, str]) -> list[int]:
    rows: Iterable[int] = range(len(table))
    for name, pattern in conditions.items():
        texts, fits = table.texts(name), re.compile(pattern, re.IGNORECASE).fullmatch
        rows = [row for row in rows if fits(texts[row])]
    return list(rows)


def _drop_translations(table: Table, column: str) -> None:
    """A row for one store view overrides its product's text, and is no item."""
    views, skus = table.texts(column), table.texts("sku")
    general = {sku for sku, view in zip(skus, views, strict=True) if not view}
    repeats = [row for row, view in enumerate(views) if view and skus[row] in general]
    table.drop(dict.fromkeys(repeats, "it is one store view's text for a product"))


def _variant_ids(table: Table, shape: Shape) -> list[str]:
    """The SKU where a variant has one of its own, or else its product's handle and its options."""
    skus, titles = table.texts(shape["ids"]), table.texts("title")
    handles = [handle or title for handle, title in zip(table.texts(shape["variants_share"]), titles, strict=True)]
    counts, options = Counter(skus), list(map(table.texts, ("option1 value", "option2 value", "option3 value")))
    no_option = re.compile(shape["no_option"])

    def from_handle(row: int) -> str:
        return slug([handles[row], *(texts[row] for texts in options if not no_option.fullmatch(texts[row]))])

    return [sku.lstrip("'") if sku and counts[sku] == 1 else from_handle(row) for row, sku in enumerate(skus)]


def _give_meanings(table: Table, shape: Shape) -> None:
    """A platform's own columns are withheld, but for those that its shape lists."""
    if shape.get("withholds_the_rest"):
        table.meanings = dict.fromkeys(table.columns, "") | table.meanings
    for names, meaning in shape["columns"].items():
        for column in table.named(names):
            table.meanings[column] = re.sub(f"^(?:{names})$", meaning, words_of(column))


def reshape(table: Table) -> None:
    """If the table is a shop's export, make each of its rows a whole item."""
    shape = next((shape for shape in conventions("exports")["shapes"] if all(map(table.named, shape["has"]))), None)
    if shape is None:
        return
    table.platform = shape["name"]
    _give_meanings(table, shape)
    if "store_views" in shape:
        _drop_translations(table, shape["store_views"])
    no_items = {row: entry["why"] for entry in shape.get("no_items", ()) for row in _rows_that_fit(table, entry["if"])}
    parents = _parents(table, shape)
    details = _Details(table, shape)
    details.read_numbered(parents)
    if "packed_attributes" in shape:
        details.read_packed()
    _inherit(table, shape, parents)
    _share_pooled(table, shape, parents)
    details.read_custom()
    details.read_flags()
    table.drop(no_items)
    _shorten_names(table, shape)
    if "ids" in shape:
        table.ids, table.id_source = _variant_ids(table, shape), "the SKU, or else the handle and the options"
    for column in table.named(shape.get("not_a_kind", "")):
        table.columns[column], table.meanings[column] = [None] * len(table), "type"
