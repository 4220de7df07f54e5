"""The evidence for each candidate antecedent of a pronoun, preference by preference."""

from collections.abc import Iterator
from math import log1p

from nlg_refexp.resolution.pronouns.context import DocumentContext, DocumentEntity
from nlg_refexp.resolution.pronouns.mentions import WORDS, DocumentMention, lemma_of

PREFERENCES = (
    "recency",
    "role",
    "repetition",
    "parallelism",
    "verb",
    "selection",
    "stack",
    "centering",
    "syntax",
    "form",
    "agreement",
)
_Evidence = dict[str, float]
_PREDICATE_CLASSES = ("saying", "thinking", "happening", "seeming", "handling", "performing")
_CLAUSE_LINKS = frozenset({"ccomp", "advcl", "conj", "xcomp", "parataxis", "acl", "acl:relcl", "csubj"})
_GENDERS = {"he": "masculine", "she": "feminine"}


class Anaphor:
    """A pronoun in its context. What does not depend on the candidate is worked out once."""

    def __init__(self, pronoun: DocumentMention, context: DocumentContext) -> None:
        self.pronoun, self.context = pronoun, context
        self.tree = tree = context.passage.tree
        self.kind = "he" if pronoun.form == "she" else pronoun.form  # the two share their weights
        self.role = pronoun.role if pronoun.role in ("subject", "object", "possessor") else "other"
        self.mode = "spoken" if context.passage.speaker else "written"
        self.participants = f"{context.passage.speaker or ''} {context.passage.addressee or ''}"[:200].lower()
        self.governor = tree.words[pronoun.governor - 1] if pronoun.governor else None
        self.frame = self._frame()
        self.path = {word.id for word in pronoun.ancestors}
        self.commanding = dict(reversed(list(self._commanding_subjects())))
        self.explains = any(
            lemma_of(mark) in WORDS["explanations"]
            for word in pronoun.ancestors[:2]
            for mark in tree.children(word.id, "mark")
        )

    def _frame(self) -> str:
        """What the pronoun's own clause asks of it."""
        pronoun, governor = self.pronoun, self.governor
        if governor is None or self.role == "possessor":
            return self.role
        if self.role == "other":
            return "located" if pronoun.relation in WORDS["locations"] else "other"
        if self.role == "subject" and self.tree.children(governor.id, "cop"):
            return "is-adjective" if governor.upos == "ADJ" else "is-noun" if governor.upos == "NOUN" else "is-other"
        group = next((name for name in _PREDICATE_CLASSES if pronoun.predicate in WORDS[name]), "verb")
        return f"{pronoun.relation}-of-{group}"

    def _commanding_subjects(self) -> Iterator[tuple[DocumentEntity, str]]:
        """The subjects of the clauses that the pronoun is in, nearest first, with the link up to each."""
        below, link = self.pronoun.word, "own"
        for word in self.pronoun.ancestors:
            if below.deprel in _CLAUSE_LINKS and (below.upos != "NOUN" or self.tree.children(below.id, "cop")):
                link = below.deprel.partition(":")[0]
            if referent := self.context.at_word.get(self.tree.subject_of(word)):
                yield referent, link
            below = word

    def evidence(self, candidates: list[DocumentEntity]) -> dict[DocumentEntity | None, _Evidence]:
        """`candidates` go from the latest mentioned back. None stands for having no antecedent."""
        found: dict[DocumentEntity | None, _Evidence] = {}
        rivals_passed, subject_passed = 0.0, False
        for referent in candidates:
            evidence = found[referent] = {}
            described = referent.described
            self._recency(evidence, referent, rivals_passed)
            if described.form != "clause" or referent.recent[-1].is_anaphor:
                self._role(evidence, referent)
                self._parallelism(evidence, referent)
            self._repetition(evidence, referent)
            self._verb(evidence, referent)
            self._selection(evidence, referent)
            self._focus(evidence, referent)
            self._syntax(evidence, referent)
            self._form(evidence, referent)
            self._agreement(evidence, referent)
            is_weak = (self.kind == "they" and described.number == "singular") or described.role == "compound"
            rivals_passed += 0.2 if is_weak else 1
            if not (subject_passed or is_weak) and "role:subject" in evidence:
                evidence[f"role:{self.kind}+nearest-subject"] = 1
                subject_passed = True
        found[None] = self._no_antecedent()
        self._chain(found)
        return found

    def _recency(self, evidence: _Evidence, referent: DocumentEntity, rivals_passed: float) -> None:
        context, kind, last = self.context, self.kind, referent.recent[-1]
        distance = context.utterance - referent.utterance
        status = "pronoun" if last.is_anaphor else "old" if referent.descriptions > 1 else "new"
        evidence[f"recency:{kind}+log-rank"] = log1p(rivals_passed)
        evidence[f"recency:{kind}+log-sentences"] = evidence[f"recency:{self.mode}+log-sentences"] = log1p(distance)
        evidence[f"recency:{status}+log-words"] = log1p((self.pronoun.position - last.position) / 10)
        evidence[f"recency:{kind}+{status}+sentences-{min(distance, 3)}"] = 1
        if referent.paragraph != context.paragraph:
            evidence[f"recency:{self.mode}+earlier-paragraph"] = 1
        if referent.speaker != context.passage.speaker:
            evidence["recency:other-speaker"] = 1

    def _role(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        last = referent.recent[-1]
        where = "here" if last.sentence == self.pronoun.sentence else "before"
        for mention in referent.recent:
            if mention.sentence != last.sentence:
                continue
            if mention.is_anaphor:  # we may have resolved it wrongly, so its role is weighed apart
                evidence[f"role:{mention.role}-pronoun"] = 1
                continue
            evidence[f"role:{mention.role}"] = 1
            if mention.role == "subject" and len(mention.ancestors) == 1:
                evidence[f"role:main-subject+{where}"] = 1
        if last.is_anaphor:
            return
        if last.nesting:
            evidence[f"role:nested+{where}"] = 1
        if last.word.deprel in ("conj", "appos", "reparandum"):
            evidence[f"role:{last.word.deprel}"] = 1
        evidence[f"role:log-depth+{where}"] = log1p(len(last.ancestors))

    def _repetition(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        kind, form = self.kind, self.pronoun.form
        evidence[f"repetition:{kind}+activation"] = log1p(referent.activation * referent.fading(self.pronoun.position))
        if referent.descriptions == 1:
            evidence["repetition:described-once"] = 1
        if form in referent.pronouns:
            evidence[f"repetition:{kind}+log-same-pronoun"] = log1p(referent.pronouns[form])

    def _chain(self, found: dict[DocumentEntity | None, _Evidence]) -> None:
        """A pronoun tends to mean what it meant last time. Keeping our doubt about that lets a chain recover."""
        if self.pronoun.form not in self.context.beliefs:
            return
        previous, beliefs = self.context.beliefs[self.pronoun.form]
        words = self.pronoun.position - previous.position
        gap = "adjacent" if words < 5 else "close" if words < 15 else "near" if words < 40 else "far"
        for referent, evidence in found.items():
            if belief := beliefs.get(referent):
                evidence[f"repetition:{self.kind}+as-last-time"] = evidence[f"repetition:as-last-time+{gap}"] = belief
                if previous.role == self.pronoun.role:
                    evidence[f"parallelism:{self.role}+as-last-time"] = belief

    def _parallelism(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        pronoun, last = self.pronoun, referent.recent[-1]
        if last.role == pronoun.role:
            evidence[f"parallelism:{self.role}-pronoun" if last.is_anaphor else f"parallelism:{self.role}"] = 1
        for mention in referent.recent:
            if mention.predicate == pronoun.predicate and mention.relation == pronoun.relation:
                evidence[f"parallelism:{self.role}+same-predicate"] = 1

    def _verb(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        if self.context.utterance - referent.utterance > 1:
            return
        last = referent.recent[-1]
        if last.role in ("subject", "object") and last.predicate in WORDS[f"{last.role}_causes"]:
            evidence["verb:implicit-cause"] = 1
            if self.explains:
                evidence["verb:implicit-cause+explained"] = 1
        if last.predicate in WORDS["transfers"] and last.relation in ("indirect-object", "to"):
            evidence["verb:receiver"] = 1
        if last.role == "subject" and last.predicate in WORDS["saying"]:
            evidence["verb:sayer+says-again" if self.frame == "subject-of-saying" else "verb:sayer"] = 1

    def _selection(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        pronoun, described = self.pronoun, referent.described
        evidence[f"selection:{self.kind}+{described.kind}"] = 1
        if self.kind != "he":
            sort = "clause" if described.form == "clause" else described.kind
            evidence[f"selection:{self.kind}+{self.frame}+{sort}"] = 1
        if (pronoun.predicate, pronoun.relation) in referent.contexts:
            evidence[f"selection:{self.role}+seen-with-predicate"] = 1
        if shared := len(pronoun.neighbors & referent.neighbors):
            evidence["selection:log-shared-words"] = log1p(shared)
        if self.frame.startswith("is-"):
            if pronoun.predicate in referent.lemmas:
                evidence["selection:is-its-own-noun"] = 1
            if described.kind in self.context.kinds_of_noun.get(pronoun.predicate, ()):
                evidence["selection:is-noun-of-its-type"] = 1
        elif self.role == "possessor" and pronoun.predicate in referent.lemmas:
            evidence["selection:possesses-its-own-noun"] = 1

    def _focus(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        segments, centers = self.context.open_segments, self.context.cues.centers
        place = "top" if referent.segment == segments[-1] else "beneath" if referent.segment in segments else "popped"
        evidence[f"stack:{place}"] = 1
        if referent is centers.backward:
            evidence["centering:backward"] = 1
        if referent is centers.preferred:
            evidence["centering:preferred+subject" if self.role == "subject" else "centering:preferred"] = 1

    def _syntax(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        pronoun, last = self.pronoun, referent.recent[-1]
        if last.sentence != pronoun.sentence:
            return
        if link := self.commanding.get(referent):
            evidence[f"syntax:{self.role}+subject-of-{link}"] = 1
        if last.last >= pronoun.word.id:
            evidence["syntax:clause-contains-it" if last.form == "clause" else f"syntax:{self.role}+contains-it"] = 1
        if last.governor == pronoun.governor:
            evidence[f"syntax:{self.role}+same-governor"] = 1
        elif last.governor in self.path:
            evidence[f"syntax:{self.role}+commanded"] = 1
        if pronoun.position - last.position <= 2:
            evidence[f"syntax:{self.role}+adjacent"] = 1

    def _form(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        last = referent.recent[-1]
        if not last.is_anaphor:
            evidence[f"form:{last.form}"] = 1
        if referent.described.form == "clause":
            evidence["form:clause+" + ("taken-up" if len(referent.recent) > 1 else "fresh")] = 1
        if referent.name:
            evidence[f"form:{self.kind}+named"] = 1

    def _agreement(self, evidence: _Evidence, referent: DocumentEntity) -> None:
        """What the hard filters must let through, but is still more or less likely."""
        form, described = self.pronoun.form, referent.described
        named = "-named" if referent.name else ""
        evidence[f"agreement:{self.kind}+{described.number}"] = 1
        if form == "they" and described.number == "singular":
            evidence[f"agreement:they+singular-{described.kind}{named}"] = 1
        if form in _GENDERS:
            if referent.suggested_gender:
                same = referent.suggested_gender == _GENDERS[form]
                evidence["agreement:gender-fits" if same else "agreement:gender-clashes"] = 1
            elif not referent.pronouns:
                evidence[f"agreement:{form}+no-gender{named}"] = 1
            if referent.name and referent.name in self.participants:
                evidence["agreement:speaker-or-addressee"] = 1
        if referent.pronouns.keys() - {form}:
            share = referent.pronouns.get(form, 0) / sum(referent.pronouns.values())
            evidence[f"agreement:{self.kind}+other-pronouns"] = 1 - share

    def _no_antecedent(self) -> _Evidence:
        evidence: _Evidence = {f"none:{self.kind}": 1, f"none:{self.kind}+{self.frame}": 1}
        if self.pronoun.word.deprel == "expl":
            evidence["none:expletive"] = 1
        if self.kind == "it" and self.tree.children(self.pronoun.governor, "csubj", "ccomp", "advcl:relcl"):
            evidence["none:clause-follows"] = 1
        return evidence
