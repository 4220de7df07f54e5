"""Sentences with gaps for items: "I have {item}", "{item} is in stock", "{item} {item:cost} {item.price}"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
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


@dataclass(frozen=True)
class Template:
    pieces: tuple[Piece, ...]
    gaps: tuple[Gap, ...]
    stated: Mapping[str, frozenset[str]]  # the attributes that the sentence states of each item
    names: frozenset[str]
    own_words: str  # its tokens, between spaces
    is_sentence: bool = True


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


class _Parser:
    """Goes through a template's parts, and works out what the words round each gap imply."""

    def __init__(self, template: str) -> None:
        self._parts = _split(template)
        self.pieces: list[Piece] = []
        self.gaps: list[Gap] = []
        self._before = ""  # the text so far, with an "x" for each placeholder
        for index, part in enumerate(self._parts):
            piece = part._replace(starts_sentence=bool(_SENTENCE_START.search(self._before)))
            if piece.kind == "phrase":
                self._add_phrase(piece._replace(gap=len(self.gaps)), index)
            else:
                self._add(piece)

    def _add(self, piece: Piece) -> None:
        self.pieces.append(piece)
        self._before = (self._before + (piece.text if piece.kind == "text" else "x"))[-_LOOKBACK:]

    def _opens_clause(self, last: str) -> bool:
        if last == "and":  # it joins clauses, unless a gap stands right before it
            return not (self.gaps and self.pieces[-1].text.strip() == "and")
        return not last or last in _BOUNDARIES

    def _agree_verb_before(self, phrase: Piece) -> None:
        text = self.pieces[-1].text
        if verb := re.search(r"([\w'’]+)(\s+)\Z", text):
            self.pieces[-1] = Piece("text", text[: verb.start()])
            self.pieces += [Piece("verb", verb[1], phrase.name, phrase.gap), Piece("text", verb[2])]

    def _agree_verb_after(self, phrase: Piece, index: int) -> None:
        following = self._parts[index + 1].text
        verb = _NEXT_WORD.match(following)
        if verb and words.is_listed_verb(verb[1]):
            self._add(Piece("text", following[: verb.start(1)]))
            self._add(Piece("verb", verb[1], phrase.name, phrase.gap))
            self._parts[index + 1] = Piece("text", following[verb.end() :])

    def _add_phrase(self, phrase: Piece, index: int) -> None:
        following, is_last = self._parts[index + 1].text, index + 2 == len(self._parts)
        tokens = tokenize(self._before)
        last = "" if not tokens or _OPENING_MARK.search(self._before) else tokens[-1]
        opens_clause = self._opens_clause(last)
        possessor = re.match(r"['’]s\b", following)
        starts_list = not is_last and re.fullmatch(r",? (?:and|or) |, ", following) is not None
        continues_list = last == "or" or (last == "and" and not opens_clause)
        follows_verb = not possessor and _inverted_verb(tokens)
        precedes_verb = bool(_NEXT_WORD.match(following)) or not (following.strip() or is_last)
        owning = _OWNING.search(self._before.replace("’", "'"))
        gap = Gap(
            phrase.name,
            is_subject=follows_verb or (opens_clause and precedes_verb),
            is_possessor=bool(possessor),
            owner=owning[1].lower() if owning else None,
            allows_pronoun=not (starts_list or continues_list or _PRESENTING.search(self._before)),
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
    return Template(pieces, tuple(parsed.gaps), stated, names, f" {' '.join(own_words)} " if own_words else "")


PHRASE = replace(parse("{item}"), is_sentence=False)


def possessive_of(phrase: str) -> str:
    own = {"it": "its", "they": "their", "them": "their"}.get(phrase)
    return own or phrase + ("'" if phrase.endswith("s") else "'s")
