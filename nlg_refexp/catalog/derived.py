"""Finding an item's noun in a label, or among its categories."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from nlg_refexp.catalog.conventions import conventions
from nlg_refexp.catalog.table import Table, is_blank, text_of
from nlg_refexp.english.names import words_of_name
from nlg_refexp.schema.domain import Domain

_CONJUNCTION = re.compile(r",? (?:&|&amp;|and) |, ")
_BETWEEN_PATHS = re.compile(r"(?<!\\),(?! [^,>]*&)|\||;(?<!&amp;)")  # "Food, Beverages & Tobacco" is one category
_BETWEEN_LEVELS = re.compile(r" ?> ?|(?<!\\)/")
_SIZE = re.compile(r"\d[\d./x× -]* ?(?:cm|mm|m|in|\")")
_LABEL = re.compile(r"([^,]+?)(?: (with|w|and(?= \d)|\+(?= \d)) ([^,]+))?(?:, ?(.*))?")
_LONGEST_NOUN = 4  # words


class _Label(NamedTuple):
    noun: str | None = None
    features: str | None = None
    size: str | None = None
    rest_of_set: str | None = None


def _rules(name: str) -> Any:
    return conventions("tables")[name]


@lru_cache(maxsize=4096)
def _levels(cell: Any) -> tuple[str, ...]:
    """The categories in a cell that could be kinds of thing, the narrowest first."""
    texts = cell if isinstance(cell, tuple) else _BETWEEN_PATHS.split(text_of(cell))
    paths = [[level.strip().replace("\\", "") for level in _BETWEEN_LEVELS.split(str(text))] for text in texts]
    paths = [path for path in paths if not any(re.fullmatch(_rules("promotions"), level.lower()) for level in path)]
    levels = [level for path in sorted(paths, key=len, reverse=True) for level in reversed(path)]
    return tuple(level for level in levels if not re.fullmatch(_rules("not_kinds"), level.lower()))


def noun_in(categories: Any, name: str) -> str | None:
    """The category that the name bears out, or else the narrowest that is one kind of thing.

    >>> [noun_in("Men/Tops/Hoodies & Sweatshirts,Collections/Eco", name) for name in ("Hero Hoodie", "Oslo Trek")]
    ['Hoodies', 'Tops']
    """
    levels, named = _levels(categories), words_of_name(name)
    kinds = (kind for level in levels for kind in _CONJUNCTION.split(level))
    borne_out = next((kind for kind in kinds if words_of_name(kind) <= named), None)
    noun = borne_out or next((level for level in levels if not _CONJUNCTION.search(level)), None)
    return noun and conventions()["spellings"].get(noun.lower(), noun)


def _size_in(text: str) -> str | None:
    size = _SIZE.search(text)
    return size[0].strip() if size else None


@lru_cache(maxsize=4096)
def _label_parts(cell: Any) -> _Label:
    """Those of "Bar stool with backrest, foldable, 63 cm" or "Table and 4 chairs"."""
    match = _LABEL.fullmatch(" ".join(text_of(cell)[:200].split()))
    if match is None:
        return _Label()
    noun, link, extras, rest = match.groups()
    if (
        len(noun.partition(" for ")[0].split()) > _LONGEST_NOUN
        or "." in noun
        or re.match(_rules("not_labels"), noun.lower())
    ):
        return _Label()
    label = _Label(noun, size=_size_in(rest or ""))
    return label._replace(features=extras) if link in ("with", "w") else label._replace(rest_of_set=extras)


def _holds_labels(table: Table, column: str, names: str) -> bool:
    """Whether names such as "BILLY" leave it to this column to say what each item is."""
    bare = sum(1 for name in table.columns[names] if text_of(name).isupper() or " " not in text_of(name))
    if 3 * bare < 2 * len(table):
        return False
    labels = [_label_parts(cell) for cell in table.columns[column]]
    with_nouns, with_sizes = (sum(1 for parts in labels if parts[place]) for place in (0, 2))
    return 3 * with_nouns >= 2 * len(table) and (with_sizes > 0 or table.words(column) == "short description")


def _parts_or_set(cell: Any) -> _Label:
    """Among labels, one such as "3 sections/shelves, 179x50 cm" lists what a set is made of."""
    contents, _, rest = " ".join(text_of(cell)[:200].split()).partition(",")
    if not re.match(r"\d\d? [a-z]", contents):
        return _label_parts(cell)
    return _Label("set", size=_size_in(rest), rest_of_set=contents)


def _add_labels(table: Table, column: str) -> None:
    parts = list(zip(*map(_parts_or_set, table.columns[column]), strict=True))
    for name, values in zip(("type", "features", "dimensions", "set includes"), parts, strict=True):
        if not table.named(name) and any(values):
            table.make(name)[:] = values


def _add_categories(table: Table, kind: str, categories: list[str], names: str) -> None:
    nouns = table.make(kind)
    for column in categories:
        for row, (cell, name) in enumerate(zip(table.columns[column], table.columns[names], strict=True)):
            if is_blank(nouns[row]) and not is_blank(cell):
                nouns[row] = noun_in(cell, text_of(name)[:200])


def _are_lists(table: Table, columns: list[str]) -> bool:
    return any(isinstance(cell, tuple) for column in columns for cell in set(table.columns[column]))


def _add_own_nouns(table: Table, categories: list[str], names: str) -> None:
    labels = [column for column in table.holding(_rules("labels")) if _holds_labels(table, column, names)]
    if labels:
        _add_labels(table, labels[0])
        sizes = table.named("width|height|depth|length") if "dimensions" in table.made else []
        table.meanings |= dict.fromkeys([*categories, *sizes], "")  # the label says it better
    elif table.named("categories") or _are_lists(table, categories):
        _add_categories(table, "type", categories, names)


def add_nouns(table: Table, domain: Domain | None) -> None:
    """Give named items a `type`, where their kind stands in a label, or among several categories."""
    names, kinds = table.holding(_rules("names")), table.holding("(item |product )?(type|kind)( name)?")
    kind = kinds[0] if kinds else "type"
    if not names or (domain and not domain.inferred and domain.find(kind) != domain.by_role.get("head", "")):
        return
    categories = [column for pattern in _rules("categories") for column in table.named(pattern)]
    if table.platform and categories:
        _add_categories(table, kind, categories, names[0])
    elif not kinds:
        _add_own_nouns(table, categories, names[0])
