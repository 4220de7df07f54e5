"""Questions that the reader takes for others, so that a "yes" or a "no" would mislead."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import finding, products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import filling
from nlg_refexp.assistant.memory import Inquiry
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.meaning.constraints import Compare, Constraint, Is
from nlg_refexp.meaning.values import Money


def _is_no_real_bound(exchange: Exchange, wish: Constraint) -> bool:
    """As "better rated" is with nothing to beat, and "2 pounds" where prices are in euros."""
    if not isinstance(wish, Compare):
        return False
    currencies = shared_lexicon(exchange.chat.catalog).currencies
    if isinstance(wish.bound, Money) and currencies and wish.bound.currency not in (None, *currencies):
        return True
    return not exchange.gives_a_yardstick and len(exchange.memory.in_hand) > 1


def _like_the_one_in_hand(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> Inquiry:
    """Answer "does the Birch come in the same color?" and "are they the same brand?"."""
    attributes = products.attributes_in(inquiry.queried)
    models = [item for item in exchange.memory.in_hand if item not in items]
    if len(models) == 1 and (known := exchange.known(models[0], attributes)):
        return replace(inquiry, queried=tuple(Is(name, exchange.values(models[0])[name]) for name in known))
    return replace(inquiry, topics=tuple(attributes), queried=())


def _variant_asked_about(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> list[str]:
    """The XL of "does it cost more in XL?"."""
    changes = [each for each in inquiry.queried if not products.is_only_a_price(exchange, [each])]
    is_of_another_value = set(inquiry.topics).isdisjoint(products.attributes_in(changes))
    if not (len(items) == 1 and changes and inquiry.topics and is_of_another_value and "in" in exchange.heard.words):
        return []
    variant = products.variant_request(exchange, items[0], changes)
    return finding.find(exchange, variant).items if variant else []


def as_asked(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> tuple[Sequence[str], Inquiry]:
    """The items that a question is about, and what it asks of them."""
    if exchange.means("fitting_in"):  # "would it fit in a 70 cm gap?"
        return items, Inquiry(intents=("dimensions",))
    if exchange.means("part_made_of"):
        return items, Inquiry(claim=exchange.heard.words[exchange.heard.words.index("made") - 1])
    if not inquiry.queried:
        return items, inquiry
    if finish := filling("finished", exchange.heard.words):  # what is "fleece lined" is not made of fleece
        return items, Inquiry(claim=finish["how"])
    if exchange.means("fitting"):  # "does it run small?"
        return items, Inquiry(has_unread=True)
    if exchange.means("same_price"):
        inquiry = replace(inquiry, topics=exchange.chat.domain.with_role("money")[:1])
    if variants := _variant_asked_about(exchange, items, inquiry):
        return [*variants, *items], replace(inquiry, queried=())
    if exchange.means("sameness"):
        return items, _like_the_one_in_hand(exchange, items, inquiry)
    if any(_is_no_real_bound(exchange, each) for each in inquiry.queried):
        return items, replace(inquiry, topics=tuple(products.attributes_in(inquiry.queried)), queried=())
    return items, inquiry
