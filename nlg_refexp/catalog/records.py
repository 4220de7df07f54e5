"""Items as mappings, the way JSON, YAML and Python programs have them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from nlg_refexp.catalog.cell_values import as_cell
from nlg_refexp.catalog.conventions import conventions
from nlg_refexp.catalog.ids import id_columns, id_text
from nlg_refexp.catalog.table import Table, is_blank, text_of
from nlg_refexp.english.words import singular
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema.domain import Domain, words_of

_DEEPEST = 3
_WIDEST = 30  # a mapping with more keys is a list in disguise
_NAMES = ("name", "title")
_AMOUNTS = ("amount", "value")

Record = dict[str, Any]


def _is(kind: str, key: object) -> bool:
    return bool(re.fullmatch(conventions("tables")[kind], words_of(str(key)[:100])))


def _are_records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(part, Mapping) for part in value)


def _as_mapping(name: str, value: Any) -> Any:
    """[{"name": "Color", "value": "Red"}] is {"Color": "Red"}, and [{"name": "Lamps"}] a list of names."""
    if not (value and _are_records(value) and all(isinstance(part.get("name"), str) for part in value)):
        return value
    if not _is("containers", name):
        return [part["name"] for part in value] if _is("listings", name) else value
    keys = ("value", "option", "values", "options")
    return {part["name"]: next((part[key] for key in keys if key in part), None) for part in value}


class _Flattener:
    """Gives each nested value a column, such as `brand.name`. A column that the domain lists stays whole."""

    def __init__(self, domain: Domain | None) -> None:
        self._domain = domain
        self.made: set[str] = set()
        self.options: set[str] = set()

    def _is_listed(self, name: str) -> bool:
        return bool(self._domain and self._domain.find(name))

    def _add(self, flat: Record, name: str, value: Any, taken: Mapping[Any, Any], depth: int) -> None:
        value = _as_mapping(name, value)
        if not isinstance(value, Mapping) or not 0 < len(value) <= _WIDEST or depth == _DEEPEST:
            flat[name] = as_cell(value)
            return
        value = dict(value)
        if amount := next((key for key in _AMOUNTS if key in value), None):
            number, unit = as_cell(value.pop(amount)), value.pop("unit", None)
            flat[name] = f"{text_of(number)} {unit}" if unit and number is not None else number
        elif self._is_listed(name):
            flat[name] = as_cell(value)
            return
        for key, part in value.items():
            is_bare = _is("containers", name) and key not in taken and key not in flat and not _is("own_keys", key)
            inner = str(key) if is_bare else f"{name}.{key}"
            self.made.add(inner)
            self._add(flat, inner, part, taken, depth + 1)

    def flat(self, record: Mapping[Any, Any]) -> Record:
        flat: Record = {}
        for key, value in record.items():
            if type(value) in (str, int):  # most cells, at a fraction of the cost
                flat[str(key)] = value
            elif isinstance(value, Mapping | list):
                self._add(flat, str(key), value, record, 0)
            else:
                flat[str(key)] = as_cell(value)
        return flat

    def _own_cells(self, variant: Mapping[Any, Any], option_names: list[str]) -> Record:
        """Shopify's variants hold `option1`, and their product what that is called."""
        cells = {key: cell for key, cell in self.flat(variant).items() if not is_blank(cell)}
        for number, name in enumerate(option_names, 1):
            if (value := cells.pop(f"option{number}", None)) not in (None, "Default Title"):
                cells[name] = value
                self.options.add(name)
        return cells

    def _variant(self, product: Record, cells: Record) -> Record:
        """It has its product's name. With no id of its own, it has its product's, and then its options."""
        self.made.update(cells.keys() - product.keys())
        ids = id_columns(tuple(product))
        shared = {key: cell for key, cell in product.items() if key not in ids}
        if ids and not id_columns(tuple(cells)):
            chosen = [cell for key, cell in cells.items() if key in self.options or _is("choices", key)]
            shared[ids[0]] = "-".join(map(text_of, [product[ids[0]], *chosen]))
        if not product.keys().isdisjoint(_NAMES):
            cells = {key: cell for key, cell in cells.items() if key not in _NAMES}
        return shared | cells

    def items(self, record: Mapping[Any, Any]) -> Iterator[Record]:
        """The record, or each of the variants that it lists."""
        key = next((key for key in ("variants", "variations") if record.get(key) and _are_records(record[key])), None)
        if key is None or self._is_listed(key):
            yield self.flat(record)
            return
        options = record["options"] if _are_records(record.get("options")) else []
        product = self.flat({name: value for name, value in record.items() if name not in (key, "options")})
        for variant in record[key]:
            yield self._variant(product, self._own_cells(variant, [str(option.get("name")) for option in options]))


def _in_wrapper(key: str, value: Any) -> dict[str, Any]:
    """The items under a key such as `products` or `data`, however deep."""
    if not value or not _is("wrappers", key):
        return {}
    if not isinstance(value, Mapping):
        return {key: value} if _are_records(value) else {}
    is_by_id = key == "items" and all(isinstance(part, Mapping) for part in value.values())
    return {key: value} if is_by_id else _lists_in(value)


def _lists_in(data: Mapping[Any, Any]) -> dict[str, Any]:
    """The lists of items in {"products": [...], "count": 2} or {"hotel": [...], "restaurant": [...]}, by key."""
    for key, value in data.items() if len(data) <= _WIDEST else ():
        if wrapped := _in_wrapper(str(key), value):
            return wrapped
    lists = {str(key): value for key, value in data.items() if _are_records(value)}
    filled = {key: value for key, value in lists.items() if value} or lists
    return {key: value for key, value in filled.items() if not _is("not_items", key)} or filled


def _checked(records: Iterable[Any]) -> Iterator[Mapping[Any, Any]]:
    for number, record in enumerate(records, 1):
        if not isinstance(record, Mapping):
            raise RefexpError(f"entry {number}: expected a mapping of attributes")
        yield record


def _has_price(record: Mapping[Any, Any]) -> bool:
    return any(re.search(conventions("tables")["price_words"], words_of(str(key)[:100])) for key in record)


def _is_heading(record: Mapping[Any, Any]) -> bool:
    """Whether it has no details of its own, as a hotel that lists its rooms has."""
    own = [key for key, value in record.items() if not _are_records(value)]
    return all(_is("section_keys", key) or _is("sections_own", key) for key in own)


def _lists_members(record: Mapping[Any, Any], key: object) -> bool:
    if not _are_records(record[key]) or _is("not_members", key):
        return False
    named = (part for part in record[key] if not part.keys().isdisjoint(_NAMES))
    return _is("members", key) or (_is_heading(record) and any(_has_price(p) or _member_lists(p) for p in named))


def _member_lists(record: Mapping[Any, Any]) -> list[Any]:
    """The keys under which a section lists its items. An item has none."""
    keys = [key for key, value in record.items() if type(value) is list and _lists_members(record, key)]
    return [] if not keys or _has_price(record) or "variants" in record else keys


def _in_section(record: Mapping[Any, Any], shared: Record) -> Mapping[Any, Any]:
    """For an item with no name, its section may be all that says what it is."""
    section = "category" if record.keys().isdisjoint(_NAMES) else "section"
    inherited = {section if key == "section" else key: value for key, value in shared.items()}
    return {**record, **{key: value for key, value in inherited.items() if key not in record}}


def _out_of_sections(records: Iterable[Any], shared: Record) -> Iterator[Mapping[Any, Any]]:
    """The items, however deep their sections. Each takes what it lacks from its section, whose name is a `section`."""
    for record in _checked(records):
        keys = _member_lists(record)
        if not keys:
            yield _in_section(record, shared) if shared else record
            continue
        own = {key: value for key, value in record.items() if key not in keys and not _is("sections_own", key)}
        inherited = shared | {"section" if key in _NAMES else key: value for key, value in own.items()}
        for key in keys:
            yield from _out_of_sections(record[key], inherited)


def _stated_for_all(data: Any) -> Record:
    """The currency that stands beside a list of items."""
    currency = data.get("currency") if isinstance(data, Mapping) else None
    return {"currency": currency} if isinstance(currency, str) else {}


def _of_several_kinds(lists: Mapping[str, list[Mapping[Any, Any]]]) -> Iterator[Mapping[Any, Any]]:
    """Each list's key is its items' noun. Where each kind counts its ids by itself, the noun goes before them."""
    ids = [{text_of(record["id"]) for record in records if "id" in record} for records in lists.values()]
    do_clash = len(set().union(*ids)) < sum(map(len, ids))
    for key, records in lists.items():
        noun = singular(words_of(key))
        for record in records:
            own_id = {"id": f"{noun.replace(' ', '-')}-{text_of(record['id'])}"} if do_clash and "id" in record else {}
            has_kind = any(words_of(str(name)) == "type" for name in record)
            yield {**({} if has_kind else {"type": noun}), **record, **own_id}


def _by_id(data: Mapping[Any, Any], flattener: _Flattener) -> Table:
    for item, record in data.items():
        if not isinstance(record, Mapping):
            raise RefexpError(f"item {item!r:.60}: expected a mapping of attributes")
    table = Table.of(map(flattener.flat, data.values()))
    table.columns.pop("id", None)
    table.ids, table.counted_in = [id_text(as_cell(item)) for item in data], ""
    if "" in table.ids:
        raise RefexpError("an item has no id")
    return table


def _frame_records(frame: Any) -> Any:
    """A pandas DataFrame's index holds the ids if it has a name, or holds text."""
    if frame.index.name is None and frame.index.inferred_type == "string" and "id" not in frame.columns:
        frame = frame.rename_axis("id")
    has_ids = frame.index.name is not None and frame.index.name not in frame.columns
    return (frame.reset_index() if has_ids else frame).to_dict("records")


def _sections_in(data: Any) -> list[Mapping[Any, Any]]:
    """Those of {"starters": {"items": [...]}, "mains": {"items": [...]}}."""
    is_small = isinstance(data, Mapping) and len(data) <= _WIDEST
    parts = [part for part in data.values() if isinstance(part, Mapping)] if is_small else []
    return parts if all(map(_member_lists, parts)) else []


def _unwrapped(data: Any) -> tuple[Any, str | None]:
    """The items, and what their list's key calls them."""
    if hasattr(data, "iterrows"):
        return _frame_records(data), None
    lists = _lists_in(data) if isinstance(data, Mapping) else {}
    if not lists and (sections := _sections_in(data)):
        return sections, None
    if len(lists) != 1:
        return (_of_several_kinds(lists) if lists else data), None
    [(key, records)] = lists.items()
    noun = singular(words_of(key))
    return records, noun if noun in conventions()["nouns"] and noun != "item" else None


def records_table(data: Any, domain: Domain | None) -> Table:
    """From a mapping of id to attributes, a list of mappings, either of those in a wrapper, or a DataFrame."""
    flattener = _Flattener(domain)
    records, noun = _unwrapped(data)
    if isinstance(records, Mapping):
        table = _by_id(records, flattener)
    elif isinstance(records, Iterable) and not isinstance(records, str | bytes):
        members = _out_of_sections(records, _stated_for_all(data))
        table = Table.of(item for record in members for item in flattener.items(record))
        flattener.made.update(_stated_for_all(data))
    else:
        raise RefexpError("a catalogue is a list of items, or a mapping from id to attributes")
    table.noun, table.made, table.options = noun, flattener.made & table.columns.keys(), flattener.options
    return table
