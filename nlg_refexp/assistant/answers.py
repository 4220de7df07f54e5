"""Answering questions about items. Only values that the domain lets us say or publish are ever stated."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import claims, finding, offers, products, stating
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Inquiry, Pending, Search
from nlg_refexp.assistant.verdicts import as_asked
from nlg_refexp.assistant.widening import described_words, widened
from nlg_refexp.catalog.published import former_price, is_on_sale, percent_off, sale_attributes
from nlg_refexp.english import words
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.english.reading.topics import LOOKS, topics_of
from nlg_refexp.english.wording.values import bare
from nlg_refexp.meaning.constraints import AnyOf, Compare, Constraint, HasWords, Is, Not, attributes_of
from nlg_refexp.meaning.values import parts_of

_MOST_LOOKED_AT = 1_000  # items, for the values that they come in
_MOST_CHOICES = 20
_SIDES = ("width", "depth", "length", "height")
_LOOKS = ("material", "color")  # the intents for what a shop may give only in words


def _compared(exchange: Exchange, items: Sequence[str]) -> tuple[list[list[str]], list[str]]:
    """The things to set side by side, each one item or one product, and the attributes that may differ."""
    groups, names = products.by_product(exchange, items), stating.describing(exchange)
    if len(groups) == 1 or not any(each.says for each in exchange.heard.references):
        return [[item] for item in items] if len(items) <= exchange.offer_limit else groups, names
    # Which colors and sizes of two products we happen to have shown is no difference between them.
    concepts = topics_of(exchange.chat.domain).by_concept
    options = [
        name for name in (*concepts["color"], *concepts["size"]) if products.variants(exchange, items[0], [name])
    ]
    return groups, [name for name in names if name not in options]


def _compare(exchange: Exchange, items: Sequence[str], topics: Sequence[str]) -> None:
    groups, names = _compared(exchange, items)

    def differs(name: str) -> bool:
        return len({frozenset(exchange.values(item).get(name) for item in group) for group in groups}) > 1

    differing = list(filter(differs, topics or names))
    is_pair = len(groups) == 2 and len(differing) < 2 and not topics
    texts_say_more = is_pair and any(map(differs, exchange.chat.domain.published("text")))
    if topics and not differing:
        stating.state_values(exchange, items, topics, pronouns=False)
        return
    if not (texts_say_more or any(exchange.known(item, differing) for item in items)):
        products.say(exchange, exchange.sentences.no_difference, items)
        return
    for group in groups:
        stating.list_facts(exchange, group, differing or names)
        if texts_say_more:
            stating.quote_description(exchange, group[0])


def list_choices(exchange: Exchange, among: Search, name: str) -> None:
    """Say which values of an attribute can be had."""
    catalog = exchange.chat.catalog
    found = finding.find(exchange, replace(among, shown=(), order=None), _MOST_LOOKED_AT)
    values = dict.fromkeys(catalog.typed.value(item, name) for item in found.items)
    parts = dict.fromkeys(part for value in values if value is not None for part in parts_of(value))
    if not parts or name not in catalog.domain.answerable:
        exchange.tell(exchange.sentences.cannot_say)
        return
    texts = [bare(catalog.domain.attributes[name], part) for part in list(parts)[:_MOST_CHOICES]]
    is_whole = len(texts) == len(parts) and found.total == len(found.items)
    listed = words.join(texts if is_whole else [*texts, exchange.sentences.and_others])
    exchange.say(exchange.sentences.choices, attribute=exchange.label(name), values=listed)


def _words_of(queried: Constraint) -> str | None:
    """For a color or a word of a name, which the shop may give only in its text."""
    match queried:
        case HasWords(_, text) | Is(_, str() as text):
            return text
        case AnyOf((first, *_)):
            return _words_of(first)
    return None


def _tell_what_is_said(exchange: Exchange, items: Sequence[str], texts: Sequence[str | None]) -> bool:
    """A Blue Tuxedo is blue, though its description speaks of black buttons."""
    concepts = [concept for concept in _LOOKS if any(text in SYNONYMS["common"][concept] for text in texts)]
    if concepts == ["color"] and claims.tell_looks(exchange, items, "color"):
        return True
    if None not in texts and claims.tell_whether(exchange, items, " ".join(filter(None, texts))):
        return True
    return bool(concepts) and claims.tell_looks(exchange, items, concepts[0])


def _verify_by_words(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    """A name that lacks "leather" doesn't deny it."""
    texts = [_words_of(each) for each in inquiry.queried]
    wide = widened(exchange.chat.catalog, inquiry.queried)
    is_denial = any(isinstance(each, Not) for each in inquiry.queried)  # what is not tagged "grains" may have some
    is_sure = not (
        is_denial or inquiry.has_unread or exchange.means("doubting") or described_words(exchange.chat.catalog, wide)
    )
    if is_sure and all(exchange.meets(item, wide) for item in items):
        exchange.tell(exchange.sentences.affirm)
    elif not _tell_what_is_said(exchange, items, texts):
        exchange.tell(exchange.sentences.cannot_say)
    elif inquiry.has_unread:
        exchange.tell(exchange.sentences.cannot_say_more)


def _variant_within_bounds(exchange: Exchange, item: str, changes: Sequence[Constraint]) -> Search | None:
    bounds = [
        each for each in exchange.memory.request.details if isinstance(each, Compare) and exchange.means("including")
    ]
    return products.variant_request(exchange, item, [*changes, *bounds])


def _deny(exchange: Exchange, items: Sequence[str], inquiry: Inquiry, attributes: Sequence[str]) -> None:
    is_about_variants = "choices" in inquiry.intents and products.has_variants(exchange, items, attributes)
    if is_about_variants and (variant := _variant_within_bounds(exchange, items[0], inquiry.queried)):
        if exchange.means("including"):  # this one doesn't, but there is another
            stating.state_values(exchange, items, attributes)
            offers.present(exchange, finding.find(exchange, variant).items)
        else:
            offers.offer(exchange, variant)
        return
    exchange.tell(exchange.sentences.deny)
    if is_about_variants and not exchange.means("including"):
        _tell_topics(exchange, items, replace(inquiry, topics=tuple(attributes)))
    else:
        stating.state_values(exchange, items, attributes)


def _values_for(exchange: Exchange, item: str, queried: Constraint) -> list[str]:
    """The attributes that answer a question of an item. Its name doesn't."""
    name = exchange.chat.domain.by_role.get("name")
    return [each for each in exchange.known(item, attributes_of(queried)) if each != name]


def _may_go_unsaid(exchange: Exchange, queried: Sequence[Constraint], fitting: Sequence[str]) -> bool:
    """A "folding chair" may be for outdoors, though other kinds have that word in them."""
    head = exchange.chat.domain.by_role.get("head")
    return not fitting and any(isinstance(each, HasWords) and each.attribute == head for each in queried)


def _verify(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    sentences, queried = exchange.sentences, inquiry.queried
    stated = [_values_for(exchange, item, one) for item in items for one in queried]
    attributes = list(dict.fromkeys(each for known in stated for each in known))
    fitting = [item for item in items if exchange.meets(item, queried)]
    if not all(stated) or _may_go_unsaid(exchange, queried, fitting):
        _verify_by_words(exchange, items, inquiry)
    elif inquiry.has_unread:
        stating.state_values(exchange, items, attributes)
        exchange.tell(sentences.cannot_say_more)
    elif not fitting:
        _deny(exchange, items, inquiry, attributes)
    elif len(fitting) == len(items):
        if not exchange.means("which_one"):
            exchange.tell(sentences.affirm)
        stating.state_values(exchange, items, attributes)
    elif len(fitting) > exchange.offer_limit or products.has_variants(exchange, items, attributes):
        exchange.tell(sentences.affirm)  # "does the Alder come in red?"
        offers.present(exchange, fitting[: exchange.offer_limit], max(len(fitting) - exchange.offer_limit, 0))
    else:
        exchange.say(sentences.true_of, fitting, pronouns=False)
        exchange.reply.about = fitting


def _tell_which(exchange: Exchange, items: Sequence[str], queried: Sequence[Constraint]) -> None:
    """The question "is it for men or women?" takes no yes or no."""
    attributes = [name for name in products.attributes_in(queried) if name != exchange.chat.domain.by_role.get("name")]
    if all(exchange.known(item, attributes) for item in items):
        stating.state_values(exchange, items, attributes)
        return
    options = [option for each in queried for option in (each.options if isinstance(each, AnyOf) else (each,))]
    told = [claims.tell_whether(exchange, items, text) for text in dict.fromkeys(map(_words_of, options)) if text]
    if not any(told):
        exchange.tell(exchange.sentences.cannot_say)
    exchange.reply.about = list(items)


def _tell_stock(exchange: Exchange, items: Sequence[str], *, of_all: bool) -> None:
    """A product is available while any of its variants is."""
    groups = products.by_product(exchange, items)
    available = [item for item in items if exchange.is_available(item)]
    lacking = [item for group in groups if set(group).isdisjoint(available) for item in group]
    if available and of_all:
        products.say(
            exchange, exchange.sentences.in_stock, available, pronouns=stating.goes_without_saying(exchange, items)
        )
    if lacking:
        products.say(exchange, exchange.sentences.not_in_stock, lacking, pronouns=True)


def _tell_sale(exchange: Exchange, items: Sequence[str]) -> None:
    domain, sentences = exchange.chat.domain, exchange.sentences
    if not sale_attributes(domain):
        exchange.tell(sentences.cannot_say)
        return
    money = domain.by_role.get("money", "")
    if exchange.means("best_deal"):
        items = sorted(items, key=lambda item: -percent_off(domain, exchange.values(item)))
    for group in products.by_product(exchange, items):
        reduced = [(item, former) for item in group if (former := former_price(domain, exchange.values(item)))]
        for item, former in reduced[:1]:
            now, before = (bare(domain.attributes[money], price) for price in (exchange.values(item)[money], former))
            exchange.say(sentences.reduced, [item], pronouns=False, before=before, now=now)
        if not reduced and (percent := percent_off(domain, exchange.values(group[0]))):
            exchange.say(sentences.discounted, group[:1], pronouns=False, percent=f"{percent:g}")
        elif not reduced:
            is_flagged = any(is_on_sale(domain, exchange.values(item)) for item in group)
            products.say(exchange, sentences.on_sale if is_flagged else sentences.not_reduced, group)


def _tell_topics(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    groups = products.by_product(exchange, items)
    wholes = [products.variants(exchange, group[0], inquiry.topics) for group in groups]
    are_flags = all(exchange.chat.domain.attributes[name].role == "flag" for name in inquiry.topics)
    if "choices" not in inquiry.intents or are_flags or not any(wholes):
        stating.state_values(exchange, items, inquiry.topics, pronouns="which" not in inquiry.intents)
        return
    if singles := [item for group, whole in zip(groups, wholes, strict=True) if not whole for item in group]:
        stating.state_values(exchange, singles, inquiry.topics, pronouns=False)
    for whole in filter(None, wholes):
        whole = replace(whole, details=())
        if len(groups) > 1:
            stating.list_facts(exchange, finding.find(exchange, whole, _MOST_LOOKED_AT).items, inquiry.topics)
        for name in inquiry.topics if len(groups) == 1 else ():
            list_choices(exchange, whole, name)


def _tell_from_words(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> bool:
    if looks := [concept for concept in _LOOKS if concept in inquiry.intents]:
        is_told = claims.tell_looks(exchange, items, looks[0])
        return is_told or (bool(inquiry.claim) and claims.tell_whether(exchange, items, inquiry.claim))
    if not inquiry.claim:
        return False
    if inquiry.claim in LOOKS:  # with no column for it
        _verify_by_words(exchange, items, replace(inquiry, queried=(exchange.with_words(inquiry.claim),)))
        return True
    if attribute := claims.attribute_holding(exchange, items, inquiry.claim):
        _verify(exchange, items, replace(inquiry, queried=(HasWords(attribute, inquiry.claim),), has_unread=False))
        return True
    return claims.tell_whether(exchange, items, inquiry.claim)


def _is_answered_by_its_subject(exchange: Exchange, inquiry: Inquiry) -> bool:
    """As "which of them is wool?" is, and "is the cup aluminium?" of the Aluminium Cup."""
    is_picked_out = exchange.means("among_shown") and any(each.says for each in exchange.heard.references)
    return not inquiry.claim and (is_picked_out or exchange.is_all_one_phrase)


def _tell_without_a_topic(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    if "details" in inquiry.intents and not (inquiry.topics or exchange.means("one_aspect")):
        for group in products.by_product(exchange, items):
            stating.list_facts(exchange, group, stating.describing(exchange))
        if len(products.by_product(exchange, items)) == 1:
            stating.quote_description(exchange, items[0])
    elif _tell_from_words(exchange, items, inquiry):
        return
    elif _is_answered_by_its_subject(exchange, inquiry):
        products.say(exchange, exchange.sentences.true_of, items)
    elif exchange.means("requesting"):  # "can you assemble it?"
        exchange.tell(exchange.sentences.cannot_help)
    else:  # a remark, such as "I'd take it if it were cheaper", asks nothing
        is_asked = exchange.means("question", "whether") or inquiry != Inquiry()
        exchange.tell(exchange.sentences.cannot_say if is_asked else exchange.sentences.acknowledge)


def _by_sides(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> Inquiry:
    """Dimensions are the width, the height and so on, where the shop gives them."""
    concepts = topics_of(exchange.chat.domain).by_concept
    sides = [name for side in _SIDES for name in exchange.known(items[0], concepts[side])]
    return replace(inquiry, topics=tuple(sides) if len(sides) > 1 else (*inquiry.topics, *sides) or concepts["size"])


def _asks_about_a_sale(inquiry: Inquiry) -> bool:
    """A column such as `on_sale`, if it is said, is asked about like any other."""
    return "sale" in inquiry.intents and not any(
        isinstance(each, Is) and each.value is True for each in inquiry.queried
    )


def answer(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    items, inquiry = as_asked(exchange, items, inquiry)
    exchange.note_about(items)
    offers.follow(exchange, items)
    exchange.memory.pending = Pending("answered", inquiry=inquiry)
    asks_stock = "stock" in inquiry.intents
    inquiry = _by_sides(exchange, items, inquiry) if "dimensions" in inquiry.intents else inquiry
    if _asks_about_a_sale(inquiry):
        _tell_sale(exchange, items)
    elif "compare" in inquiry.intents and len(items) > 1:
        _compare(exchange, items, inquiry.topics)
    elif inquiry.queried and "either" in inquiry.intents:
        _tell_which(exchange, items, inquiry.queried)
    elif inquiry.queried:
        _verify(exchange, items, inquiry)
    elif any(exchange.known(item, inquiry.topics) for item in items):
        _tell_topics(exchange, items, inquiry)
    elif inquiry.topics or not asks_stock:
        _tell_without_a_topic(exchange, items, inquiry)
    if not exchange.reply.offered:
        _tell_stock(exchange, items, of_all=asks_stock)
