"""Random catalogues, and things that a user might say about them, each with its known meaning.

Nothing here comes from the library or its language data, so that a gap in the reader is not a gap in its test.
"""

import operator
from dataclasses import dataclass, field, replace
from random import Random


@dataclass(frozen=True)
class Trade:
    noun: str
    column: str
    values: tuple[str, ...]
    sign: str
    money_words: tuple[str, ...]
    prices: range
    # Words that would pick out some goods of this trade, and that its catalogue says nothing of.
    unknown_adjectives: tuple[str, ...]
    unknown_parts: tuple[str, ...]


COLORS = ("red", "blue", "green", "black", "white", "yellow")
TRADES = (
    Trade("sofa", "color", COLORS, "$", ("dollars", "bucks"), range(200, 1000, 50),
          ("reclining", "tufted", "modular", "inflatable"), ("armrests", "cushions", "castors")),
    Trade("jacket", "material", ("leather", "denim", "wool", "cotton", "nylon"), "£", ("pounds",), range(40, 300, 20),
          ("quilted", "hooded", "reversible", "striped"), ("pockets", "sequins", "epaulettes")),
    Trade("laptop", "brand", ("Dell", "Lenovo", "Asus", "Acer", "Toshiba"), "$", ("dollars",), range(400, 2400, 100),
          ("refurbished", "rugged", "fanless", "convertible"), ("speakers", "stickers", "accessories")),
    Trade("bicycle", "color", COLORS, "€", ("euros",), range(150, 950, 50),
          ("folding", "electric", "recumbent", "vintage"), ("mudguards", "panniers", "suspension")),
    Trade("cake", "flavor", ("chocolate", "lemon", "vanilla", "carrot", "mango"), "$", ("dollars",), range(20, 90, 10),
          ("frosted", "kosher", "layered", "eggless"), ("sprinkles", "candles", "marzipan")),
    Trade("table", "material", ("oak", "pine", "glass", "marble", "steel"), "€", ("euros",), range(100, 900, 50),
          ("oval", "extendable", "antique", "varnished"), ("drawers", "wheels", "carvings")),
)  # fmt: skip

CHOICES = (
    "{}", "{} please", "I'll take {}", "I want {}", "give me {}", "let's go with {}", "can I have {}?",
    "I'd like to order {}", "{} sounds good", "I think I'll get {}", "put me down for {}",
)  # fmt: skip
QUESTIONS = ("how much is {}?", "tell me more about {}", "is {} still available?", "what does {} cost?")
REFUSALS = (
    "I don't want {}", "not {}", "I won't be buying {}", "please don't send {}", "forget {}", "I don't like {}",
    "no thanks to {}", "I'd never buy {}",
)  # fmt: skip
CORRECTIONS = (
    "{wrong}. no, {right}", "{wrong}, sorry, I mean {right}", "I'll take {wrong}. no wait, {right}",
    "{right}, not {wrong}", "{right} instead of {wrong}", "{right} rather than {wrong}",
    "{wrong}... actually, make that {right}",
)  # fmt: skip
CONDITIONS = (
    "I'd take {} if it were cheaper", "if you delivered it, I would buy {}", "I might get {} if the price drops",
)  # fmt: skip
EXCLUSIONS = ("anything but {}", "any of them except {}", "whichever, apart from {}", "anything other than {}")
REQUESTS = ("I'm looking for {}", "do you have {}?", "I need {}", "show me {}", "have you got {}?", "I want {}")
NEGATIONS = (
    "{phrase} that isn't {value}", "{phrase}, but not {value}", "{phrase}, anything but {value}",
    "{phrase} that is not {value}", "{phrase}, just no {value}",
)  # fmt: skip
BOUNDS = {
    "<": ("under {}", "for less than {}", "below {}", "cheaper than {}"),
    "<=": ("for {} or less", "for at most {}", "for no more than {}", "up to {}", "not over {}"),
    ">": ("over {}", "for more than {}", "above {}"),
    ">=": ("for at least {}", "for {} or more", "for no less than {}"),
}
OPENINGS = ("thanks, ", "ok, ", "hmm, ", "great, thank you. ", "sorry for the wait. ", "right then, ")
CLOSINGS = (
    ", thanks", ". Thank you so much", ", because my sister is visiting", ". It's a birthday present",
    ". I've been saving up for ages", ". I'll collect on Friday", ". Book the delivery for March 4",
)  # fmt: skip
ORDINALS = ("first", "second", "third", "fourth")
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "!=": operator.ne}

SMALL_NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def in_words(number):
    if number < 20:
        return SMALL_NUMBERS[number]
    if number < 100:
        head, joint, rest = TENS[number // 10 - 2], "-", number % 10
    elif number < 1000:
        head, joint, rest = f"{in_words(number // 100)} hundred", " and ", number % 100
    else:
        head, joint, rest = f"{in_words(number // 1000)} thousand", " ", number % 1000
    return head + joint + in_words(rest) if rest else head


@dataclass(frozen=True)
class Scene:
    """Items of one trade, no two alike in value or price, of which `offered` were named in that order."""

    trade: Trade
    values: dict[str, str]
    prices: dict[str, int]
    offered: list[str]

    def rows(self):
        trade = self.trade
        return {
            item: {"type": trade.noun, trade.column: value, "price": f"{trade.sign}{self.prices[item]}"}
            for item, value in self.values.items()
        }

    def by_price(self):
        return sorted(self.offered, key=self.prices.get)

    def meets(self, item, limits):
        facts = {"price": self.prices[item], self.trade.column: self.values[item]}
        return all(COMPARISONS[op](facts[column], value) for column, op, value in limits)


@dataclass(frozen=True)
class Case:
    scene: Scene = field(repr=False)
    text: str
    meant: frozenset[str] = frozenset()  # empty if there is nothing to act on
    unknown: str | None = None
    limits: tuple[tuple[str, str, object], ...] = ()


def random_scene(rng):
    trade = rng.choice(TRADES)
    offers = rng.randint(2, 4)
    ids = [f"item{number}" for number in range(rng.randint(offers, 5))]
    values = dict(zip(ids, rng.sample(trade.values, len(ids)), strict=True))
    prices = dict(zip(ids, rng.sample(trade.prices, len(ids)), strict=True))
    return Scene(trade, values, prices, rng.sample(ids, offers))


def money(rng, trade, amount):
    word = rng.choice(trade.money_words)
    return rng.choice((f"{trade.sign}{amount}", f"{amount} {word}", f"{in_words(amount)} {word}"))


def head(rng, scene):
    return rng.choice((scene.trade.noun, "one"))


def with_article(words):
    return f"an {words}" if words[0].lower() in "aeiou" else f"a {words}"


def by_value(rng, scene, item):
    return f"the {scene.values[item]} {head(rng, scene)}"


def by_amount(rng, scene, item):
    price = scene.prices[item]
    if rng.random() < 0.5:
        return f"the {scene.trade.sign}{price} {head(rng, scene)}"
    return f"the {head(rng, scene)} for {money(rng, scene.trade, price)}"


def by_position(rng, scene, item):
    place = "last" if item == scene.offered[-1] and rng.random() < 0.5 else ORDINALS[scene.offered.index(item)]
    return f"the {place} {head(rng, scene)}"


def naming(rng, scene, item):
    return rng.choice((by_value, by_value, by_amount, by_position))(rng, scene, item)


def choosing(rng, scene, phrase, *items):
    return Case(scene, rng.choice(CHOICES).format(phrase), frozenset(items))


def choice(rng, scene):
    item = rng.choice(scene.offered)
    return choosing(rng, scene, naming(rng, scene, item), item)


def question(rng, scene):
    item = rng.choice(scene.offered)
    return Case(scene, rng.choice(QUESTIONS).format(naming(rng, scene, item)), frozenset([item]))


def pair(rng, scene):
    items = rng.sample(scene.offered, 2)
    return choosing(rng, scene, " and ".join(by_value(rng, scene, item) for item in items), *items)


def superlative(rng, scene):
    end, words = rng.choice(((0, ("cheapest", "least expensive")), (-1, ("most expensive", "priciest", "dearest"))))
    return choosing(rng, scene, f"the {rng.choice(words)} {head(rng, scene)}", scene.by_price()[end])


def superlative_with_exclusion(rng, scene):
    excluded = rng.choice(scene.offered)
    cheapest = next(item for item in scene.by_price() if item != excluded)
    rest = rng.choice((f"except {by_value(rng, scene, excluded)}", f"that isn't {scene.values[excluded]}"))
    return choosing(rng, scene, f"the cheapest {head(rng, scene)} {rest}", cheapest)


def bounded_choice(rng, scene):
    """A bound that only the cheapest, or only the dearest, of the offers meets."""
    op, ranked = rng.choice(list(BOUNDS)), scene.by_price()
    item, neighbour = ranked[:2] if op.startswith("<") else (ranked[-1], ranked[-2])
    amount = scene.prices[item if op.endswith("=") else neighbour]
    bound = rng.choice(BOUNDS[op]).format(money(rng, scene.trade, amount))
    return choosing(rng, scene, f"the {head(rng, scene)} {bound}", item)


def impossible_bound(rng, scene):
    bound = rng.choice(BOUNDS["<"]).format(money(rng, scene.trade, min(scene.prices.values())))
    return choosing(rng, scene, f"the {head(rng, scene)} {bound}")


def negated_choice(rng, scene):
    item, *others = rng.sample(scene.offered, len(scene.offered))
    values = " or ".join(scene.values[other] for other in others)
    return choosing(rng, scene, f"the {head(rng, scene)} that {rng.choice(('is not', 'isn’t'))} {values}", item)


def exclusion(rng, scene):
    """With more than one offer left, the user has not chosen."""
    excluded, *left = rng.sample(scene.offered, len(scene.offered))
    text = rng.choice(EXCLUSIONS).format(by_value(rng, scene, excluded))
    return Case(scene, text, frozenset(left if len(left) == 1 else ()))


def left_by(wording, scene, refused):
    """A bare "not the red one" is an exclusion: it means the other, if just one is left."""
    left = frozenset(scene.offered) - frozenset(refused)
    return left if wording.startswith("not ") and len(left) == 1 else frozenset()


def refusal(rng, scene):
    wording, refused = rng.choice(REFUSALS), rng.choice(scene.offered)
    return Case(scene, wording.format(naming(rng, scene, refused)), left_by(wording, scene, [refused]))


def double_refusal(rng, scene):
    refused = rng.sample(scene.offered, 2)
    phrases = [by_value(rng, scene, item) for item in refused]
    wording = rng.choice(("neither {} nor {}", "I don't want {} or {}", "not {} and not {}"))
    return Case(scene, wording.format(*phrases), left_by(wording, scene, refused))


def refusal_and_choice(rng, scene):
    refused, item = rng.sample(scene.offered, 2)
    clauses = [
        rng.choice(REFUSALS).format(by_value(rng, scene, refused)),
        rng.choice(("I'll take {}", "give me {}", "I want {}")).format(naming(rng, scene, item)),
    ]
    rng.shuffle(clauses)
    return Case(scene, rng.choice((", ", ". ")).join(clauses), frozenset([item]))


def correction(rng, scene):
    wrong, right = rng.sample(scene.offered, 2)
    text = rng.choice(CORRECTIONS).format(wrong=by_value(rng, scene, wrong), right=by_value(rng, scene, right))
    return Case(scene, text, frozenset([right]))


def condition(rng, scene):
    item = rng.choice(scene.offered)
    return Case(scene, rng.choice(CONDITIONS).format(by_value(rng, scene, item)), frozenset([item]))


def unknown_word(rng, scene):
    """A phrase that would name an item, but for one word that the catalogue can't vouch for."""
    trade, noun = scene.trade, head(rng, scene)
    known = rng.choice((scene.values[rng.choice(scene.offered)], "cheapest", "first"))
    if rng.random() < 0.5:
        word = rng.choice(trade.unknown_adjectives)
        shapes = (f"the {word} {noun}", f"the {known} {word} {noun}", f"the {known} {noun} that is {word}")
    else:
        word = rng.choice(trade.unknown_parts)
        shapes = tuple(f"the {known} {noun} {link} {word}" for link in ("with", "with the", "without", "that has"))
    return Case(scene, rng.choice(CHOICES + QUESTIONS).format(rng.choice(shapes)), unknown=word)


def request(rng, scene):
    """A search, with a bound or a range on the price, a value ruled out, or both."""
    trade, phrase, limits = scene.trade, with_article(scene.trade.noun), []
    low, high = sorted(rng.sample(list(scene.prices.values()), 2))
    shape = rng.choice(("bound", "range", "negation", "bound and negation"))
    if "bound" in shape:
        op, amount = rng.choice(list(BOUNDS)), rng.choice((low, high))
        phrase += " " + rng.choice(BOUNDS[op]).format(money(rng, trade, amount))
        limits.append(("price", op, amount))
    if shape == "range":
        ends = money(rng, trade, low), money(rng, trade, high)
        phrase += rng.choice((" between {} and {}", " from {} to {}")).format(*ends)
        limits += [("price", ">=", low), ("price", "<=", high)]
    if "negation" in shape:
        value = rng.choice(list(scene.values.values()))
        phrase = rng.choice(NEGATIONS).format(phrase=phrase, value=value)
        limits.append((trade.column, "!=", value))
    return Case(scene, rng.choice(REQUESTS).format(phrase), limits=tuple(limits))


REFERENCES = (
    choice, question, pair, superlative, superlative_with_exclusion, bounded_choice, impossible_bound, negated_choice,
    exclusion, refusal, double_refusal, refusal_and_choice, correction, condition,
)  # fmt: skip


def with_chatter(rng, text):
    if rng.random() < 0.3:
        text = rng.choice(OPENINGS) + text
    if rng.random() < 0.3 and not text.endswith("?"):
        text += rng.choice(CLOSINGS)
    return text.lower() if rng.random() < 0.3 else text


def random_case(seed, kinds):
    rng = Random(seed)
    case = rng.choice(kinds)(rng, random_scene(rng))
    return replace(case, text=with_chatter(rng, case.text))
