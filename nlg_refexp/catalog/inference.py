"""Inferring a domain from items, by the conventions in domain/language/conventions.yaml."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from nlg_refexp.catalog.cell_values import head_noun
from nlg_refexp.catalog.columns import kinds_of, sample
from nlg_refexp.catalog.domains import built_in, built_in_names
from nlg_refexp.english import cells
from nlg_refexp.english.words import ENGLISH, article, singular
from nlg_refexp.schema.domain import Attribute, Domain, words_of
from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import LANGUAGE

_LARGEST_LOT = 12  # a larger quantity is a stock level
_LONGEST_LABEL = 60  # characters

Spec = dict[str, Any]
_NEVER: Spec = {"say": "never"}


@cache
def conventions() -> dict[str, Any]:
    data: dict[str, Any] = documents.read_document(LANGUAGE / "conventions.yaml")
    return data


def _is(kind: str, words: str) -> bool:
    return bool(re.fullmatch(conventions()[kind], words))


def _expanded(spec: Any, match: re.Match[str]) -> Any:
    """A convention's attribute, with the words of the column's name in its wordings."""
    if isinstance(spec, dict):
        return {key: _expanded(value, match) for key, value in spec.items()}
    if not isinstance(spec, str) or "\\" not in spec:
        return spec
    text = re.sub(r"\w+", lambda word: conventions()["spellings"].get(word[0], word[0]), match.expand(spec))
    text = re.sub(r"(?<= 1 ).+", lambda counted: singular(counted[0]), text)
    return re.sub(r"\ba (?=(\w.*))", lambda a: f"{article(a[1])} ", text)


@lru_cache(maxsize=1024)
def _convention(words: str, kinds: frozenset[str], noun: str) -> tuple[int, Spec]:
    """The rank and attribute of the first convention that fits a column."""
    for rank, entry in enumerate(conventions()["attributes"]):
        if noun in entry.get("for", [noun]) and not kinds.isdisjoint(entry.get("kinds", kinds - {"address"})):
            if match := re.fullmatch(entry["names"], words):
                return rank, _expanded(entry["attribute"], match)
    return len(conventions()["attributes"]), _NEVER


def _noun(names: Iterable[str]) -> str:
    """What the items are, as far as the names of their columns tell."""
    names = list(names)
    hints = conventions()["nouns"].items()
    return next((noun for noun, hint in hints if any(re.fullmatch(hint, name) for name in names)), "item")


def _currencies(words: str, values: list[str]) -> list[str]:
    """Those in a column's name and values. A bare "$" takes its meaning from the rest."""
    in_name = [word for word in words.partition(" per ")[0].split() if len(word) <= 3 and word not in ("all", "top")]
    marks = dict.fromkeys([*in_name, *words.split()[3:][-1:], *(p.mark for p in map(cells.price, values) if p)])
    codes = [code for mark in marks if (code := cells.currency(mark))]
    shared = {cells.currency(m) for m in marks if not set(codes).isdisjoint(ENGLISH["shared_symbols"].get(m, ()))}
    stated = {mark.upper() for mark in marks}
    return list(dict.fromkeys(code for code in codes if code in stated or code not in shared))


def _period(words: str, values: list[str]) -> str | None:
    if unit := re.search(r"\bper ((?:\d+ )?\w+)", words):
        return cells.PERIODS.get(unit[1], unit[0])
    written = (price.per for price in map(cells.price, values) if price)
    # A day ticket or a year pass is not priced by the day or the year.
    named = [] if words.endswith(("ticket price", "pass price")) else map(cells.PERIODS.get, words.split())
    return next(filter(None, [*named, *written]), None)


def _settle_prices(specs: dict[str, Spec], values: Mapping[str, list[str]], base: Domain | None) -> None:
    """One amount is the price: what the customer pays today. Fees keep their names, and the rest are never said."""
    amounts = [column for column, spec in specs.items() if spec.get("role") == "money"]
    currencies = {column: _currencies(words_of(column), values[column]) for column in amounts}
    for column in amounts:
        specs[column]["per"] = _period(words_of(column), values[column])
    prices = [column for column in amounts if "after" not in specs[column]]
    prices.sort(key=lambda column: (not values[column], (specs[column]["per"] or "").startswith("per ")))
    has_price = base is not None and any(base.attributes[name].after is None for name in base.with_role("money"))
    main = None if has_price or not prices else prices[0]
    own = next((column for column, spec in specs.items() if spec.get("role") == "currency"), None)
    stated = [*map(cells.currency, values[own] if own else ()), *(currencies[main] if main else ())]
    usual = next(
        filter(None, stated), base.attributes[base.with_role("money")[0]].currency if base and has_price else "USD"
    )
    for column in amounts:
        specs[column]["currency"] = (currencies[column] or [usual])[0]
    sales = (column for column in prices[1:] if _is("sale_prices", words_of(column)))
    sale = next((c for c in sales if main and specs[c]["currency"] in (usual, *currencies[main])), None)
    for column in prices:
        if column not in (main, sale) or main is None:
            specs[column] = _NEVER
    if main and sale:
        first_of = {"first_of": (sale, main)}
        specs[sale] |= {"say": "never", "per": specs[sale]["per"] or specs[main]["per"]}
        if _is("list_prices", words_of(main)) and "price" not in map(words_of, specs):  # its name would be untrue
            specs["price"], specs[main] = specs[main] | first_of, specs[main] | _NEVER
        else:
            specs[main] |= first_of
    mixed = any(len(currencies[column]) > 1 for column in amounts if "role" in specs[column])
    if mixed and own is None and not (base and "currency" in base.by_role):
        specs["item currency" if "currency" in map(words_of, specs) else "currency"] = {"role": "currency"}


def _settle_nouns(specs: dict[str, Spec], values: Mapping[str, list[str]], base: Domain | None) -> None:
    """Choose the columns that name an item and its kind. Any other that might have is said as a plain detail."""
    taken: set[str] = {attribute.role for attribute in base.attributes.values()} if base else set()
    for column, spec in specs.items():
        role, words = spec.get("role"), words_of(column)
        if role not in ("head", "name", "owner", "count", "currency"):
            continue
        if role == "head" and role in taken and _is("names_or_kinds", words):
            role, specs[column] = "name", spec | {"role": "name"}
        if role in taken or (not values[column] and role in ("head", "name") and len(values) > 1):
            plain = {"proper": True, "after": f"in the {{}} {words}" if "category" in words else f"with {words} {{}}"}
            specs[column] = plain if role in ("head", "name", "owner") else _NEVER
        else:
            taken.add(role)
    # With nothing better, "a Honda Civic" needs no other noun, and a stock list's "Steel kettle" is one.
    for column in sorted(specs, key=lambda column: words_of(column) != "model"):
        is_model = words_of(column) == "model" and specs[column] != _NEVER
        is_label = _is("labels", words_of(column)) and "name" not in taken and "text" in kinds_of(values[column])
        is_label = is_label and all(len(text) <= _LONGEST_LABEL for text in values[column])
        if "head" not in taken and values[column] and (is_model or is_label):
            specs[column] = {"role": "head", "say": "first", "proper": is_model}
            taken.add("head")


def _completed_nouns(column: str, spec: Spec, values: list[str], noun: str) -> dict[str, str]:
    """ "deluxe room" and "Italian restaurant", for kinds that are not nouns by themselves."""
    subject = words_of(column).rpartition(" ")[0]
    always = subject in conventions()["named_by_adjectives"] and subject
    adjectives = {*conventions()["adjectives"], *map(str.lower, ENGLISH["proper_adjectives"])}
    attribute, words = Attribute.model_validate(spec), {}
    for kind in (head_noun(attribute, value) for value in values):
        last = kind.lower().rpartition(" ")[2]
        if last in adjectives or (always and last != always and last not in conventions()["complete_nouns"]):
            generic = subject if subject not in ("", "product", "item") and " " not in subject else "option"
            words[kind] = f"{kind} {always or (generic if noun == 'item' else noun)}"
    return words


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


def _is_lot_size(column: str, items: Sequence[Mapping[str, Any]], head: str | None) -> bool:
    """Whether a quantity says how many come together, as chairs do, and not how many are in stock."""
    for item in items:
        count = cells.number(str(item.get(column) or "1").strip()) if item.get(column) != 0 else 0
        if count is not None and count != 1:
            kind = singular(str(item.get(head or "")).strip().lower()).rpartition(" ")[2]
            if count not in range(2, _LARGEST_LOT + 1) or kind not in conventions()["sold_in_sets"]:
                return False
    return True


def infer_domain(items: Iterable[Mapping[str, Any]], base: Domain | None = None) -> Domain:
    """A domain for `items`. With `base`, that domain and any attributes that it lacks."""
    items = list(items)
    values = {column: texts for column, texts in sample(items).items() if not (base and base.find(column))}
    if base and not values:
        return base
    noun = base.noun if base else _noun(map(words_of, values))
    found = {column: _convention(words_of(column), kinds_of(texts), noun) for column, texts in values.items()}
    specs = {column: dict(found[column][1]) for column in sorted(values, key=lambda c: (found[c][0], words_of(c)))}
    _settle_nouns(specs, values, base)
    _settle_prices(specs, values, base)
    by_role = {spec.get("role"): column for column, spec in specs.items()} | (base.by_role if base else {})
    attributes = dict(base.attributes) if base else {}
    for column, spec in sorted(specs.items(), key=lambda entry: entry[1].get("say") == "never"):
        role, texts = spec.get("role", "modifier"), values.get(column, [])
        if role == "count" and "owner" not in by_role and not _is_lot_size(column, items, by_role.get("head")):
            spec = _NEVER
        elif role == "time" and any(map(cells.is_24_hour, texts)):
            spec = spec | {"hours": 24}
        elif role in ("money", "measure"):
            spec = spec | {"decimal_mark": cells.decimal_mark(texts)}
        elif role in ("head", "modifier", "position") and spec.get("say") != "never":
            own = spec.get("words", {})
            spec = spec | _borrowed(column, role, texts)
            if role == "head" and not spec.get("proper"):
                own = _completed_nouns(column, spec, texts, noun)
            spec["words"] |= own
        attributes[column] = Attribute.model_validate(spec)
    if base:
        return documents.validate(Domain, base.as_data() | {"attributes": attributes})
    acts = {act: moves for name in built_in_names() for act, moves in built_in(name).acts.items() if moves}
    data = {"name": "inferred", "inferred": True, "noun": noun, "attributes": attributes, "acts": acts}
    return documents.validate(Domain, data)
