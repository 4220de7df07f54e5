"""What a message orders, changes or takes back."""

from collections.abc import Sequence

from nlg_refexp.assistant import buying, doubts, editing
from nlg_refexp.assistant.auditing import Wanted
from nlg_refexp.assistant.exchange import CONFIRM, Exchange
from nlg_refexp.assistant.memory import Pending
from nlg_refexp.assistant.orders import change, in_order
from nlg_refexp.assistant.products import names_a_product, variants
from nlg_refexp.assistant.references import is_undetermined, ordered_by_words
from nlg_refexp.assistant.refining import constraints_in, is_a_noun
from nlg_refexp.assistant.replacing import replace_item
from nlg_refexp.assistant.widening import widened
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.english.tokens import words_in
from nlg_refexp.meaning.constraints import HasWords, Is, Not
from nlg_refexp.meaning.phrase import Ordinal
from nlg_refexp.resolution.results import Reference, Request


def _lines_alike(exchange: Exchange, reference: Reference, line: str) -> list[str]:
    """Those of the order that share all that was said of this one."""
    if reference.text.endswith(" one"):
        return ordered_by_words(exchange, constraints_in(reference.phrase))
    name, values = exchange.chat.domain.by_role.get("name"), exchange.values(line)
    noun = " ".join(words_in(reference.text)[1:])  # without its determiner
    said = [
        HasWords(each, noun) if each == name else Is(each, values[each]) for each in reference.says if each in values
    ]
    return [item for item in exchange.memory.agreed if noun and exchange.meets(item, said)]


def _fitting_in_order(exchange: Exchange, reference: Reference) -> list[str]:
    """With two jackets in the order, "the jacket" fits both, even if one was spoken of last."""
    fitting = in_order(exchange, reference.items or reference.candidates)
    if not (fitting or reference.extreme):
        fitting = ordered_by_words(exchange, constraints_in(reference.phrase))
    if len(fitting) != 1 or not reference.items or not reference.says or reference.extreme:
        return fitting
    alike = _lines_alike(exchange, reference, fitting[0])
    return alike if fitting[0] in alike else fitting


def _dropped(exchange: Exchange, refusals: Sequence[Reference]) -> dict[str, int | None]:
    """Told to remove "the jacket", we take the one in the order, whatever others have come up."""
    dropped: dict[str, int | None] = {}
    for reference in refusals:
        if reference.text.lower().startswith("all ") and reference.says:  # "all the gloves", of any color
            dropped |= dict.fromkeys(ordered_by_words(exchange, constraints_in(reference.phrase)))
        fitting = _fitting_in_order(exchange, reference)
        is_sure = bool(reference.items) and len(fitting) <= len(reference.items)
        if is_sure or (len(fitting) == 1 and exchange.means("removing")):
            dropped |= dict.fromkeys(fitting, reference.pieces if len(fitting) == 1 else None)
    return dropped


def _wanted(references: Sequence[Reference]) -> Wanted:
    def pieces(reference: Reference) -> int | None:
        """Of several items, a number counts the items, unless it is "two of each"."""
        return reference.pieces if len(reference.best_guess) == 1 or reference.text.lower().endswith("each") else None

    return {item: pieces(each) for each in references for item in each.best_guess}


def _ask_about_order(exchange: Exchange, choices: Sequence[Reference], dropped: Wanted) -> None:
    unclear = [each for each in choices if not each.items]
    counts = [*(each.pieces for each in unclear), *(each.quantity for each in exchange.heard.requests)]
    settled = _wanted([each for each in choices if each.items]) if unclear else {}
    replaced = list(dropped) or (in_order(exchange, exchange.memory.in_hand) if exchange.means("instead") else [])
    exchange.ask_which(Pending("order", tuple(replaced), next(filter(None, counts), None), tuple(settled.items())))
    if exchange.reply.asks and (len(unclear) > 1 or _yet_to_find(exchange, choices)):
        exchange.tell(exchange.sentences.rest_later)


def _names_its_item(choice: Reference) -> bool:
    """As "it" and "the dearer one" don't."""
    phrase = choice.phrase
    return (
        not choice.items
        or phrase is None
        or bool(phrase.constraints or (choice.says and not choice.extreme))
        or isinstance(phrase.pick, Ordinal)
    )


def _picks_among_a_new_maker(exchange: Exchange, choice: Reference) -> bool:
    """The shop's "cheapest Acer" may not be the cheapest of those that we have shown."""
    makers = [
        each
        for each in constraints_in(choice.phrase)
        if isinstance(each, Is) and not is_a_noun(exchange.chat.domain, each)
    ]
    is_new = not set(makers) <= set(exchange.memory.request.details)
    return is_new and exchange.means("superlative") and names_a_product(exchange, makers)


def _is_far_off(exchange: Exchange, choice: Reference) -> bool:
    """As a bag is for "the black one" among jackets, and an item of an earlier list for "the second one"."""
    memory = exchange.memory
    unseen = [item for item in choice.items if item not in (*memory.request.shown, *memory.in_hand)]
    if exchange.asked.kind == "take" and choice.phrase and isinstance(choice.phrase.pick, Ordinal):
        return bool(unseen)
    if unseen and choice.says == exchange.chat.domain.with_role("money")[:1] and not choice.extreme:
        return True
    return choice.text.endswith(" one") and not all(exchange.meets(item, memory.request.kind) for item in unseen)


def _is_only_an_example(exchange: Exchange, choice: Reference) -> bool:
    """We showed the Alder in one size, some turns ago, and the shopper has never given theirs."""
    memory, sizes = exchange.memory, topics_of(exchange.chat.domain).by_concept["size"]
    is_by_name = choice.says == (exchange.chat.domain.by_role.get("name"),) and len(choice.items) == 1
    if (
        not is_by_name
        or choice.items[0] in (*memory.in_hand, *memory.agreed)
        or not set(sizes).isdisjoint(memory.request.attributes)
    ):
        return False
    return variants(exchange, choice.items[0], sizes) is not None


def _may_mean_another(exchange: Exchange, choices: Sequence[Reference]) -> bool:
    """After "Shall I show you?", the shopper may mean an item that we only hinted at."""
    if exchange.asked.kind == "relax" and not any(map(_names_its_item, exchange.heard.references)):
        return True
    return any(
        _is_only_an_example(exchange, each) or _is_far_off(exchange, each) or _picks_among_a_new_maker(exchange, each)
        for each in choices
    )


def _choose(exchange: Exchange, choices: Sequence[Reference], dropped: Wanted) -> bool:
    """A choice that fits no item that we know of is left to the search, if it can be a request."""
    heard = exchange.heard
    if not any(each.items or each.candidates or not heard.requests or heard.unavailable for each in choices):
        return False
    unclear = [each for each in choices if not each.items]
    are_only_lacking = all(set(each.best_guess) & set(heard.unavailable) for each in unclear)
    if heard.unread or not are_only_lacking or (heard.ambiguous and not unclear):
        _ask_about_order(exchange, choices, dropped)
    elif heard.items and _may_mean_another(exchange, choices):
        exchange.note_about(heard.items)
        exchange.propose(heard.items, exchange.pieces, pronouns=False)
    else:
        buying.take_orders(exchange, _yet_to_find(exchange, choices), _wanted(choices), dropped)
    return True


def _yet_to_find(exchange: Exchange, choices: Sequence[Reference]) -> list[Request]:
    """In "the couch and two pillows", the pillows."""
    entities = exchange.chat.state.entities
    chosen = entities.set_of(item for each in choices for item in each.best_guess)
    ordered = [request for request in exchange.heard.requests if buying.is_order(exchange, request)]
    return [each for each in ordered if not entities.matching(widened(exchange.chat.catalog, each.constraints), chosen)]


def _refuse(exchange: Exchange, refusals: Sequence[Reference], dropped: Wanted) -> bool:
    heard = exchange.heard
    if exchange.means("instead") and (heard.requests or not dropped):
        return False
    if exchange.means("instead"):  # nothing was found to take its place, so it stays
        exchange.tell(exchange.sentences.cannot_change)
    elif dropped and not heard.unread:
        doubts.remove_or_ask(exchange, dropped)
    elif refusals and exchange.means("removing"):
        _remove_nothing(exchange, refusals)
    else:
        return False
    return True


def _described_in_order(exchange: Exchange) -> list[str]:
    """The one item whose description has the words that we can't read, as that of the High Tops has "shoes"."""
    wishes = list(map(published_of(exchange.chat.catalog).described, exchange.heard.unread))
    fitting = [item for item in exchange.memory.agreed if all(each and exchange.meets(item, [each]) for each in wishes)]
    return fitting if wishes and len(fitting) == 1 else []


def _remove_nothing(exchange: Exchange, refusals: Sequence[Reference]) -> None:
    """Say why, or ask which item is meant."""
    if not exchange.memory.agreed:
        exchange.tell(exchange.sentences.empty_order)
    elif fitting := [item for each in refusals for item in _fitting_in_order(exchange, each)]:
        exchange.ask_which(Pending("remove"), list(dict.fromkeys(fitting)))
    elif refused := [item for each in refusals for item in each.items]:
        exchange.say(exchange.sentences.not_in_order, refused, pronouns=False)
    elif described := _described_in_order(exchange):
        exchange.propose_removal(described)
    elif exchange.heard.unread or any(each.says for each in refusals):
        exchange.tell(exchange.sentences.none_in_order)
    else:
        exchange.ask_which(Pending("remove"), list(exchange.memory.agreed))


def _is_politely_ordered(exchange: Exchange) -> bool:
    """As by "the second one, please", of those that we have just offered."""
    heard, memory = exchange.heard, exchange.memory
    is_shown = bool(heard.items) and set(heard.items) <= {*memory.in_hand, *memory.before, *memory.request.shown}
    is_one_more = exchange.means("also") and bool(exchange.memory.agreed)
    is_chosen = is_one_more or all(each.stance == "chosen" for each in heard.references)
    is_plain = is_chosen and not exchange.means("superlative")
    is_pointed_at = all(not is_undetermined(each) or (each.phrase and each.phrase.pick) for each in heard.references)
    return exchange.means("pleasing") and is_pointed_at and is_shown and is_plain and not heard.topics


def _settles_for_the_offer(exchange: Exchange) -> bool:
    """As "ok, just the belt then" does after "Would you like it?"."""
    asked = exchange.asked
    return exchange.means("settling_for") and asked.kind == "take" and exchange.heard.items == asked.items


def _orders_without_a_verb(exchange: Exchange) -> bool:
    """As "two of the first and one of the second" does."""
    references = exchange.heard.references
    if exchange.means("question"):
        return False
    if any(each.stance == "refused" for each in references):
        return exchange.means("adding_only")
    are_counted = exchange.means("opening_count") and all(
        each.pieces and each.phrase and each.phrase.part for each in references
    )
    return (
        are_counted or exchange.adds_to_the_order or _is_politely_ordered(exchange) or _settles_for_the_offer(exchange)
    )


def _is_only_kept(exchange: Exchange, choice: Reference) -> bool:
    """As the jumper is in "remove the bag, keep the jumper"."""
    return not (choice.pieces or exchange.means("changing", "instead")) and bool(in_order(exchange, choice.items))


def _may_be_a_choice(reference: Reference) -> bool:
    return reference.stance == "chosen" or (reference.stance != "refused" and bool(reference.says or reference.pieces))


def _choices(exchange: Exchange, dropped: Wanted) -> list[Reference]:
    """In "the blue one instead of the red", the choice is an order because what it replaces was one."""
    references = exchange.heard.references
    choices = [each for each in references if each.stance == "chosen" and (each.move == "commit" or dropped)]
    choices = [each for each in choices if not (dropped and _is_only_kept(exchange, each))]
    if choices or not _orders_without_a_verb(exchange):
        return choices
    return [each for each in references if _may_be_a_choice(each)]


def retract(exchange: Exchange) -> bool:
    """Follow "actually, no apples", which would otherwise be a search for anything else."""
    wishes = exchange.requested
    if not (exchange.means("retracting") and len(wishes) == 1 and isinstance(wish := wishes[0], Not)):
        return False
    unwanted = [item for item in exchange.memory.agreed if exchange.meets(item, [wish.denied])]
    if len(unwanted) == 1:
        change(exchange, {}, dict.fromkeys(unwanted))
    return len(unwanted) == 1


def _swap_nothing(exchange: Exchange, choices: Sequence[Reference]) -> bool:
    """Nothing in the order would go, so nothing is added unasked."""
    wanted = choices or [
        each for each in exchange.heard.references if each.items and each.says and each.stance != "refused"
    ]
    if not wanted:
        return False
    items = [item for each in wanted for item in each.items if exchange.is_available(item)]
    if len(items) == len(exchange.memory.agreed) == 1 and items[0] not in exchange.memory.agreed:
        exchange.note_about(items)
        exchange.propose_swap(items, list(exchange.memory.agreed), acts=CONFIRM)
        return True
    exchange.tell(exchange.sentences.cannot_swap if exchange.memory.agreed else exchange.sentences.empty_order)
    if items and not exchange.memory.agreed:
        exchange.note_about(items)
        exchange.propose(items)
    return True


def _decline_swap(exchange: Exchange, choices: Sequence[Reference], dropped: Wanted) -> bool:
    """What "the cheaper one" stands for in a swap is hardly something that is in the order already."""
    if not dropped:
        return _swap_nothing(exchange, choices)
    is_another_line = any(not _names_its_item(each) and in_order(exchange, each.items) for each in choices)
    if is_another_line:
        exchange.tell(exchange.sentences.cannot_change)
    return is_another_line


def _exchange_a_line(exchange: Exchange, refusals: Sequence[Reference], dropped: Wanted) -> bool:
    is_vague = not any(each.says for each in refusals)  # the "it" of "swap it" may be the item that we last showed
    may_replace = exchange.means("instead", "wanting_only") and (bool(dropped) or is_vague)
    if "make" in exchange.heard.words:  # the reader takes "the hoodies blue" for one phrase
        return editing.edit_line(exchange) or (may_replace and replace_item(exchange, dropped))
    return (may_replace and replace_item(exchange, dropped)) or editing.edit_line(exchange)


def _is_spared(exchange: Exchange, refusal: Reference) -> bool:
    """As the juice is in "remove the milk but not the juice"."""
    is_excepted = f"not {refusal.text.lower()}" in " ".join(exchange.heard.words) and exchange.means(
        "ordering_talk", "removing"
    )
    return exchange.means("not_adding") or (is_excepted and len(exchange.heard.references) > 1)


def follow_decisions(exchange: Exchange) -> bool:
    """Act on what the message orders or takes back. Returns whether it did either."""
    references = () if exchange.means("recount") else exchange.heard.references  # "change it to three" refuses nothing
    refusals = [each for each in references if each.stance == "refused" and not _is_spared(exchange, each)]
    dropped = _dropped(exchange, refusals)
    if _exchange_a_line(exchange, refusals, dropped):
        return True
    choices = _choices(exchange, dropped)
    if exchange.means("swapping") and _decline_swap(exchange, choices, dropped):
        return True
    return _choose(exchange, choices, dropped) or _refuse(exchange, refusals, dropped)
