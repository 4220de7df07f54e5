"""Reading an utterance: its phrases, the speaker's stance to each, and the plain moves that it makes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from nlg_refexp.english.reading.bargaining.shorthand import apply_negotiators_rules
from nlg_refexp.english.reading.clauses import SENTENCE_FRAMES, clauses_of
from nlg_refexp.english.reading.data import FRAMES, pattern
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.footing import Footing, settle
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.english.reading.phrases import PhraseFinder
from nlg_refexp.english.reading.prompts import read_prompt
from nlg_refexp.english.reading.requests import Gatherer
from nlg_refexp.english.reading.rules import apply_rules
from nlg_refexp.english.reading.rules.scene import Gloss, Scene
from nlg_refexp.english.reading.scanning import Scanner
from nlg_refexp.english.reading.stances import extend_orders, withdraw_corrected
from nlg_refexp.english.reading.terms import Limit
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.meaning.phrase import Extreme, Ordinal, Phrase, RelativeTo
from nlg_refexp.schema.domain import Move

_MOVES = [(tuple(entry["moves"]), pattern(entry["pattern"])) for entry in FRAMES["moves"]]
_ANSWERS = {name: pattern(text) for name, text in FRAMES["answers"].items()}
_BY_NUMBER = pattern(r"([1-9][0-9]?)( \.| please)?")  # a choice among those that we listed
_MOST_WORDS = 2_000  # of an utterance; what lies beyond is unread
_LONGEST_OPENING = 200  # words
_LONGEST_ANSWER = 12  # words
_LONGEST_FRAGMENT = 5


@dataclass(slots=True)
class Reading:
    text: TypedText
    expressions: list[Expression]
    sentences: int
    waived: tuple[str, ...] = ()  # attributes that the speaker doesn't care about
    topics: tuple[str, ...] = ()  # attributes that they name without a value, as in "what color is it?"
    decider: Extreme | None = None  # "whichever is cheaper"
    prompt: str = ""  # what the other speaker has just said
    may_decide: bool = True
    opening: str = field(init=False)  # as much of the utterance as a pattern for the whole of it looks at
    _prompt_text: TypedText | None = None

    def __post_init__(self) -> None:
        self.opening = self.text.line(0, _LONGEST_OPENING)

    def settle(self, footing: Footing) -> None:
        """Give each phrase its final stance."""
        self.may_decide = footing.party != "seller"
        is_question = footing.waiting is not None and self.is_question
        for found in self.expressions:
            settle(found, footing, is_question=is_question)

    @property
    def prompt_text(self) -> TypedText:
        if self._prompt_text is None:
            self._prompt_text = TypedText(self.prompt)
        return self._prompt_text

    @property
    def places_read(self) -> set[int]:
        """Those of the words that gave a constraint."""
        limits = (limit for found in self.expressions for limit in found.limits)
        return {place for limit in limits for place in range(limit.start, limit.end)}

    @property
    def corrects(self) -> bool:
        return bool(SENTENCE_FRAMES["amending"].search(self.opening))

    @property
    def tells_what_they_have(self) -> bool:
        """Whether it answers a question such as "What have you got?"."""
        return bool(SENTENCE_FRAMES["asking_what_they_have"].search(self.prompt_text.line()))

    @property
    def is_closing(self) -> bool:
        return bool(_ANSWERS["closing"].fullmatch(self.text.line(0, 30)))

    @property
    def answer(self) -> Literal["yes", "no"] | None:
        """If the utterance says no more than that."""
        if len(self.text.words) > _LONGEST_ANSWER:
            return None
        line = self.text.line()
        return "no" if _ANSWERS["no"].match(line) else "yes" if _ANSWERS["yes"].match(line) else None

    @property
    def is_short(self) -> bool:
        return len(self.text.words) <= _LONGEST_FRAGMENT

    @property
    def is_question(self) -> bool:
        return bool(SENTENCE_FRAMES["question"].search(self.text.line()))

    @property
    def opens_with_yes(self) -> bool:
        return bool(_ANSWERS["opens_with_yes"].match(self.text.line(0, 3)))

    @property
    def is_about_several(self) -> bool:
        return bool(SENTENCE_FRAMES["about_several"].search(self.text.line()))

    @property
    def compares(self) -> bool:
        """Whether it asks for something by comparison with an item: "anything cheaper?"."""
        return any(isinstance(each, RelativeTo) for found in self.expressions for each in found.phrase.constraints)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The utterance's own. Where its phrases differ, each keeps the one that it makes."""
        if not self.may_decide:
            return ("question",) if self.is_question else ()
        made = {found.move for found in self.expressions}
        if "commit" in made:
            return ("commit",)
        if "offer" in made:
            return ("directive", "offer")
        return ("reject",) if made == {"reject"} else self._moves_of_wording()

    def _moves_of_wording(self) -> tuple[Move, ...]:
        if not self.expressions and (answer := self.answer):
            return ("commit",) if answer == "yes" else ("reject",)
        line = self.opening
        is_about_items = any(found.move or not found.phrase.is_bare for found in self.expressions)
        for moves, words in _MOVES:
            if not (is_about_items and moves[0] in ("commit", "reject")) and words.search(line):
                return moves
        return ()


def _one_by_one(found: Expression) -> list[Expression]:
    """Make two phrases of "the black and grey coats"."""
    joint = next((limit for limit in found.limits if limit.conjuncts), None)
    if (
        joint is None
        or (found.is_indefinite and not found.is_fragment and found.stance != "presented")
        or found.phrase.pick
    ):
        return [found]
    if found.phrase.head != "none" and found.phrase.plural is False:
        return [found]
    parts = []
    for conjunct in joint.conjuncts:
        phrase = replace(found.phrase, plural=None, quantity=None, determiner="a" if found.is_indefinite else "the")
        part = replace(found, phrase=phrase)
        part.set_limits([conjunct if limit is joint else limit for limit in found.limits])
        parts.append(part)
    return parts


class Reader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def read(
        self, typed: str, prompt: str = "", *, choices: int = 0, glosses: Mapping[str, Gloss] | None = None
    ) -> Reading:
        """`prompt` is what the other speaker has just said, and `choices` how many items they asked to choose among."""
        text = TypedText(typed)
        if len(text.words) > _MOST_WORDS:
            phrase = Phrase(unread=(text.quote(0, 5) + " ...",))
            return Reading(text, [Expression(0, 5, "", phrase=phrase, has_unknown_noun=True)], 1)
        if choices and (number := _BY_NUMBER.fullmatch(text.line(0, 3))) and int(number[1]) <= choices:
            phrase = Phrase(pick=Ordinal(int(number[1]) - 1), head="none")
            return Reading(text, [Expression(0, 1, "", phrase=phrase, stance="chosen")], 1)
        scene = Scene(
            text,
            Scanner(text, self.lexicon).terms(),
            self.lexicon,
            partial(read_prompt, prompt, self.lexicon),
            glosses or {},
        )
        if "owner" in self.lexicon.domain.by_role:
            apply_negotiators_rules(scene)
        else:
            apply_rules(scene)
        PhraseFinder(scene).mark_all()
        clauses, gatherer = clauses_of(text, scene.terms), Gatherer(scene)
        for clause in clauses:
            gatherer.take(clause)
        expressions = sorted([*gatherer.expressions, *gatherer.stand_ins], key=lambda found: found.start)
        extend_orders(expressions, text)
        withdraw_corrected(expressions, text)
        if prompt and not expressions:
            expressions = self._yes_to_a_flag(scene)
        expressions = [part for found in expressions for part in _one_by_one(found)]
        topics = tuple(name for name in gatherer.topics if name not in gatherer.waived)
        sentences = clauses[-1].sentence.number + 1 if clauses else 0
        return Reading(text, expressions, sentences, tuple(gatherer.waived), topics, gatherer.decider, prompt)

    def _yes_to_a_flag(self, scene: Scene) -> list[Expression]:
        """Read "yes" after "Do you need parking?"."""
        domain = self.lexicon.domain
        if "flag" not in domain.by_role or not _ANSWERS["opens_with_yes"].match(scene.text.line(0, 3)):
            return []
        asked = scene.prompt().attributes
        if len(asked) != 1 or domain.attributes[asked[0]].role != "flag":
            return []
        found = Expression(0, 1, "", phrase=Phrase(determiner="a", head="none"), stance="wanted")
        found.add(Limit(0, 1, "yes", restriction=Is(asked[0], True)))
        return [found]
