"""Following one request, in the light of what the shopper has said before."""

from dataclasses import replace

from nlg_refexp.assistant import finding, offers, products, refining, scope
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import filling, other_words
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.naming import wishes_in
from nlg_refexp.assistant.products import name_in_hand
from nlg_refexp.english.reading.data import CLASSES, WORDS
from nlg_refexp.english.reading.topics import ADJECTIVES, LOOKS, topics_of
from nlg_refexp.meaning.constraints import Constraint, Is, Not, any_of
from nlg_refexp.resolution.results import Request

_NEGATORS = frozenset(WORDS["classes"]["not"]) | {
    "forget",
    "hate",
    "hates",
    "dislike",
    "dislikes",
    "allergic",
    "ignore",
    "than",
}
_OWN_THING = frozenset({"with", "match", "matches", "matching", "like", "replace", "than"})  # "... with my red sofa"
_MOST_WORDS = 30
_REACH = 4  # words


def _passed_over(exchange: Exchange) -> list[str]:
    """The words that the reader made no wish of, leaving out those that are denied or tell of the shopper's things."""
    words, used = exchange.heard.words, exchange.places_read
    topics = topics_of(exchange.chat.domain).by_phrase
    found = []
    for place, word in enumerate(words):
        before = set(words[max(place - _REACH, 0) : place])
        is_their_own = not before.isdisjoint(_OWN_THING) and not before.isdisjoint(("my", "our", "the"))
        if (
            place not in used
            and not word.isdigit()
            and word not in topics
            and word not in ADJECTIVES
            and "or" not in words[max(place - 1, 0) : place + 2]
            and not is_their_own
            and before.isdisjoint(_NEGATORS)
        ):
            found += other_words(words[max(place - 2, 0) : place + 1], words[max(place - 2, 0) : place])
    return found


def _denied_in_passing(exchange: Exchange) -> tuple[Constraint, ...]:
    """The "not leather" of "a chair, but not leather", where only a tag says what is leather."""
    used, words = exchange.places_read, exchange.heard.words
    unread = (place for place, word in enumerate(words[:_MOST_WORDS]) if place not in used and other_words([word]))
    denied = (words[place] for place in unread if filling("denying", words[:place]) is not None)
    return tuple(Not(label) for word in denied if (label := exchange.sign_of(word)))


def _liked(exchange: Exchange) -> list[Constraint]:
    gaps = filling("liking", exchange.heard.words)
    looks = [word for word in gaps["looks"].split() if word in LOOKS] if gaps else []
    options = [wish for word in looks for wish in wishes_in(exchange, f"anything in {word}")]
    return [any_of(options)] if options else []


def said_of_another(exchange: Exchange) -> tuple[Constraint, ...]:
    """In "a hoodie for my son; he wears L and hates black", the size and the dislike are said of no item."""
    reading, sizes = exchange.heard.reading, topics_of(exchange.chat.domain).by_concept["size"]
    said = [
        limit
        for found in (reading.expressions if reading else ())
        if found.phrase.gender
        for limit in (*found.stated, *found.remarked)
    ]
    wishes = (limit.restriction for limit in said)
    told = (each for each in wishes if isinstance(each, Not) or (isinstance(each, Is) and each.attribute in sizes))
    return (*told, *_liked(exchange))


def with_words_passed_over(exchange: Exchange, running: Search, *, or_afresh: bool = False) -> Search:
    """Such words as "for my dog" and "must have Windows" narrow, wherever the shop has such things."""
    running = refining.with_details(running, said_of_another(exchange))
    running = refining.with_details(running, _denied_in_passing(exchange) if exchange.means("denial") else ())
    for word in _passed_over(exchange)[:_REACH]:
        is_an_occasion = (
            "period" in CLASSES.get(word, ()) and running.details and not running.kind
        )  # "warm, for winter"
        if label := not is_an_occasion and exchange.sign_of(word):
            options = [replace(running, details=(*running.details, label), shown=() if or_afresh else running.shown)]
            options += [Search((label,), exchange.requested)] if or_afresh or refining.is_a_category(word) else []
            running = next((each for each in options if finding.find(exchange, each).total), running)
    return running


def _goes_on_with_a_product(exchange: Exchange) -> bool:
    is_new = exchange.means("having", "seeking") and not exchange.means("same")
    if is_new or any(word.startswith(("any", "some")) for word in exchange.heard.words):
        return False
    is_in_hand = exchange.asked.kind in ("answered", "ordered") or exchange.means("instead")
    return is_in_hand and len(products.by_product(exchange, exchange.memory.in_hand)) == 1


def of_the_product_named(exchange: Exchange, request: Request) -> Search | None:
    """After a question about the Alder, or an order for it, "red, in M" is about the Alder too."""
    in_hand = exchange.memory.in_hand
    are_values = request.constraints and not request.nouns and not any(map(refining.is_a_bound, request.constraints))
    if not (are_values and _goes_on_with_a_product(exchange)):
        return None
    product = products.variants(exchange, in_hand[0], products.attributes_in(request.constraints))
    if product is None:
        return None
    shared = [each for each in product.details if all(exchange.meets(item, [each]) for item in in_hand)]
    wish = replace(product, details=(*shared, *request.constraints))
    return wish if exchange.means("same") or finding.find(exchange, wish).total else None


def leave_out(exchange: Exchange) -> bool:
    """Follow "not a corner one", in which the reader finds no request."""
    running, keywords = exchange.memory.request, other_words(exchange.heard.words)
    if not (exchange.means("excluding") and keywords and running.shown):
        return False
    if denials := _denied_in_passing(exchange):
        offers.offer(exchange, refining.with_details(replace(running, shown=()), denials))
    elif len(keywords) == 1 and keywords[0] in LOOKS:
        exchange.say(exchange.sentences.cannot_tell, words=f'"{keywords[0]}"')
    else:
        return False
    return True


def _of_the_same_line(exchange: Exchange, request: Request) -> Search | None:
    """After the POÄNG armchair, "a rocking chair version" is a POÄNG too."""
    name = name_in_hand(exchange) if exchange.means("version") else None
    if name is None:
        return None
    wish = Search((name,), request.constraints)
    return wish if finding.find(exchange, wish).total else None


def _only_declines(exchange: Exchange, request: Request) -> bool:
    """As "no scarf for me" does, right after an order."""
    only_denies = bool(request.constraints) and all(isinstance(each, Not) for each in request.constraints)
    asks_for_more = exchange.means("any_thing", "having", "seeking")
    return only_denies and exchange.asked.kind == "ordered" and not (asks_for_more or _passed_over(exchange))


def search_for(exchange: Exchange, request: Request) -> None:
    if _only_declines(exchange, request):
        exchange.tell(exchange.sentences.acknowledge)
        return
    running = (
        of_the_product_named(exchange, request)
        or _of_the_same_line(exchange, request)
        or with_words_passed_over(exchange, scope.refined(exchange, request), or_afresh=exchange.means("something_to"))
    )
    before = exchange.memory.request
    if request.order and "next" in exchange.heard.words:  # "the next cheapest"
        running = replace(running, shown=(*(before.shown if before.order else ()), *exchange.memory.in_hand))
    is_for_one = request.order and exchange.means("superlative")
    if request.quantity and finding.find(exchange, running).total == 1:
        offers.offer(exchange, replace(running, pieces=request.quantity))
    else:
        offers.offer(exchange, running, request.quantity or (1 if is_for_one else None))
    if not exchange.reply.offered and exchange.means("relative") and not request.nouns:
        exchange.memory.request = before  # there is nothing cheaper, and so we go on from what there is
