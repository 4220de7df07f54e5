"""Sentences with gaps for items: "I have {item}", "{item} is in stock", "{item} {item:cost} {item.price}"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from nlg_refexp.english import words
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.errors import RefexpError

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)(?:\.([^{}:]+)|:([^\W\d_][\w'’]*))?\}|[{}]")
_NEXT_WORD = re.compile(r"\s+(?:(?:also|still|only|now|just|really)\s+)?([^\W\d_]+(?:['’]t)?)")
_WORD_OR_STOP = re.compile(r"[^\W_]+(?:['’]t)?|['’]\w+|[^\w\s]")
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s|\n)[\s\"“(*_-]*\Z")
_OWNING = re.compile(
    r"\b(i|we|you)(?: (?:also|still|only|now|just|do))?"
    rf" ?(?:{'|'.join(ENGLISH['possession_verbs'])})(?: (?:also|only|just))?\s+\Z",
    re.IGNORECASE,
)
_PRESENTING = re.compile(r"\b(?:t?here|this|that)(?: is| are| was| were|['’]s)\s+\Z", re.IGNORECASE)
_BOUNDARIES = frozenset([*'.!?,;:—("“*-', *ENGLISH["clause_openers"]])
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
    own_words: str  # in lower case, between spaces
    has_digits: bool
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


@lru_cache(maxsize=1024)
def parse(template: str) -> Template:
    parts = _split(template)
    pieces: list[Piece] = []
    gaps: list[Gap] = []
    before = ""
    for index, piece in enumerate(parts):
        starts_sentence = bool(_SENTENCE_START.search(before))
        if piece.kind != "phrase":
            pieces.append(piece._replace(starts_sentence=starts_sentence))
            before = (before + (piece.text if piece.kind == "text" else "x"))[-_LOOKBACK:]
            continue
        following, number = parts[index + 1].text, len(gaps)
        tokens = _WORD_OR_STOP.findall(before.lower().replace("’", "'"))
        possessor = re.match(r"['’]s\b", following)
        conjoined = re.fullmatch(r",? (?:and|or) |, ", following) and index + 2 < len(parts)
        opens_clause = not tokens or tokens[-1] in _BOUNDARIES
        if tokens[-1:] == ["and"]:  # it joins clauses, unless a gap stands right before it
            opens_clause = not (gaps and pieces[-1].text.strip() == "and")
        next_word = _NEXT_WORD.match(following)
        is_subject = opens_clause and bool(next_word or (not following.strip() and index + 2 < len(parts)))
        if possessor:
            parts[index + 1] = Piece("text", following[possessor.end() :])
        elif _inverted_verb(tokens):
            is_subject = True
            verb = re.search(r"([\w'’]+)(\s+)\Z", pieces[-1].text)
            if verb and not conjoined:
                pieces[-1] = Piece("text", pieces[-1].text[: verb.start()])
                pieces += [Piece("verb", verb[1], piece.name, number), Piece("text", verb[2])]
        owning = _OWNING.search(before.replace("’", "'"))
        gaps.append(
            Gap(
                piece.name,
                is_subject,
                bool(possessor),
                owning[1].lower() if owning else None,
                not conjoined
                and not _PRESENTING.search(before)
                and tokens[-1:] not in (["and"], ["or"])[opens_clause:],
            )
        )
        pieces.append(Piece("phrase", "", piece.name, number, starts_sentence))
        before = (before + "x")[-_LOOKBACK:]
        if opens_clause and not possessor and next_word and words.is_listed_verb(next_word[1]):
            pieces += [
                Piece("text", following[: next_word.start(1)]),
                Piece("verb", next_word[1], piece.name, number),
            ]
            parts[index + 1] = Piece("text", following[next_word.end() :])
            before += " x"
    names = frozenset(piece.name for piece in pieces if piece.name)
    stated = {n: frozenset(p.text for p in pieces if p.kind == "value" and p.name == n) for n in names}
    own_words = " ".join(re.findall(r"[^\s,.;:!?]+(?:[.,:]\d+)*", " ".join(p.text for p in pieces if p.kind == "text")))
    return Template(
        tuple(pieces), tuple(gaps), stated, names, f" {own_words.lower()} ", bool(re.search(r"\d", own_words))
    )


PHRASE = replace(parse("{item}"), is_sentence=False)


def possessive_of(phrase: str) -> str:
    own = {"it": "its", "they": "their", "them": "their"}.get(phrase)
    return own or phrase + ("'" if phrase.endswith("s") else "'s")
