"""Answering questions about items. Only values that the domain lets us say are ever stated."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import offers
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Inquiry, Search
from nlg_refexp.english import words
from nlg_refexp.english.wording.values import bare, worded
from nlg_refexp.meaning.constraints import Constraint, Is, attributes_of
from nlg_refexp.meaning.values import parts_of
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.schema.domain import words_of

_MOST_LOOKED_AT = 1_000  # items, for the values that they come in
_MOST_CHOICES = 12


def _stating(template: str, attribute: str) -> str:
    return template.replace("{item.value}", f"{{item.{words_of(attribute)}}}")


def _known(exchange: Exchange, item: str, attributes: Sequence[str]) -> list[str]:
    return [name for name in attributes if name in exchange.chat.domain.sayable and name in exchange.values(item)]


def _state(exchange: Exchange, item: str, name: str, *, pronouns: bool) -> None:
    sentences, domain, value = exchange.sentences, exchange.chat.domain, exchange.values(item)[name]
    if name == domain.by_role.get("money") and domain.attributes[name].after:  # one of several, as a hotel has
        prices = _known(exchange, item, domain.with_role("money"))
        listed = [worded(domain.attributes[each], exchange.values(item)[each]) for each in prices]
        exchange.say(sentences.priced, [item], pronouns=pronouns, prices=words.join(listed))
        return
    if isinstance(value, bool):
        template = sentences.has if value else sentences.lacks
    elif name == domain.by_role.get("money"):
        template = sentences.price
    else:
        template = sentences.value
    label = exchange.label(name)
    if value is True and (phrase := worded(domain.attributes[name], value)).startswith("with "):
        label = phrase.removeprefix("with ")  # it has its article
    verb = words.agree("is", words.singular(label) != label)
    exchange.say(_stating(template, name), [item], pronouns=pronouns, attribute=label, be=verb)


def _state_values(exchange: Exchange, items: Sequence[str], attributes: Sequence[str], *, pronouns: bool) -> None:
    # Where the user's "it" was not the item of our last reply, they should hear which we took it for.
    is_plain = tuple(items) == exchange.memory.in_hand or any(each.says for each in exchange.heard.references)
    for item in items:
        for place, name in enumerate(_known(exchange, item, attributes)):
            _state(exchange, item, name, pronouns=place > 0 or (pronouns and is_plain and len(items) == 1))
    if not all(_known(exchange, item, attributes) for item in items):
        exchange.tell(exchange.sentences.cannot_say)


def _list_facts(exchange: Exchange, item: str, attributes: Sequence[str]) -> None:
    facts = [f"{exchange.label(name)} {{item.{words_of(name)}}}" for name in _known(exchange, item, attributes)]
    if facts:
        exchange.say(exchange.sentences.facts.replace("{facts}", ", ".join(facts)), [item], pronouns=False)
    else:
        exchange.say(exchange.sentences.introduce, [item], pronouns=False)


def _describing(exchange: Exchange) -> list[str]:
    domain = exchange.chat.domain
    return [name for name in domain.sayable if domain.attributes[name].role not in ("name", "head", "count")]


def _compare(exchange: Exchange, items: Sequence[str], topics: Sequence[str]) -> None:
    differing = [
        name for name in topics or _describing(exchange) if len({exchange.values(item).get(name) for item in items}) > 1
    ]
    if not any(_known(exchange, item, differing) for item in items):
        exchange.say(exchange.sentences.no_difference, items, pronouns=False)
        return
    for item in items:
        _list_facts(exchange, item, differing)


def _variants(exchange: Exchange, item: str, attributes: Sequence[str]) -> Search | None:
    """A request for the same product, if it comes in other values of these attributes."""
    roles, values = exchange.chat.domain.by_role, exchange.values(item)
    if roles.get("name") not in values:
        return None
    varying = exchange.chat.catalog.namesakes(str(values[roles["name"]])).varying
    if varying.isdisjoint(attributes):
        return None
    same = [roles[role] for role in ("name", "head") if roles.get(role) in values]
    others = [name for name in _known(exchange, item, _describing(exchange)) if name in varying.difference(attributes)]
    return Search(
        tuple(Is(name, values[name], strictly=True) for name in same),
        tuple(Is(name, values[name], strictly=True) for name in others if name != roles.get("money")),
    )


def list_choices(exchange: Exchange, among: Search, name: str) -> None:
    """Say which values of an attribute can be had."""
    catalog = exchange.chat.catalog
    found = offers.find(exchange, replace(among, shown=(), order=None), _MOST_LOOKED_AT)
    values = (catalog.typed.get(item, {}).get(name) for item in found.items)
    parts = dict.fromkeys(part for value in values if value is not None for part in parts_of(value))
    if not parts or name not in catalog.domain.sayable:
        exchange.tell(exchange.sentences.cannot_say)
        return
    texts = [bare(catalog.domain.attributes[name], part) for part in list(parts)[:_MOST_CHOICES]]
    is_whole = len(texts) == len(parts) and found.total == len(found.items)
    listed = words.join(texts) if is_whole else ", ".join([*texts, "..."])
    exchange.say(exchange.sentences.choices, attribute=exchange.label(name), values=listed)


def variant_request(exchange: Exchange, item: str, changes: tuple[Constraint, ...]) -> Search | None:
    """For the same product in blue: in the same size if there is one, else in any. None if there is none."""
    product = _variants(exchange, item, _attributes_in(changes))
    if product is None:
        return None
    requests = (replace(product, details=details) for details in ((*product.details, *changes), changes))
    return next((request for request in requests if offers.find(exchange, request).total), None)


def _attributes_in(queried: Sequence[Constraint]) -> list[str]:
    return list(dict.fromkeys(name for each in queried for name in attributes_of(each)))


def _say_whether(exchange: Exchange, items: Sequence[str], queried: tuple[Constraint, ...], *, holds: bool) -> None:
    sentences, attributes = exchange.sentences, _attributes_in(queried)
    if attributes == [exchange.chat.domain.by_role.get("name")]:  # a name that lacks "leather" doesn't deny it
        exchange.tell(sentences.affirm if holds else sentences.cannot_say)
    else:
        exchange.tell(sentences.affirm if holds else sentences.deny)
        _state_values(exchange, items, attributes, pronouns=True)


def _verify(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    sentences, queried = exchange.sentences, inquiry.queried
    fitting = [item for item in items if exchange.meets(item, queried)]
    if not all(_known(exchange, item, attributes_of(each)) for item in items for each in queried):
        exchange.tell(sentences.cannot_say)
    elif inquiry.has_unread:
        _state_values(exchange, items, _attributes_in(queried), pronouns=True)
        exchange.tell(sentences.cannot_say_more)
    elif 0 < len(fitting) < len(items):
        exchange.say(sentences.true_of, fitting, pronouns=False)
        exchange.reply.about = fitting
    elif not fitting and "choices" in inquiry.intents and (variant := variant_request(exchange, items[0], queried)):
        offers.offer(exchange, variant)
    else:
        _say_whether(exchange, items, queried, holds=bool(fitting))


def _tell_stock(exchange: Exchange, items: Sequence[str]) -> None:
    if available := [item for item in items if exchange.is_available(item)]:
        exchange.say(exchange.sentences.in_stock, available)
    if lacking := [item for item in items if item not in available]:
        exchange.say(exchange.sentences.not_in_stock, lacking)


def _tell_topics(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    product = _variants(exchange, items[0], inquiry.topics) if "choices" in inquiry.intents else None
    if product and all(exchange.meets(item, product.kind) for item in items):
        for name in inquiry.topics:
            list_choices(exchange, replace(product, details=()), name)
    else:
        _state_values(exchange, items, inquiry.topics, pronouns="which" not in inquiry.intents)


def _tell_without_a_topic(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    if "details" in inquiry.intents:
        for item in items:
            _list_facts(exchange, item, _describing(exchange))
    elif exchange.means("among_shown") and any(each.says for each in exchange.heard.references):
        exchange.say(exchange.sentences.true_of, items, pronouns=False)  # "which of them is wool?"
    else:
        exchange.tell(exchange.sentences.cannot_say)


def answer(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    exchange.note_about(items)
    offers.follow(exchange, items)
    asks_stock = "stock" in inquiry.intents
    if "compare" in inquiry.intents and len(items) > 1:
        _compare(exchange, items, inquiry.topics)
    elif inquiry.queried:
        _verify(exchange, items, inquiry)
    elif inquiry.topics:
        _tell_topics(exchange, items, inquiry)
    elif not asks_stock:
        _tell_without_a_topic(exchange, items, inquiry)
    if not exchange.reply.offered:
        _tell_stock(exchange, [item for item in items if asks_stock or not exchange.is_available(item)])


def has_variants(exchange: Exchange, items: Sequence[str], attributes: Sequence[str]) -> bool:
    """Whether the items are all one product, which comes in other values of these attributes."""
    product = _variants(exchange, items[0], attributes) if items else None
    return product is not None and all(exchange.meets(item, product.kind) for item in items)


def is_same_for_all(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> bool:
    """Whether the answer doesn't depend on which of the items is meant, as with the price of a shirt in five sizes."""
    if not items or not inquiry.topics or inquiry.queried:
        return False
    if "choices" in inquiry.intents and has_variants(exchange, items, inquiry.topics):
        return True
    first = exchange.values(items[0])
    are_equal = all(exchange.values(item).get(name) == first.get(name) for item in items for name in inquiry.topics)
    return are_equal and len(items) <= MOST_CANDIDATES


def answer_for_all(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    """See `is_same_for_all`."""
    exchange.note_about(items)
    if "choices" in inquiry.intents and has_variants(exchange, items, inquiry.topics):
        _tell_topics(exchange, items, inquiry)
        return
    if "which" in inquiry.intents and not any(exchange.chat.state.entities[item].history.count for item in items):
        offers.present(exchange, items[: exchange.offer_limit], max(len(items) - exchange.offer_limit, 0))
        return
    known = _known(exchange, items[0], inquiry.topics)
    for name in known:
        value = bare(exchange.chat.domain.attributes[name], exchange.values(items[0])[name])
        exchange.say(exchange.sentences.same_value, attribute=exchange.label(name), value=value)
    if not known:
        exchange.tell(exchange.sentences.cannot_say)
