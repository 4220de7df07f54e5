"""All that the assistant says. docs/assistant.md lists it too."""

from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator, model_validator

from nlg_refexp.english.wording import sentence
from nlg_refexp.schema.base import Several, Strict

ITEM = "item"

Words = Annotated[str, Field(min_length=1)]


class Line(Strict):
    """A sentence about an item. Plain text stands for a line without acts."""

    text: Words
    acts: Several[str] = ()

    @model_validator(mode="before")
    @classmethod
    def _allow_plain_text(cls, line: object) -> object:
        return {"text": line} if isinstance(line, str) else line

    @field_validator("text")
    @classmethod
    def _refers_to_the_item(cls, text: str) -> str:
        if sentence.parse(text).names != {ITEM}:
            raise ValueError(f"the sentence needs {{{ITEM}}} and no other placeholder")
        return text


class Sentences(Strict):
    """A sentence may use the placeholders that its default has. One whose default has none is plain text."""

    introduce: Line = Line(text="I have {item}.")
    again: Line = Line(text="Would you like {item}?")
    again_several: Words = "Would you like {count} of {item}{each}?"
    instead: Words = "Would you like {item} in its place?"
    more: Words = "I have {count} more."
    in_all: Words = "I have {count} in all."
    no_more: Words = "That is all I have."
    no_more_for: Words = "That is all I have for {words}."
    nothing_found: Words = "Sorry, I have nothing like that."
    none_together: Words = "Sorry, nothing fits {words} together."
    not_described: Words = "I have nothing like that with {words} in its description."
    other_currency: Words = "My prices are in {currency}."
    currency_label: Words = "the currency"
    still_going_by: Words = "I am still going by {words}."
    left_out: Words = "I have left out {words}."
    cannot_tell: Words = "Sorry, I can't tell which items are {words}."
    unknown_words: Words = "Sorry, I can't find anything for {words}."
    going_by_text: Words = "I am going by {words} in the description."
    going_by_silence: Words = "I have left out all that mention {words}."
    sold_out: Words = "Sorry, none like that is available now."
    sale_label: Words = "the sale"
    last_wish: Words = "your last wish"
    relax: Words = "I have {count} if we leave out {constraint}. Shall I show you?"

    relax_to: Words = "I have {item} if we leave out {constraint}. Shall I show you?"
    price: Words = "{item} {item:cost} {item.value}."
    value: Words = "{item}'s {attribute} {be} {item.value}."
    value_of: Words = "The {attribute} of {item} {be} {item.value}."
    price_label: Words = "price"
    priced: Words = "{item} {item:come} {prices}."
    has: Words = "{item} {item:have} {attribute}."
    lacks: Words = "{item} {item:have} no {attribute}."
    is_so: Words = "{item} {item:is} {attribute}."
    is_not: Words = "{item} {item:is} not {attribute}."
    listed_as: Words = "{item} {item:is} listed as {words}."
    described_as: Words = "The description of {item} mentions {words}."
    described_in: Words = 'The description of {item} says: "{text}"'
    description: Words = 'Its description says: "{text}"'
    reduced: Words = "{item} {item:is} reduced from {before} to {now}."
    on_sale: Words = "{item} {item:is} on sale."
    discounted: Words = "{item} {item:is} {percent}% off."
    not_reduced: Words = "{item} {item:is} not reduced."
    quote: Words = "For {count} of {item}, you would pay {total}."
    together: Words = "Together they cost {total}."
    difference: Words = "The difference is {total}."
    no_sum: Words = "Sorry, I can't tell which items to add up."
    total_without: Words = "Without {item}, your total would be {total}."
    nothing_left: Words = "There is nothing else in your order."
    would_total: Words = "If you add {count} of {item}, your total will be {total}."
    facts: Words = "{item}: {facts}."
    choices: Words = "For {attribute} I have {values}."
    range: Words = "My range includes {values}."
    and_others: Words = "others"
    no_difference: Words = "I know of no difference between {item}."
    affirm: Words = "Yes."
    deny: Words = "No."
    true_of: Words = "That goes for {item}."
    in_stock: Words = "{item} {item:is} available."
    not_in_stock: Words = "Sorry, {item} {item:is} not available."
    cannot_say: Words = "Sorry, I don't have that information."
    not_answered: Words = "That leaves out {words}. Please ask about it separately."
    cannot_say_more: Words = "I have no information on the rest."

    added: Words = "You have chosen {item}."
    added_several: Words = "You have chosen {count} of {item}{each}."
    each: Words = " each"
    removed: Words = "I have removed {item} from your order."
    not_in_order: Words = "{item} {item:is} not in your order."
    none_in_order: Words = "I can't find that in your order."
    offer_removal: Words = "Shall I remove {item} from your order?"
    cannot_change: Words = "Sorry, I can't tell what you would like in its place. Your order is as it was."
    cannot_swap: Words = "Sorry, I can't tell which item of your order that should replace. Your order is as it was."
    cannot_tell_which: Words = "Sorry, I can't tell which item you mean. Your order is as it was."
    one_at_a_time: Words = "Please give me one change at a time. Your order is as it was."
    as_it_was: Words = "Your order is as it was."
    nothing_removed: Words = "I have removed nothing."
    unchanged: Words = "I have not changed {item}."
    rest_later: Words = "After that, please tell me the rest again."
    too_many: Words = "Sorry, I have only {count}. How many would you like?"
    too_many_in_all: Words = "Sorry, I have only {count}, counting those in your order. How many would you like in all?"
    too_few: Words = "Sorry, I have only {count} of {item}."
    order: Words = "Your order has {lines}."
    order_line: Words = "{count} of {item}{each}"
    total: Words = "Your total is {total}."
    no_total: Words = "I can't give a total, because a price is missing."
    empty_order: Words = "Your order is empty."
    cancelled: Words = "I have cancelled your order."

    which_one: Words = "Which would you like?"
    no_item: Words = "Which item do you mean?"
    unavailable: Words = "Sorry, that item is not available."
    handover: Words = "Sorry, I can't work out which one you mean."
    greeting: Words = "Hello! What are you looking for?"
    acknowledge: Words = "All right."
    cannot_help_more: Words = "I can't help with the rest of that."
    cannot_help: Words = "Sorry, I can't help with that. I can find items, answer questions on them and take an order."

    @field_validator("*")
    @classmethod
    def _has_only_known_placeholders(cls, text: object, info: ValidationInfo) -> object:
        default = cls.model_fields[str(info.field_name)].default
        if isinstance(text, str) and (known := sentence.parse(default)).names:
            given = sentence.parse(text)
            if not given.names <= known.names or any(given.stated[name] - known.stated[name] for name in given.names):
                raise ValueError(f"the sentence may have only the placeholders of {default!r}")
        return text
