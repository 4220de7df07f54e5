"""Sentences with gaps for items: "I have {item}", "{item} is in stock", "{item} {item:cost} {item.price}"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from nlg_refexp.english import words
from nlg_refexp.english.tokens import tokenize
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.errors import RefexpError

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)(?:\.([^{}:]+)|:([^\W\d_][\w'’]*))?\}|[{}]")
_NEXT_WORD = re.compile(r"\s+(?:(?:also|still|only|now|just|really)\s+)?([^\W\d_]+(?:['’]t)?)")
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s|\n)[\s\"“(*_-]*\Z")
_OWNING = re.compile(
    r"\b(i|we|you)(?: (?:also|still|only|now|just|do))?"
    rf" ?(?:{'|'.join(ENGLISH['possession_verbs'])})(?: (?:also|only|just))?\s+\Z",
    re.IGNORECASE,
)
_PRESENTING = re.compile(r"\b(?:t?here|this|that)(?: is| are| was| were|['’]s)\s+\Z", re.IGNORECASE)
_BOUNDARIES = frozenset([*".!?,;:—-", *ENGLISH["clause_openers"]])
_OPENING_MARK = re.compile(r"[(\"“*]\s*\Z")
_COSTING = re.compile(r"\b(?:costs?|pay|owe|charges?)(?: only| just)?\s+\Z", re.IGNORECASE)
_EACH = re.compile(r"\s+(?:each|apiece|a piece|per)\b", re.IGNORECASE)
_LIST_MARK = re.compile(r",? (?:and|or) |, ")
_POSSESSOR = re.compile(r"['’]s\b")
_LOOKBACK = 200  # characters


class Gap(NamedTuple):
    """Where an item's phrase goes, and what the words round it imply."""

    name: str
    is_subject: bool = False
    is_possessor: bool = False  # "{item}'s legs"
    owner: str | None = None  # "i", "we" or "you", where the sentence says who has it
    allows_pronoun: bool = True


class Piece(NamedTuple):
    kind: Literal["text", "phrase", "value", "verb"]
    text: str  # the words, the attribute or the verb
    name: str = ""
    gap: int = -1  # the phrase that it is, or that it agrees with
    starts_sentence: bool = False
    is_existential: bool = False  # the verb of "there is", which agrees with the first phrase of a list
    follows_cost: bool = False  # the value in "costs {item.price}", which can't be "free"
    precedes_each: bool = False  # the value in "{item.price} each"


@dataclass(frozen=True)
class Template:
    pieces: tuple[Piece, ...]
    gaps: tuple[Gap, ...]
    stated: Mapping[str, frozenset[str]]  # the attributes that the sentence states of each item
    names: frozenset[str]
    own_words: str  # its tokens, between spaces
    states_values: bool
    says_whose: bool  # with a word such as "mine"


def _split(template: str) -> list[Piece]:
    pieces = [Piece("text", "")]
    position = 0
    for match in _PLACEHOLDER.finditer(template):
        name, attribute, verb = match.groups()
        if match[0] in ("{", "}"):
            raise RefexpError(
                f"a stray {match[0]!r} in {template!r:.100}; write {{item}}, {{item.attribute}} or "
                "{item:verb}, and double a brace that is only text"
            )
        literal = template[position : match.start()] + ("" if name else match[0][0])
        pieces[-1] = Piece("text", pieces[-1].text + literal)
        if name:
            kind: Literal["value", "verb", "phrase"] = "value" if attribute else "verb" if verb else "phrase"
            pieces += [Piece(kind, attribute or verb or "", name), Piece("text", "")]
        position = match.end()
    pieces[-1] = Piece("text", pieces[-1].text + template[position:])
    return pieces


def _inverted_verb(tokens: list[str]) -> bool:
    """Whether the words before a gap end as "Is", "How much does" or "Here is" do."""
    if not tokens or not (words.is_listed_verb(tokens[-1]) or tokens[-1] in ENGLISH["modals"]):
        return False
    if tokens[-1] not in ENGLISH["modals"] and tokens[-1].removesuffix("n't") not in ENGLISH["auxiliaries"]:
        return False
    clause = []
    for token in reversed(tokens[:-1]):
        if token in _BOUNDARIES and token != "that":
            break
        clause.append(token)
    opens_question = all(token in ENGLISH["question_words"] for token in clause) or (
        len(clause) <= 3 and clause[-1] in ("how", "what", "which") and clause[0] not in ("i", "we", "you", "they")
    )
    return opens_question or clause in (["here"], ["there"])


def _bars_pronoun(tokens: list[str]) -> bool:
    """Whether "it" can't follow these words, as in "pick up it", "show you it" and "How about it?"."""
    before_last, last = ["", "", *tokens][-2:]
    if last == "you":
        return before_last in ENGLISH["giving_verbs"]
    if last == "about":
        return before_last in ("how", "what")
    return last in ENGLISH["not_before_pronouns"] and before_last not in ENGLISH["taking_at"]


def _is_label(following: str, *, opens_clause: bool) -> bool:
    """Whether a phrase with these words after it has no verb, or is described further: "Agreed, {item}."."""
    if re.match(r"\s*(?::|\(|,? (?:which|who)\b)", following):
        return True
    word = _NEXT_WORD.match(following)
    return opens_clause and (word is None or word[1].lower() in (*ENGLISH["prepositions"], "it", "then", "please"))


class _Parser:
    """Goes through a template's parts, and works out what the words round each gap imply."""

    def __init__(self, template: str) -> None:
        self._parts = _split(template)
        self.pieces: list[Piece] = []
        self.gaps: list[Gap] = []
        self._before = ""  # the text so far, with an "x" for each phrase and value
        for index, part in enumerate(self._parts):
            piece = part._replace(starts_sentence=bool(_SENTENCE_START.search(self._before)))
            if piece.kind == "phrase":
                self._add_phrase(piece._replace(gap=len(self.gaps)), index)
            elif piece.kind == "value":
                precedes_each = bool(_EACH.match(self._parts[index + 1].text))
                self._add(piece._replace(follows_cost=bool(_COSTING.search(self._before)), precedes_each=precedes_each))
            else:
                self._add(piece)

    def _add(self, piece: Piece) -> None:
        self.pieces.append(piece)
        self._before = (self._before + (piece.text if piece.kind in ("text", "verb") else "x"))[-_LOOKBACK:]

    def _opens_clause(self, last: str) -> bool:
        if last == "and":  # it joins clauses, unless a gap stands right before it
            return not (self.gaps and self.pieces[-1].text.strip() == "and")
        return not last or last in _BOUNDARIES

    def _agree_verb_before(self, phrase: Piece) -> None:
        text = self.pieces[-1].text
        if verb := re.search(r"([\w'’]+)(\s+)\Z", text):
            self.pieces[-1] = Piece("text", text[: verb.start()])
            is_existential = tokenize(text)[-2:-1] == ["there"] and verb[1].lower() in ("is", "are", "was", "were")
            agreeing = Piece("verb", verb[1], phrase.name, phrase.gap, is_existential=is_existential)
            self.pieces += [agreeing, Piece("text", verb[2])]

    def _agree_verb_after(self, phrase: Piece, index: int) -> None:
        following = self._parts[index + 1].text
        verb = _NEXT_WORD.match(following)
        if verb and words.is_listed_verb(verb[1]):
            self._add(Piece("text", following[: verb.start(1)]))
            self._add(Piece("verb", verb[1], phrase.name, phrase.gap))
            self._parts[index + 1] = Piece("text", following[verb.end() :])

    def _owner(self, following: str) -> str | None:
        """Who the sentence says has the item. In "I have {a} and {b}" it says so of both."""
        if owning := _OWNING.search(self._before.replace("’", "'")):
            return owning[1].lower()
        word = _NEXT_WORD.match(following)
        has_own_verb = word is not None and (words.is_listed_verb(word[1]) or word[1] in ENGLISH["modals"])
        is_listed = (
            len(self.pieces) > 1 and self.pieces[-2].kind == "phrase" and _LIST_MARK.fullmatch(self.pieces[-1].text)
        )
        return self.gaps[-1].owner if is_listed and not has_own_verb else None

    def _allows_pronoun(self, tokens: list[str], following: str, *, opens_clause: bool, follows_verb: bool) -> bool:
        last = tokens[-1] if tokens else ""
        continues_list = last == "or" or (last == "and" and not opens_clause)
        if continues_list or _PRESENTING.search(self._before):
            return False
        if follows_verb or _POSSESSOR.match(following):
            return True
        return not (_bars_pronoun(tokens) or _is_label(following, opens_clause=opens_clause))

    def _following(self, index: int) -> str:
        """The words after a gap, with "is" standing in for an `{item:verb}`."""
        text, *later = self._parts[index + 1 : index + 3]
        return f"{text.text}is" if later and later[0].kind == "verb" and not text.text.strip() else text.text

    def _add_phrase(self, phrase: Piece, index: int) -> None:
        following, is_last = self._following(index), index + 2 == len(self._parts)
        tokens = tokenize(self._before)
        opens_clause = self._opens_clause("" if not tokens or _OPENING_MARK.search(self._before) else tokens[-1])
        possessor = _POSSESSOR.match(following)
        starts_list = not is_last and _LIST_MARK.fullmatch(following) is not None
        follows_verb = not possessor and _inverted_verb(tokens)
        precedes_verb = bool(_NEXT_WORD.match(following)) or not (following.strip() or is_last)
        allows_pronoun = self._allows_pronoun(tokens, following, opens_clause=opens_clause, follows_verb=follows_verb)
        gap = Gap(
            phrase.name,
            is_subject=follows_verb or (opens_clause and precedes_verb),
            is_possessor=bool(possessor),
            owner=self._owner(following),
            allows_pronoun=allows_pronoun and not starts_list,
        )
        if follows_verb and not starts_list:
            self._agree_verb_before(phrase)
        self.gaps.append(gap)
        self._add(phrase)
        if possessor:
            self._parts[index + 1] = Piece("text", following[possessor.end() :])
        elif opens_clause:
            self._agree_verb_after(phrase, index)


@lru_cache(maxsize=1024)
def parse(template: str) -> Template:
    parsed = _Parser(template)
    pieces = tuple(parsed.pieces)
    names = frozenset(piece.name for piece in pieces if piece.name)
    stated = {n: frozenset(p.text for p in pieces if p.kind == "value" and p.name == n) for n in names}
    own_words = tokenize(" ".join(piece.text for piece in pieces if piece.kind == "text"))
    spaced = f" {' '.join(own_words)} " if own_words else ""
    says_whose = not {"mine", "yours", "ours"}.isdisjoint(own_words)
    return Template(pieces, tuple(parsed.gaps), stated, names, spaced, any(stated.values()), says_whose)


def possessive_of(phrase: str) -> str:
    own = {"it": "its", "they": "their", "them": "their"}.get(phrase)
    return own or phrase + ("'" if phrase.endswith("s") else "'s")
