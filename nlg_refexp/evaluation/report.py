"""Replaying the test dialogues with every system, through the same code that a live bot runs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from nlg_refexp.corpus.replaying import Comparison, ReplayedTurn, frame_for, summarize
from nlg_refexp.evaluation.ablation import compare
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.scores import Row, Scores, Tally, human_agreement
from nlg_refexp.generation.description import describe
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.generation.selection.classic import full_brevity
from nlg_refexp.learning.examples import Key
from nlg_refexp.schema.dialogue import REDUCED_FORMS

Systems = Mapping[str, Mapping[Key, Selector]]  # the first is the one under test
PAPERS_TASK = "descriptions, no pronouns"


def _identification(referent: Referent, says: frozenset[str], shortest: int) -> tuple[bool, bool]:
    """Whether attributes are distinguishing, and minimal. The noun is free, as in Full Brevity."""
    distinguishing = not referent.rivals(says)
    return distinguishing, distinguishing and len(_without_noun(referent, says)) <= shortest


def _without_noun(referent: Referent, says: frozenset[str]) -> frozenset[str]:
    roles = referent.state.domain.by_role
    return says - {roles.get("head"), roles.get("name")}


@dataclass
class Report:
    """`rows()` gives every figure; `score(system, mentions)` gives one row."""

    design: Design
    systems: Systems
    pronouns: bool = True
    ablation: list[Row] = field(default_factory=list)
    dialogues: list[tuple[str, list[ReplayedTurn]]] = field(default_factory=list, init=False)  # the system under test's

    def __post_init__(self) -> None:
        self._scores: defaultdict[str, Scores] = defaultdict(Scores)
        self._papers_task: defaultdict[str, Tally] = defaultdict(Tally)
        self._hits: defaultdict[str, dict[Key, float]] = defaultdict(dict)
        self._humans = Tally()
        self.signature = self.design.signature + "|pronouns:" + ("yes" if self.pronouns else "no")
        tested = self.design.tested
        for number in self.design.progress(tested, "Scoring", len(tested)):
            self.dialogues.append((tested[number].id, list(self._replay(number))))

    def _replay(self, number: int) -> Iterator[ReplayedTurn]:
        scenario = self.design.scenarios[number]
        state = scenario.new_state(self.design.settings.focus, self.design.model)
        as_asked, no_pronouns = frame_for(scenario, pronouns=self.pronouns), frame_for(scenario, pronouns=False)
        for index, utterance in enumerate(scenario.utterances):
            shown = []
            for _, place, referent, human in scenario.steps_in(index, state):
                if human.says is None:
                    continue
                key, is_description = (number, index, place), human.form not in REDUCED_FORMS
                shortest = len(_without_noun(referent, full_brevity(referent))) if is_description else 0
                if is_description:
                    self._note(self._humans, number, "", _identification(referent, frozenset(human.says), shortest))
                for name, selectors in self.systems.items():
                    ours = describe(referent, selectors[key], as_asked)
                    comparison = Comparison(scenario.domain, scenario.id, index, place, human, ours)
                    self._scores[name].add(number, comparison)
                    if name == self.main:
                        shown.append(comparison)
                    if is_description:
                        if self.pronouns:
                            comparison = comparison._replace(ours=describe(referent, selectors[key], no_pronouns))
                        self._score_description(name, key, comparison, referent, shortest)
            yield ReplayedTurn(utterance, shown, summarize(state))

    def _score_description(
        self, name: str, key: Key, comparison: Comparison, referent: Referent, shortest: int
    ) -> None:
        tally, ours = self._papers_task[name], comparison.ours
        tally.add(key[0], comparison)
        self._hits[name][key] = bool(comparison.matches)
        self._note(tally, key[0], "", _identification(referent, ours.chosen.says, shortest))
        is_short = len(_without_noun(referent, frozenset(ours.says))) <= shortest
        self._note(tally, key[0], "checked_", (not ours.ambiguous, not ours.ambiguous and is_short))

    @staticmethod
    def _note(tally: Tally, dialogue: int, prefix: str, verdicts: tuple[bool, bool]) -> None:
        for name, verdict in zip(("distinguishing", "minimal"), verdicts, strict=True):
            tally.means[prefix + name].add(dialogue, verdict)

    @property
    def main(self) -> str:
        return next(iter(self.systems))

    def _views(self, system: str) -> dict[str, Tally]:
        scores = self._scores[system]
        return {"all": scores.all, "descriptions": scores.descriptions, PAPERS_TASK: self._papers_task[system]}

    def score(self, system: str | None = None, mentions: str = "all") -> Row:
        """`mentions` is "all", "descriptions" or "descriptions, no pronouns"."""
        system = system or self.main
        row = {"system": system, "mentions": mentions} | self._views(system)[mentions].row()
        if mentions == PAPERS_TASK and system != self.main:
            row |= compare(self._hits[system], self._hits[self.main])
        return row

    def _human_rows(self) -> Iterator[Row]:
        unscored, scenarios = self.design.domain.unscored, self.design.scenarios
        agreement = human_agreement(
            (
                (e.scene, e.mention),
                (e.dialogue, scenarios[e.dialogue].utterances[e.utterance].speaker),
                e.says - unscored,
            )
            for e in self.design.examples
            if e.scene and e.is_description
        )
        row = {name: value for name, value in self._humans.row().items() if "exact" not in name and name != "n"}
        if row:
            yield row | (agreement or {})

    def _tables(self) -> Iterator[tuple[str, Row]]:
        domain, tally = self.design.domain, self._scores[self.main].all
        for mentions, view in self._views(self.main).items():
            yield from (("scores", self.score(system, mentions)) for system in self.systems if view.n)
        yield from (("humans", row) for row in self._human_rows())
        named = domain.in_order({name for pair in tally.pairs for says in pair for name in says})
        yield from (("attributes", row) for row in tally.by_attribute(named))
        yield from ((row["table"], row) for row in tally.confusion_rows(domain))
        yield from (("ablation", row) for row in self.ablation)

    def rows(self) -> list[Row]:
        """Flat and ready for JSON. Each names its `table` and carries the signature."""
        return [{"table": table, **row, "signature": self.signature} for table, row in self._tables()]
