"""What a speaker's words do with each phrase: propose it, undertake to buy it, present it, or only talk of it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from nlg_refexp.english.reading.bargaining.words import entry, wording
from nlg_refexp.english.reading.clauses import SENTENCE_FRAMES
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.stances import is_negated
from nlg_refexp.english.reading.text import TypedText

Force = Literal[
    "refusing",  # "forget the sofa"
    "topic",  # "let's start with the sofa"
    "suggesting",  # "how about the sofa?"
    "undertaking",  # "I'll buy the sofa"
    "proposing",  # "let's get the sofa"
    "directing",  # "buy the sofa"
    "taking",  # any other words before "buy the sofa"
    "recapping",  # "so we have the sofa"
    "presenting",  # "I have a sofa"
    "seeking",  # "do you have a sofa?"
    "landmark",  # "it goes with the sofa"
    "praising",  # "the sofa is fine"
    "favouring",  # "I like the sofa"
    "urging",  # "the sofa would leave us $50"
    "bare",  # "the sofa, then"
    "asking",  # "is the sofa red?"
    "supposing",  # "we needn't buy the sofa"
    "remark",
]
TAKING: tuple[Force, ...] = ("suggesting", "undertaking", "proposing", "directing", "taking")

_PHRASE = "#"
_STOPS = frozenset(".!?;…")
_CONTEXT = 40  # words on either side of a phrase
_OPENING_A_CLAUSE = frozenset({"i", "we", "lets"})


class Cue(NamedTuple):
    force: Force
    assents: bool = False  # a yes leads up to it
    is_yardstick: bool = False
    sentence: str = ""  # with "#" for each phrase
    is_sure: bool = True  # whether we know all the words that bear on the force
    listed: int = 1  # how many phrases share the cue
    follows_landmark: bool = False  # as "it" does in "that matches the sofa, so buy it"


def sentences_in(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Where each starts and ends, with its closing marks."""
    start = 0
    for place, word in enumerate(words):
        if place + 1 == len(words) or (word in _STOPS and words[place + 1] not in _STOPS):
            yield start, place + 1
            start = place + 1


def is_question(sentence: str) -> bool:
    """An order such as "do the sofa" is none, and neither is a sentence that only ends in "ok?"."""
    line = wording("tag").sub("", sentence)
    return "?" in line or bool(wording("unmarked_question").match(line) and not line.endswith((".", "!")))


def _stands_for_an_item(found: Expression, text: TypedText) -> bool:
    """A value by itself may: "red it is"."""
    is_one_word = found.end == found.start + 1 and any(limit.text.isalpha() for limit in found.limits)
    is_one_word = is_one_word or text.line(found.end, found.end + 2) == "it is"
    return found.text != "nothing" and not found.part_of and bool(found.text or is_one_word)


def _masked(text: TypedText, phrases: Sequence[Expression]) -> tuple[list[str], dict[int, Expression]]:
    words, at, done = list[str](), dict[int, Expression](), 0
    for found in phrases:
        if found.start >= done:
            words += text.words[done : found.start]
            at[len(words)] = found
            words.append(_PHRASE)
            done = found.end
    return words + text.words[done:], at


def _clause_before(words: Sequence[str]) -> str:
    start = 0
    for place, word in enumerate(words):
        following = words[place + 1] if place + 1 < len(words) else _PHRASE
        is_polite = word == "if" and words[place - 1] in ("alright", "ok", "mind", "what")
        if (word in entry("clause_ends") and not is_polite) or (
            word == "and" and following != _PHRASE and _PHRASE in words[start:place]
        ):
            start = place + 1
        elif word in _OPENING_A_CLAUSE and _PHRASE in words[start:place]:
            start = start if words[place - 1] in entry("embedding") else place
    return " ".join(words[start:])


def _clause_after(words: Sequence[str]) -> str:
    ends = (place for place, word in enumerate(words) if word in _STOPS or word in entry("clause_ends"))
    return ":" if words[:1] in ([":"], ["-"]) else " ".join(words[: next(ends, len(words))])


def _goes_on(words: list[str], group: list[int], place: int) -> bool:
    """Whether the phrase at `place` is one more of a list."""
    between = " ".join(words[group[-1] + 1 : place])
    if between in (":", "-", "") or not wording("listing").fullmatch(between):
        return False
    has_own_verb = wording("predicate").match(" ".join(words[place + 1 : place + 3]))
    return not has_own_verb or (between != "," and not wording("opening").sub("", _clause_before(words[: group[0]])))


def _lists(words: list[str], places: list[int]) -> list[list[int]]:
    """The phrases of one sentence, grouped where they share the words round them."""
    groups: list[list[int]] = []
    for place in places:
        if groups and _goes_on(words, groups[-1], place):
            groups[-1].append(place)
        else:
            groups.append([place])
    return groups


def _worded_force(before: str, after: str) -> Force:
    lead = wording("opening").sub("", before)
    if after in ("first", "next") and not lead.endswith(("get", "buy", "take")):
        return "topic"
    for force in entry("before"):
        words = wording("before", force)
        if words.search(lead) or (force in ("undertaking", "suggesting") and lead != before and words.search(before)):
            return force  # type: ignore[no-any-return]
    fitting = (force for force in entry("after") if wording("after", force).match(after))
    found: Force = next(fitting, "remark")
    lead = "" if wording("costing").fullmatch(lead) else lead
    return "remark" if lead and found in ("bare", "topic", "undertaking") else found


def _is_understood(force: Force, after: str) -> bool:
    """Whether we know the rest of the clause to leave a taking or a praise standing."""
    if force == "praising" and (praise := wording("after", force).match(after)):
        after = after[praise.end() :].strip()
    elif force not in TAKING or wording("after", "undertaking").match(after):
        return True
    return bool(wording("harmless").match(after.lstrip(":")))


def _in_a_question(force: Force, before: str, sentence: str) -> Force:
    is_order = force in ("directing", "proposing") and not before.startswith("do")
    is_check = (force in TAKING and wording("checking").search(sentence)) or (
        force == "taking" and "we" in before.split()
    )
    return "suggesting" if force == "suggesting" or is_order or is_check else "bare" if force == "bare" else "asking"


def _has_a_condition(sentence: str) -> bool:
    return bool(SENTENCE_FRAMES["condition"].search(wording("polite").sub("", sentence)))


def _force(worded: Force, before: str, sentence: str) -> Force:
    """Nothing is taken under a negation, a condition or a doubt."""
    force, asks = worded, is_question(sentence)
    if force == "refusing" and is_negated(wording("before", force).sub("", wording("opening").sub("", before))):
        return "supposing"  # "I can't do without the rug"
    is_unreal = is_negated(wording("opening").sub("", before)) or wording("doubting").search(before)
    if force in ("presenting", "landmark", "topic", "seeking", "recapping"):
        return "supposing" if force == "presenting" and is_unreal else force
    if is_unreal and force != "refusing":
        force = "supposing"
    elif _has_a_condition(sentence) and force not in ("refusing", "favouring"):
        force = "suggesting" if force in TAKING else "supposing"
    if asks:
        return _in_a_question(force, before, sentence)
    return "suggesting" if force in TAKING and wording("hedging").search(before) else force


def _assents(words: Sequence[str]) -> bool:
    """Whether the words before a phrase open with a yes, and don't go back on it."""
    line = " ".join(words)
    return bool(wording("answers", "assent").match(line)) and not wording("reservation").search(line)


def _by_phrase(force: Force, first: Expression, text: TypedText) -> Force:
    """Read "got the rug", which tells of a purchase, and "keep your rug", which turns it down."""
    verb = text.word(first.start - 1)
    if force == "presenting" and verb == "got" and "have" not in text.line(first.start - 3, first.start):
        return "undertaking" if text.word(first.start) in ("the", "it", "them", "those", "both") else force
    return "supposing" if force == "directing" and verb == "keep" and first.text.startswith("your") else force


def _in_context(force: Force, earlier: Sequence[str], later: Sequence[str]) -> Force:
    """`earlier` holds the words of the sentence up to the last phrase of a list, and `later` all that follow it."""
    if force in (*TAKING, "bare", "praising") and _PHRASE not in later and wording("undoing").search(" ".join(later)):
        return "supposing"
    if "or" in earlier and force != "presenting":
        return "suggesting" if force in TAKING and "or" not in earlier[1:] else "asking"
    is_an_exception = "but" in earlier and is_negated(" ".join(earlier))  # "I have no extras but the rug"
    return "supposing" if force == "bare" and is_an_exception else force


def _stops_short(before: str, found: Expression, sentence: str) -> bool:
    """Of proposing, as a condition does, and "we need four" and "we can afford the rug"."""
    is_requirement = wording("requirement").search(before) and (before.endswith("afford") or not found.limits)
    return bool(is_requirement) or _has_a_condition(sentence)


def cues_in(text: TypedText, expressions: Sequence[Expression]) -> dict[int, Cue]:
    """For each phrase, by the word that it starts at."""
    words, at = _masked(text, [found for found in expressions if _stands_for_an_item(found, text)])
    cues: dict[int, Cue] = {}
    for start, end in sentences_in(words):
        own, sentence = words[start:end], " ".join(words[start : min(end, start + 4 * _CONTEXT)])
        for group in _lists(own, [place - start for place in at if start <= place < end]):
            earlier, later = own[max(group[0] - _CONTEXT, 0) : group[0]], own[group[-1] + 1 :][:_CONTEXT]
            before = _clause_before(earlier)
            after = _clause_after(later)
            worded = _worded_force(before, after)
            force = _by_phrase(_force(worded, before, sentence), at[start + group[0]], text)
            following = start + group[-1] + 1
            force = _in_context(force, own[: group[-1]], words[following : following + _CONTEXT])
            opening = words[: min(start + group[0], _CONTEXT)]
            assents = _assents(earlier) or (opening != earlier and _assents(opening))
            is_sure = worded != "taking" and _is_understood(force, after)
            is_sure = is_sure and not _stops_short(before, at[start + group[0]], sentence)
            cue = Cue(force, assents, bool(wording("yardstick").search(before)), sentence, is_sure, len(group))
            cue = cue._replace(follows_landmark=bool(cues) and cues[max(cues)].force == "landmark")
            for found in (at[start + place] for place in group):
                cues[found.start] = cue._replace(force="refusing") if text.word(found.start) == "no" else cue
    return cues
