"""What binding and the syntactic preferences need of a Universal Dependencies tree."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from nlg_refexp.corpus.conllu import ParsedSentence, Span, Word

_REACH = 64  # words, dependents or ancestors looked at, so that no sentence costs more than its length


class Tree:
    """A sentence's dependencies, looked up from the head down."""

    def __init__(self, sentence: ParsedSentence) -> None:
        self.words = sentence.words
        self._children: defaultdict[int, list[Word]] = defaultdict(list)
        for word in self.words:
            if len(siblings := self._children[word.head]) < _REACH:
                siblings.append(word)

    def children(self, head: int, *relations: str) -> list[Word]:
        return [word for word in self._children.get(head, ()) if word.deprel.startswith(relations)]

    def ancestors(self, word: Word) -> Iterator[Word]:
        while word.head:
            word = self.words[word.head - 1]
            yield word

    def head_of(self, span: Span) -> Word:
        words = [self.words[index - 1] for index in span.words[:_REACH]]
        ids = span.words if isinstance(span.words, range) else set(span.words)
        tops = [word for word in words if word.head not in ids] or words
        return next((word for word in tops if word.upos not in ("PUNCT", "ADP", "DET", "ADV", "CCONJ")), tops[0])

    def subject_of(self, verb: Word) -> int:
        """Its own subject, or the one that it shares with the verb above it; 0 for none."""
        for word in (verb, *islice(self.ancestors(verb), 4)):
            if subjects := self.children(word.id, "nsubj"):
                relative = subjects[0].feats.get("PronType") == "Rel"
                return word.head if relative else subjects[0].id
            if word.deprel.startswith("acl"):
                return word.head
            if word.deprel == "xcomp" and (objects := self.children(word.head, "obj", "iobj")):
                return objects[0].id
            if word.deprel not in ("xcomp", "conj", "advcl"):
                break
        return 0

    def clause_mates(self, word: Word, *, reflexive: bool) -> list[int]:
        """The other core arguments of this word's verb."""
        if not word.head or not (word.deprel in ("obj", "iobj") or (reflexive and word.deprel == "obl")):
            return []
        others = [other.id for other in self.children(word.head, "obj", "iobj") if other is not word]
        return [self.subject_of(self.words[word.head - 1]), *others]
