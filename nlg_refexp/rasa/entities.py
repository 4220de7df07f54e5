"""What the entities that Rasa's NLU found say of the items meant."""

from collections.abc import Iterable
from typing import Any

from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.queries import from_plain
from nlg_refexp.errors import RefexpError
from nlg_refexp.rasa.settings import Settings


def _fits(catalog: Catalog, constraint: dict[str, Any]) -> bool:
    try:
        if constraint["op"] == "=":
            return bool(catalog.cleaner.item({constraint["attribute"]: constraint["value"]}))
        return bool(from_plain(catalog.domain, [constraint]))
    except RefexpError:
        return False


def given_by(
    entities: Iterable[tuple[str, str]], settings: Settings, catalog: Catalog
) -> tuple[dict[str, str], list[dict[str, Any]]]:
    """Attributes' values, and the other constraints.

    An attribute with two values ("red or blue"), and a value that doesn't fit its attribute, are left to the reader.
    """
    values: dict[str, set[str]] = {}
    others = []
    for name, value in entities:
        meaning = settings.meaning_of(name)
        attribute = catalog.domain.find(meaning.attribute)
        if attribute is None or attribute not in catalog.domain.sayable:
            continue
        if meaning.op == "=":
            values.setdefault(attribute, set()).add(value)
        else:
            others.append({"attribute": attribute, "op": meaning.op, "value": value})
    attributes = {
        attribute: value
        for attribute, (value, *rest) in values.items()
        if not rest and _fits(catalog, {"attribute": attribute, "op": "=", "value": value})
    }
    return attributes, [constraint for constraint in others if _fits(catalog, constraint)]
