"""A document's mentions as the pronoun resolver may see them: syntax, and nothing that gives an answer away.

A personal pronoun is found from its own word, and its `Entity=` annotation is dropped here. Of any other
mention's annotation, only the id and the entity type are kept.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice
from typing import Any, NamedTuple

from nlg_refexp.corpus.conllu import Document, Span, Word
from nlg_refexp.resolution.pronouns.syntax import Tree
from nlg_refexp.resolution.ranking import ANY_GENDER, NONPERSONAL, PERSONAL, Gender, GrammaticalNumber, Traits
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

_DATA: dict[str, Any] = read_document(LANGUAGE / "pronouns.yaml")
_PRONOUNS: dict[str, str] = {form: kind for kind, forms in _DATA.pop("pronouns").items() for form in forms}
WORDS: dict[str, frozenset[str]] = {name: frozenset(words) for name, words in _DATA.items()}
_PARTICIPANTS = {form: who for who in ("speaker", "addressee", "speaker_group") for form in WORDS[who]}
_FEMININE_ENDINGS = tuple(WORDS["feminine_endings"])

_PRONOUN_TRAITS = {
    "he": Traits("singular", 3, frozenset({"masculine"})),
    "she": Traits("singular", 3, frozenset({"feminine"})),
    "it": Traits("singular", 3, NONPERSONAL),
    "they": Traits("plural"),
}
_ROLES = {
    "nsubj": "subject",
    "csubj": "subject",
    "expl": "subject",
    "obj": "object",
    "iobj": "indirect-object",
    "obl": "oblique",
    "nmod": "modifier",
    "nmod:poss": "possessor",
    "compound": "compound",
    "root": "predicate",
    "ccomp": "predicate",
    "xcomp": "predicate",
    "advcl": "predicate",
    "acl": "predicate",
    "parataxis": "predicate",
    "dislocated": "dislocated",
    "vocative": "vocative",
}
UNTYPED = "untyped"
_IMPERSONAL_KINDS = frozenset({"abstract", "event", "object", "organization", "plant", "substance", "time"})
# One person, institution or country can be "they".
_NEVER_THEY = _IMPERSONAL_KINDS - {"organization"} | {"animal"}
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})


@dataclass(slots=True, eq=False)
class DocumentMention:
    sentence: int
    word: Word  # its head
    position: int  # of the head, in words from the start of the document
    last: int  # the id of its last word
    form: str  # he, she, it, they; speaker, addressee, speaker_group; or name, definite, clause, ...
    role: str
    governor: int  # the id of the word whose argument it is
    predicate: str  # that word's lemma
    relation: str  # how it hangs on that word: its role, or its preposition
    ancestors: tuple[Word, ...]
    traits: Traits
    entity: str | None = None  # None for every personal pronoun
    kind: str = UNTYPED  # the entity type
    number: str = "singular"  # as marked, before allowing for collectives
    suggested_gender: Gender | None = None
    neighbors: frozenset[str] = frozenset()  # content words next to it in the tree
    nesting: int = 0  # how many mentions it is inside

    @property
    def place(self) -> tuple[int, int]:
        return self.sentence, self.word.id

    @property
    def is_anaphor(self) -> bool:
        return self.form in _PRONOUN_TRAITS


class Passage(NamedTuple):
    """A sentence, with its mentions in the order of their heads."""

    id: str
    text: str
    speaker: str | None
    addressee: str | None
    starts_paragraph: bool
    tree: Tree
    mentions: list[DocumentMention]


def lemma_of(word: Word) -> str:
    return (word.form if word.lemma == "_" else word.lemma).lower()


def is_reflexive(word: Word) -> bool:
    return word.form.lower() in WORDS["reflexives"]


def _personal_form(word: Word) -> str | None:
    if word.upos not in ("PRON", "DET", "_"):
        return None
    for spelling in ((word.misc.get("CorrectForm") or word.form).lower(), word.lemma.lower()):
        if found := _PRONOUNS.get(spelling) or _PARTICIPANTS.get(spelling):
            return found
    if word.feats.get("PronType") == "Prs" and word.feats.get("Person") == "3":  # "one", "s/he"
        return "they" if word.feats.get("Number") == "Plur" else "it" if word.feats.get("Gender") == "Neut" else "he"
    return None


def _form_by_determiner(determiners: list[Word]) -> str | None:
    for word in determiners:
        if word.deprel == "nmod:poss":
            return "possessed"
        if word.feats.get("PronType") == "Dem":
            return "demonstrative"
        if word.feats.get("Definite") == "Def":
            return "definite"
    return "indefinite" if determiners else None


def _form(head: Word, span: Span, tree: Tree) -> str:
    lemma = lemma_of(head)
    determiners = [word for word in tree.children(head.id, "det", "nmod:poss") if word.id in span.words]
    lemmas = {lemma, *map(lemma_of, determiners)}
    if head.upos in ("VERB", "AUX") or any(word.id in span.words for word in tree.children(head.id, "cop")):
        return "clause"
    if not lemmas.isdisjoint(WORDS["negatives"]):
        return "negative"
    if not lemmas.isdisjoint(WORDS["interrogatives"]):
        return "interrogative"
    if head.upos == "PROPN":
        return "name"
    if head.feats.get("PronType") == "Dem":
        return "that" if head.upos != "ADV" else "there"
    return _form_by_determiner(determiners) or ("bare" if head.upos == "NOUN" else "indefinite")


def _number(head: Word, span: Span, form: str, tree: Tree) -> str:
    """Only "singular" and "plural" can rule a pronoun out."""
    if form == "clause":
        return "singular"
    if any(word.id in span.words for word in tree.children(head.id, "conj")):
        return "coordinated"
    if head.feats.get("Number") in ("Plur", "Ptan") or head.xpos in ("NNS", "NNPS"):
        return "plural-name" if form == "name" else "plural"
    if lemma_of(head) in WORDS["quantities"] or head.upos not in ("NOUN", "PROPN", "PRON"):
        return "unmarked"
    return "collective" if lemma_of(head) in WORDS["collectives"] else "singular"


def _guessed_kind(form: str, lemma: str, known: list[Gender]) -> str:
    """The entity type, for a corpus that gives none."""
    if form == "clause":
        return "event"
    if known or any(lemma in WORDS[name] for name in ("persons", "masculine_names", "feminine_names")):
        return "person"
    return f"{UNTYPED}-name" if form == "name" else UNTYPED


def _traits(kind: str, marked_number: str, known: list[Gender]) -> Traits:
    """What a pronoun has to agree with. `known` are the genders that a noun or a title settles."""
    number: GrammaticalNumber | None = None
    if marked_number == "plural":
        number = "plural"
    elif marked_number == "singular" and (known or kind in _NEVER_THEY):
        number = "singular"
    if kind == "person":
        return Traits(number, 3, frozenset(known) or PERSONAL)
    return Traits(number, 3, NONPERSONAL if kind in _IMPERSONAL_KINDS else ANY_GENDER)


def _gender_of_name(name: str) -> Gender | None:
    if name in WORDS["masculine_names"]:
        return "masculine"
    if name in WORDS["feminine_names"] or name.endswith(_FEMININE_ENDINGS):
        return "feminine"
    return None


def _describe(mention: DocumentMention, span: Span, tree: Tree) -> None:
    """Fill in what a mention that is no pronoun says of its entity."""
    head, lemma = mention.word, lemma_of(mention.word)
    titles = {lemma, *map(lemma_of, tree.children(head.id, "nmod:desc"))}
    known: list[Gender] = [gender for gender in sorted(PERSONAL) if not titles.isdisjoint(WORDS[gender])]
    mention.kind = span.fields.get("etype") or span.fields.get("entity") or _guessed_kind(mention.form, lemma, known)
    mention.entity, mention.last = span.entity, span.words[-1]
    mention.number = _number(head, span, mention.form, tree)
    mention.traits = _traits(mention.kind, mention.number, known)
    if known:
        mention.suggested_gender = known[0]
    elif mention.form == "name":
        mention.suggested_gender = _gender_of_name(lemma)


def _mention(index: int, offset: int, head: Word, form: str, tree: Tree) -> DocumentMention:
    ancestors = tuple(islice(tree.ancestors(head), 12))
    # A conjunct or an apposition has the role of the word that it is attached to.
    argument = next((word for word in (head, *ancestors) if word.deprel not in ("conj", "appos")), head)
    if tree.children(head.id, "cop"):
        role, argument = "predicate", head
    else:
        role = _ROLES.get(argument.deprel) or _ROLES.get(argument.deprel.partition(":")[0], "other")
    relation = "object" if argument.deprel == "nsubj:pass" else role
    if role in ("oblique", "modifier"):
        relation = next(map(lemma_of, tree.children(argument.id, "case")), role)
    predicate = lemma_of(tree.words[argument.head - 1]) if argument.head else ""
    traits = _PRONOUN_TRAITS.get(form) or Traits(person=2 if form == "addressee" else 1)
    return DocumentMention(
        index, head, offset + head.id, head.id, form, role, argument.head, predicate, relation, ancestors, traits
    )


def _mentions(index: int, offset: int, tree: Tree, spans: list[Span]) -> list[DocumentMention]:
    pronouns = {word.id: form for word in tree.words if (form := _personal_form(word))}
    mentions = [_mention(index, offset, tree.words[at - 1], form, tree) for at, form in pronouns.items()]
    depth_changes = [0] * (len(tree.words) + 2)
    for span in spans:
        head = tree.head_of(span)
        if head.id not in pronouns:
            mention = _mention(index, offset, head, _form(head, span, tree), tree)
            _describe(mention, span, tree)
            mentions.append(mention)
            if mention.form != "clause":
                depth_changes[span.words[0]] += 1
                depth_changes[span.words[-1] + 1] -= 1
    depths = list(accumulate(depth_changes))
    for mention in mentions:
        near = [*mention.ancestors[:1], *tree.children(mention.governor, ""), *tree.children(mention.word.id, "")]
        mention.neighbors = frozenset(lemma_of(word) for word in near if word.upos in _CONTENT)
        mention.nesting = depths[mention.word.id]
        if mention.entity is not None and mention.form != "clause":
            mention.nesting -= 1  # its own span was counted
    mentions.sort(key=lambda mention: (mention.word.id, mention.last))
    return mentions


def read_passages(document: Document) -> Iterator[Passage]:
    spans: defaultdict[int, list[Span]] = defaultdict(list)
    for span in document.mentions:
        if span.words:
            spans[span.sentence].append(span)
    offset = 0
    for index, sentence in enumerate(document.sentences):
        tree, metadata = Tree(sentence), sentence.metadata
        yield Passage(
            sentence.id,
            metadata.get("text") or " ".join(word.form for word in sentence.words),
            metadata.get("speaker"),
            metadata.get("addressee"),
            "newpar" in metadata or "newpar id" in metadata,
            tree,
            _mentions(index, offset, tree, spans[index]),
        )
        offset += len(sentence.words)
