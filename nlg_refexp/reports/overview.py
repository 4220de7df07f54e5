"""What was made of a catalogue, at a glance."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator

from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.availability import availability_of
from nlg_refexp.catalog.table import Note
from nlg_refexp.conversation import Conversation
from nlg_refexp.meaning.values import Money
from nlg_refexp.schema.domain import Attribute

_WIDTH = 110
_PLACES_SHOWN = 3
_REASONS_SHOWN = 8
_WHEN = {"always": "always", "first": "at a first mention", "needed": "to tell items apart"}
_HEADINGS = {
    "skipped": "Skipped",
    "merged": "Merged",
    "unread": "Taken as unknown",
    "doubtful": "To check",
    "lapsed": "At the regular price",
}


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)


def _role(attribute: Attribute) -> str:
    details = [attribute.currency, attribute.per, attribute.unit]
    return " ".join([attribute.role, *filter(None, details)])


def _said(catalog: Catalog, filled: set[str]) -> Iterator[str]:
    domain = catalog.domain
    names = [name for name in domain.attributes if name in filled and domain.attributes[name].say != "never"]
    roles = {name: _role(domain.attributes[name]) for name in names}
    name_width, role_width = max(map(len, roles), default=0), max(map(len, roles.values()), default=0)
    yield "Said"
    for name, role in roles.items():
        attribute = domain.attributes[name]
        when = "with each price" if attribute.role == "currency" else _WHEN[attribute.say]
        source = f", from {' or else '.join(attribute.first_of)}" if attribute.first_of else ""
        yield f"  {name:<{name_width}}  {role:<{role_width}}  {when}{source}"
    prices = catalog.values_of(domain.by_role["money"]) if "money" in domain.by_role else []
    if any(isinstance(price, Money) and price.amount and not price.currency for price in prices):
        yield "  Prices that name no currency are said bare. To give them one, add --currency EUR or the like."


def _published(catalog: Catalog, filled: set[str]) -> Iterator[str]:
    attributes = catalog.domain.attributes
    if published := [name for name, a in attributes.items() if a.say == "never" and a.published and name in filled]:
        heading = "Published (the assistant searches them and answers from them; to stop that, add --never COLUMN)"
        yield from ("", heading, *_wrapped(", ".join(published)))


def _withheld(catalog: Catalog, filled: set[str]) -> Iterator[str]:
    attributes = catalog.domain.attributes
    sources = {source for attribute in attributes.values() for source in attribute.first_of}
    unsaid = [name for name, a in attributes.items() if a.say == "never" and name in filled]
    withheld = [name for name in unsaid if name not in sources and not attributes[name].published]
    if withheld:
        yield from ("", "Withheld (never said; to allow one, add --allow COLUMN)", *_wrapped(", ".join(withheld)))
    if empty := [name for name in attributes if name not in filled]:
        yield from ("", "Empty", *_wrapped(", ".join(empty)))


def _by_reason(notes: Iterable[Note]) -> Iterator[str]:
    places = defaultdict(list)
    for note in notes:
        places[note.reason].append(note.place)
    for reason, found in list(places.items())[:_REASONS_SHOWN]:
        more = f" and {len(found) - _PLACES_SHOWN:,} more" if len(found) > _PLACES_SHOWN else ""
        yield f"  {'; '.join(found[:_PLACES_SHOWN])}{more}: {reason}"
    if len(places) > _REASONS_SHOWN:
        yield f"  and {sum(map(len, list(places.values())[_REASONS_SHOWN:])):,} more"


def _samples(catalog: Catalog, available: list[str]) -> Iterator[str]:
    items = available or list(catalog)
    first, middle, last = items[0], items[len(items) // 2], items[-1]
    yield Conversation(catalog).say("I have {item}.", item=first).text
    yield Conversation(catalog).say("How about {item}?", item=[middle, last]).text
    yield Conversation(catalog).confirm("So that is {item}?", item=last).text


def overview(catalog: Catalog, name: str) -> Iterator[str]:
    """Lines that give each column's role, what is withheld or skipped, and three sentences."""
    filled = {column for values in catalog.typed.values() for column in values}
    available = [item for item, values in catalog.typed.items() if catalog.is_available(values)]
    source = f" from a {catalog.platform} export" if catalog.platform else ""
    yield f"{name}: {len(catalog):,} {'item' if len(catalog) == 1 else 'items'}{source}, {len(available):,} available"
    yield from _wrapped(f"Ids are from {catalog.id_source}.")
    if deciding := [column for column in availability_of(catalog.domain).attributes if column in filled]:
        yield from _wrapped(f"Availability is from {', '.join(deciding)}.")
    yield ""
    yield from _said(catalog, filled)
    yield from _published(catalog, filled)
    yield from _withheld(catalog, filled)
    for kind, heading in _HEADINGS.items():
        if notes := [note for note in catalog.notes if note.kind == kind]:
            yield from ("", f"{heading} ({len(notes):,})", *_by_reason(notes))
    yield from ("", "Samples", *(f"  {text}" for text in _samples(catalog, available)))
