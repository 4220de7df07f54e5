"""What a negotiator's phrase is for, before we look for its item."""

from dataclasses import replace

from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.forces import TAKING, Cue, cues_in, is_question
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.english.reading.stances import is_negated
from nlg_refexp.english.words import singular_word
from nlg_refexp.meaning.phrase import OwnedBy, RelativeTo
from nlg_refexp.resolution.negotiation.recalling import Recall
from nlg_refexp.resolution.referents import Finder

SPEAKERS = OwnedBy("speaker")
_NO_CUE = Cue("remark")
_LONGEST_ASSENT = 30  # words


def is_denied(found: Expression) -> bool:
    return any(limit.text == "not" or limit.is_a("denied") for limit in found.limits)


def is_plain(found: Expression) -> bool:
    """Whether it only gives values, with nothing to count along, compare with or leave out."""
    phrase = found.phrase
    is_relative = any(isinstance(each, RelativeTo) for each in phrase.constraints)
    has_more = phrase.pick or phrase.excluded or found.has_unknown_noun or found.pieces_of_each or phrase.in_lots
    return bool(found.text) and not (has_more or is_relative or is_denied(found) or found.part_of)


def _unowned(found: Expression) -> Expression:
    constraints = tuple(each for each in found.phrase.constraints if not isinstance(each, OwnedBy))
    limits = [limit for limit in found.limits if not isinstance(limit.restriction, OwnedBy)]
    return replace(found, phrase=replace(found.phrase, constraints=constraints), limits=limits)


def _names_only_a_kind(found: Expression) -> bool:
    phrase = found.phrase
    return phrase.head == "noun" and len(found.limits) == 1 and not phrase.quantity and not phrase.unread


def _length_of_assent(reading: Reading) -> int:
    """In words, if the utterance opens with a yes that stands by itself."""
    assent = wording("answers", "only_assent").match(reading.text.line(0, _LONGEST_ASSENT))
    words = assent[0].split() if assent else []
    return len(words) if words and (not words[-1].isalpha() or len(words) == len(reading.text.words)) else 0


class Framing:
    def __init__(self, state: DiscourseState, reading: Reading, finder: Finder, recall: Recall) -> None:
        self._state, self._reading, self._recall = state, reading, recall
        self._is_answer, self._price = bool(finder.attention.choices), finder.lexicon.price
        self._cues = cues_in(reading.text, reading.expressions)
        self._assent_ends = 0 if self._is_answer else _length_of_assent(reading)
        self._doubted: set[int] = set()  # where the phrases start that it asks whether to drop

    def cue(self, found: Expression) -> Cue:
        return self._cues.get(found.start, _NO_CUE) if found.end > found.start else _NO_CUE

    def is_doubted(self, found: Expression) -> bool:
        return found.start in self._doubted

    def reread(self, found: Expression) -> Expression:
        """The phrase as a negotiator means it."""
        return self._with_owner(self._with_refusal(self._with_nickname(self._without_praise(found))))

    def _without_praise(self, found: Expression) -> Expression:
        """In "I have a cheaper sofa for 200", the comparison picks nothing out."""
        if not found.is_indefinite or self.cue(found).force != "presenting":
            return found
        limits = [limit for limit in found.limits if not isinstance(limit.restriction, RelativeTo)]
        constraints = tuple(each for each in found.phrase.constraints if not isinstance(each, RelativeTo))
        return replace(found, phrase=replace(found.phrase, pick=None, constraints=constraints), limits=limits)

    def _with_nickname(self, found: Expression) -> Expression:
        """Read "the pickle", after "a pickle green sofa"."""
        if not found.has_unknown_noun or found.is_indefinite:
            return found
        words = tuple(singular_word(word) for word in " ".join(found.phrase.unread).lower().split())
        if not self._state.agreement.pacts.keys() >= set(words):
            return found
        return replace(found, has_unknown_noun=False, phrase=replace(found.phrase, unread=words, plural=None))

    def _with_refusal(self, found: Expression) -> Expression:
        """To ask about dropping an item, or to put up with its fault, is not to refuse it."""
        cue = self.cue(found)
        if cue.force == "refusing":
            return replace(found, stance="refused", move="reject")
        if not found.is_refusal:
            return found
        if is_question(cue.sentence):
            self._doubted.add(found.start)
        if self.is_doubted(found) or wording("conceding").search(cue.sentence):
            self._cues[found.start] = cue._replace(force="urging" if cue.force == "urging" else "remark")
            return replace(found, stance="mentioned", move=None)
        leaves_a_choice = self._is_answer or len(self._state.salience.salient) > 1
        return found if leaves_a_choice else replace(found, stance="refused")

    def _with_owner(self, found: Expression) -> Expression:
        """Only the speaker has "the sofa I mentioned", but "so we have the sofa" leaves its owner open."""
        text = self._reading.text
        if found.phrase.is_bare or any(word in WORDS["owners"] for word in text.words[found.start : found.end]):
            return found
        if self.cue(found).force == "recapping" and (not found.is_indefinite or self._recall.fitting(_unowned(found))):
            return replace(_unowned(found), stance="mentioned", move=None)
        if not found.is_indefinite and wording("recalling_own").match(text.line(found.end, found.end + 5)):
            found = replace(found, phrase=replace(found.phrase), limits=list(found.limits))
            found.restrict(SPEAKERS)
        return found

    def as_a_pick(self, found: Expression) -> Expression | None:
        """Values by themselves, if they pick among the items on the table: "red?", "150 it is"."""
        is_cued = self.cue(found).force in (*TAKING, "bare", "praising", "urging", "favouring")
        if found.text or not (is_cued and found.limits) or self._is_answer or is_denied(found) or found.is_refusal:
            return None
        phrase = replace(found.phrase, determiner="the", head="one")
        pick = replace(found, text=self._reading.text.line(found.start, found.end), phrase=phrase, stance="mentioned")
        return pick if is_plain(pick) and self._recall.fitting(pick) and not self._was_asked_for_items() else None

    def is_idle(self, found: Expression) -> bool:
        """As "it" is in "ok, let's do it". "The rest" says too little to act on."""
        is_specific = not found.is_indefinite or self.cue(found).force == "presenting"
        is_vague = found.text.startswith("nothing") or (is_specific and wording("vague").search(found.text))
        return found.end <= self._assent_ends or bool(is_vague) or self._is_beside_the_point(found)

    def _is_beside_the_point(self, found: Expression) -> bool:
        """As the phrases are in "my sister had a red table and hated it", and "four" in "We need four. Take mine."."""
        if (found.is_indefinite or found.phrase.is_bare) and wording("hearsay").search(self.cue(found).sentence):
            return True
        if self._reading.text.line(found.start - 2, found.end) == ", got it" or self._only_says_whose(found):
            return True
        is_required = not found.limits and wording("requirement").search(self._reading.text.word(found.start - 1))
        return bool(is_required) and any(each.start >= found.end for each in self._reading.expressions)

    def _only_says_whose(self, found: Expression) -> bool:
        """As "ours" does in "the sofa is ours"."""
        has_subject = any(each.end == found.start - 1 and each.text for each in self._reading.expressions)
        is_predicate = self._reading.text.word(found.start - 1) in ("is", "are")
        return has_subject and is_predicate and found.text in ("mine", "yours", "ours")

    def only_asks_for_things(self, found: Expression) -> bool:
        """As a sum of money by itself does, and "do you have a red rug?"."""
        if not found.is_indefinite or self._is_answer or found.part_of or found.is_refusal:
            return False
        has_no_noun = found.phrase.head == "none" and not found.phrase.quantity
        is_a_sum = has_no_noun and {limit.attributes for limit in found.limits} == {(self._price,)}
        return is_a_sum or self.cue(found).force == "seeking"

    def is_only_a_topic(self, found: Expression) -> bool:
        """As "the sofa" is in "what about the sofa?", before anyone has named one."""
        cue = self.cue(found)
        if not _names_only_a_kind(found) or found.is_refusal:
            return False
        if found.is_indefinite:
            return cue.force == "topic"
        is_general = cue.force in ("topic", "landmark") or cue.sentence.endswith("about # ?")
        return is_general and not self._recall.fitting(found)

    def heads_a_list(self, found: Expression) -> bool:
        """As "two sofas" does in "I have two sofas, a blue one and a red one"."""
        if not (found.is_indefinite and found.phrase.plural) or len([each for each in found.limits if each.text]) > 1:
            return False
        following = [each for each in self._reading.expressions if each.start >= found.end and each.text][:2]
        return len([each for each in following if each.is_indefinite and each.phrase.head == "one"]) == 2

    def _was_asked_for_items(self) -> bool:
        last, turns = self._state.agreement.last_state, self._state.turns
        is_open = last is not None and last.moves == {"question"} and last.turn == turns.turn - 1 and not last.mentioned
        return is_open or self._reading.tells_what_they_have

    def _is_priced_and_new(self, found: Expression, cue: Cue) -> bool:
        if not any(self._price in limit.attributes and not limit.follows_noun for limit in found.limits):
            return False
        is_known = self._recall.fitting(found, at_any_price=bool(found.phrase.quantity) and cue.assents)
        return not is_known or bool(wording("adding").search(cue.sentence))

    def presents(self, found: Expression) -> bool:
        """With no verb, it takes a price or our question to make an offer of a phrase: "And a blue one for $400."."""
        cue = self.cue(found)
        if not found.is_indefinite or found.text.startswith("any") or OwnedBy("listener") in found.phrase.constraints:
            return False
        if cue.force == "presenting" or found.stance == "presented":
            return not found.phrase.is_bare or self._was_asked_for_items()
        return not self._is_answer and self._presents_in_passing(found, cue)

    def _presents_in_passing(self, found: Expression, cue: Cue) -> bool:
        if cue.force in ("bare", "topic") and not is_question(cue.sentence):
            return (found.phrase.head != "none" and self._was_asked_for_items()) or self._is_priced_and_new(found, cue)
        is_plain_statement = cue.force in ("remark", "landmark") and not (
            is_question(cue.sentence) or is_negated(cue.sentence)
        )
        is_own = is_plain_statement and len(found.limits) > 1 and not wording("wishing").search(cue.sentence)
        if found.lacks_determiner and cue.listed > 1 and wording("reckoning").search(self._reading.opening):
            return False  # "table and chairs is 400"
        return bool(is_own or wording("own_purchase").search(cue.sentence)) and self._is_priced_and_new(found, cue)

    def asks_for_more(self, found: Expression) -> bool:
        words = self._reading.text.words[found.start : found.end]
        return self.cue(found).force in TAKING and ("more" in words or "another" in words)

    def _means_particular_ones(self, found: Expression) -> bool:
        """As "chairs" does in "red table and chairs", and in "chairs bought" once some are proposed."""
        cue, agreement = self.cue(found), self._state.agreement
        if cue.force == "undertaking":
            return set_of(self._recall.fitting(found)).overlaps(agreement.backed | agreement.committed)
        return cue.listed > 1 and cue.force in ("bare", "remark", "recapping")

    def may_recall(self, found: Expression) -> bool:
        """An indefinite phrase may be an item that has come up, unless it asks for any such thing."""
        if self._is_answer or found.phrase.determiner == "another":
            return False
        if not found.is_indefinite:
            return True
        if found.text.startswith(("any", "some")) or found.phrase.is_bare:
            return False
        if found.lacks_determiner:
            return not (_names_only_a_kind(found) and found.phrase.plural) or self._means_particular_ones(found)
        return not _names_only_a_kind(found) and (self.cue(found).force != "asking" or len(found.limits) > 2)
