"""What a reader of a document knows so far: its entities, their salience, the centers and the focus stack."""

from collections import OrderedDict, deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from nlg_refexp.cues import CueStack, is_acknowledgement
from nlg_refexp.resolution.pronouns.mentions import DocumentMention, Passage, is_reflexive, lemma_of
from nlg_refexp.resolution.ranking import PERSONAL, Gender, Traits, agrees, binding_allows
from nlg_refexp.schema.dialogue import GrammaticalRole

_ENTITIES_SEARCHED = 250
_MOST_CANDIDATES = 30
_MENTIONS_KEPT = 4
_CENTERING_ROLES: dict[str, GrammaticalRole] = {
    "subject": "subject",
    "indirect-object": "indirect-object",
    "object": "object",
}
_HALF_LIFE_IN_WORDS = 40


@dataclass(slots=True, eq=False)
class DocumentEntity:
    id: str
    described: DocumentMention  # its latest mention that was no pronoun
    recent: deque[DocumentMention] = field(default_factory=lambda: deque(maxlen=_MENTIONS_KEPT))
    traits: set[Traits] = field(default_factory=set)  # one for each way in which it has been described
    suggested_gender: Gender | None = None
    name: str = ""  # the head of its latest proper name
    descriptions: int = 0
    pronouns: dict[str, int] = field(default_factory=dict)  # those that we resolved to it
    contexts: set[tuple[str, str]] = field(default_factory=set)  # (predicate, relation) of each mention
    lemmas: set[str] = field(default_factory=set)
    neighbors: set[str] = field(default_factory=set)
    activation: float = 0.0  # its mentions, each fading with distance, as of the latest
    utterance: int = 0  # of its latest mention, like the next three
    paragraph: int = 0
    segment: int = 0
    speaker: str | None = None

    def fading(self, position: int) -> float:
        return float(0.5 ** ((position - self.recent[-1].position) / _HALF_LIFE_IN_WORDS))


class DocumentContext:
    """`begin` a sentence, `note` each mention in turn, then `end` it."""

    passage: Passage

    def __init__(self) -> None:
        self.referents: OrderedDict[str, DocumentEntity] = OrderedDict()  # the latest mentioned comes last
        self.cues = CueStack()
        self.open_segments = deque([0], maxlen=32)  # each goes by the sentence count at which it opened
        self.utterance = 0  # acknowledgements don't count
        self.paragraph = 0
        self.at_word: dict[int, DocumentEntity] = {}  # in this sentence, by the id of a mention's head
        # For each of he, she, it and they: its latest use, and how likely we thought each candidate.
        self.beliefs: dict[str, tuple[DocumentMention, dict[DocumentEntity | None, float]]] = {}
        self.kinds_of_noun: dict[str, set[str]] = {}  # the entity types that each noun has described
        self._realized: list[tuple[Hashable, GrammaticalRole | None]] = []
        self._mentioned: list[DocumentEntity] = []

    def begin(self, passage: Passage) -> None:
        self.passage = passage
        if passage.starts_paragraph:
            self.paragraph += 1
        self.at_word, self._realized, self._mentioned = {}, [], []

    def candidates(self, pronoun: DocumentMention) -> list[DocumentEntity]:
        """The entities that pass the hard filters, the latest mentioned first."""
        return list(islice(self._admissible(pronoun), _MOST_CANDIDATES))

    def _admissible(self, pronoun: DocumentMention) -> Iterator[DocumentEntity]:
        word = pronoun.word
        reflexive = is_reflexive(word)
        arguments = self.passage.tree.clause_mates(word, reflexive=reflexive)
        mates = [self.at_word[argument] for argument in arguments if argument in self.at_word]
        # In "a picture of it" or "all of them", the whole phrase is no antecedent.
        whole = self.at_word.get(word.head) if word.deprel == "nmod" and not reflexive else None
        for referent in islice(reversed(self.referents.values()), _ENTITIES_SEARCHED):
            for traits in referent.traits:
                if agrees(pronoun.traits, traits):
                    if referent is not whole and binding_allows(referent, mates, reflexive=reflexive):
                        yield referent
                    break

    def note(self, mention: DocumentMention, antecedent: DocumentEntity | None = None) -> None:
        """A pronoun counts for the `antecedent` that we chose."""
        referent = antecedent if mention.entity is None else self._describe(mention.entity, mention)
        role = _CENTERING_ROLES.get(mention.role)
        if referent is None:
            if not mention.is_anaphor:
                who = {"speaker": self.passage.speaker, "addressee": self.passage.addressee}.get(mention.form)
                self._realized.append((("participant", who or mention.form), role))
            return
        if mention.is_anaphor:
            referent.pronouns[mention.form] = referent.pronouns.get(mention.form, 0) + 1
        fading = referent.fading(mention.position) if referent.recent else 0.0
        referent.activation = referent.activation * fading + 1
        referent.recent.append(mention)
        referent.neighbors |= mention.neighbors
        referent.contexts.add((mention.predicate, mention.relation))
        referent.utterance, referent.paragraph = self.utterance, self.paragraph
        referent.segment, referent.speaker = self.open_segments[-1], self.passage.speaker
        self.referents.move_to_end(referent.id)
        self.at_word[mention.word.id] = referent
        self._realized.append((referent, role))
        self._mentioned.append(referent)

    def _describe(self, entity: str, mention: DocumentMention) -> DocumentEntity:
        referent = self.referents.get(entity)
        if referent is None:
            referent = self.referents[entity] = DocumentEntity(entity, mention)
        referent.described = mention
        referent.descriptions += 1
        if len(mention.traits.genders) == 1 and mention.traits.genders < PERSONAL:  # "sister" settles it
            referent.traits = {traits for traits in referent.traits if traits.genders != PERSONAL}
        if mention.traits.genders != PERSONAL or not any(traits.genders < PERSONAL for traits in referent.traits):
            referent.traits.add(mention.traits)
        referent.lemmas.add(lemma_of(mention.word))
        self.kinds_of_noun.setdefault(lemma_of(mention.word), set()).add(mention.kind)
        if mention.form == "name":
            referent.name = lemma_of(mention.word)
        referent.suggested_gender = referent.suggested_gender or mention.suggested_gender
        return referent

    def end(self) -> None:
        if not self._realized and is_acknowledgement(self.passage.text):
            return
        self.utterance += 1
        if self.cues.shift(self.passage.text, self._realized) == "push":
            self.open_segments.append(self.utterance)
        for _ in range(self.cues.closed):
            self.open_segments.pop()
        for referent in self._mentioned:
            referent.segment = self.open_segments[-1]
