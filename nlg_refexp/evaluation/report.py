"""Replaying the test dialogues with every system, through the same code that a live bot runs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from nlg_refexp.corpus.replaying import Comparison, ReplayedTurn, frame_for, summarize
from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.evaluation.comparing import compare
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.fairness import as_rows
from nlg_refexp.evaluation.scores import Row, Tally, human_agreement
from nlg_refexp.generation.description import Description, describe
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.generation.selection.classic import full_brevity
from nlg_refexp.learning.examples import Key
from nlg_refexp.schema.dialogue import REDUCED_FORMS

PAPERS_TASK = "descriptions, no pronouns"
VIEWS = ("all", "descriptions", PAPERS_TASK)


class System(NamedTuple):
    design: Design  # a model keeps focus in its own way, and so has a design of its own
    selectors: Mapping[Key, Selector]
    is_baseline: bool = False


def _after_the_check(ours: Description, referent: Referent, selector: Selector) -> frozenset[str]:
    """The choice, with what the check added. A change of wording alone, such as "one" for the noun, is left out."""
    was_refused = ours.chosen.form in REDUCED_FORMS and ours.form not in REDUCED_FORMS
    choice = selector.choose(referent, pronouns=False) if was_refused else ours.chosen
    return choice.says.union(ours.added)


def _identification(referent: Referent, says: frozenset[str], shortest: int) -> tuple[bool, bool]:
    """Whether attributes are distinguishing, and minimal. The noun is free, as in Full Brevity."""
    distinguishing = not referent.rivals(says)
    return distinguishing, distinguishing and len(_without_noun(referent, says)) <= shortest


def _without_noun(referent: Referent, says: frozenset[str]) -> frozenset[str]:
    roles = referent.state.domain.by_role
    return says - {roles.get("head"), roles.get("name")}


@dataclass
class Report:
    """`rows()` gives every figure; `score(system, mentions)` gives one row. The first system is the one under test."""

    systems: Mapping[str, System]
    pronouns: bool = True
    ablation: list[Row] = field(default_factory=list)
    options: Sequence[str] = ()  # for the signature
    dialogues: list[tuple[str, list[ReplayedTurn]]] = field(default_factory=list, init=False)  # the system under test's

    def __post_init__(self) -> None:
        self.main = next(iter(self.systems))
        self.design = self.systems[self.main].design
        self.signature = self._signature(self.main)
        self._tallies: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
        self._hits: defaultdict[tuple[str, str], dict[Key, float]] = defaultdict(dict)
        self._humans = Tally()
        designs = {id(system.design): system.design for system in self.systems.values()}.values()
        self.warnings = [warning for design in designs for warning in design.warnings]
        for design in designs:
            for number in design.progress(design.tested, "Scoring", len(design.tested)):
                turns = list(self._replay(design, number))
                if design is self.design:
                    self.dialogues.append((design.scenarios[number].id, turns))

    def _signature(self, system: str) -> str:
        pronouns = "pronouns:" + ("yes" if self.pronouns else "no")
        return "|".join([self.systems[system].design.signature, pronouns, *self.options])

    def _replay(self, design: Design, number: int) -> Iterator[ReplayedTurn]:
        scenario, names = design.scenarios[number], [name for name, s in self.systems.items() if s.design is design]
        state = scenario.new_state(design.settings.focus, design.model)
        as_asked, no_pronouns = frame_for(scenario, pronouns=self.pronouns), frame_for(scenario, pronouns=False)
        for index, utterance in enumerate(scenario.utterances):
            shown = []
            for _, place, referent, human in scenario.steps_in(index, state):
                if human.says is None:
                    continue
                key, is_description = (number, index, place), human.form not in REDUCED_FORMS
                shortest = len(_without_noun(referent, full_brevity(referent))) if is_description else 0
                if is_description and design is self.design:
                    self._note(self._humans, key, "", _identification(referent, frozenset(human.says), shortest))
                for name in names:
                    selector = self.systems[name].selectors[key]
                    ours = describe(referent, selector, as_asked)
                    comparison = Comparison(scenario.domain, scenario.id, index, place, human, ours)
                    self._add(name, "all", key, comparison, referent)
                    if name == self.main:
                        shown.append(comparison)
                    if is_description:
                        self._add(name, "descriptions", key, comparison, referent)
                        if self.pronouns:
                            comparison = comparison._replace(ours=describe(referent, selector, no_pronouns))
                        self._score_description(name, key, comparison, referent, shortest)
            yield ReplayedTurn(utterance, shown, summarize(state))

    def _add(self, name: str, view: str, key: Key, comparison: Comparison, referent: Referent) -> None:
        checked = _after_the_check(comparison.ours, referent, self.systems[name].selectors[key])
        self._tallies[name, view].add(self.design.cluster_of(key), comparison, checked)
        self._hits[name, view][key] = bool(comparison.matches)

    def _score_description(
        self, name: str, key: Key, comparison: Comparison, referent: Referent, shortest: int
    ) -> None:
        self._add(name, PAPERS_TASK, key, comparison, referent)
        tally, ours = self._tallies[name, PAPERS_TASK], comparison.ours
        self._note(tally, key, "", _identification(referent, ours.chosen.says, shortest))
        is_short = len(_without_noun(referent, ours.chosen.says.union(ours.added))) <= shortest
        self._note(tally, key, "checked_", (not ours.ambiguous, not ours.ambiguous and is_short))

    def _note(self, tally: Tally, key: Key, prefix: str, verdicts: tuple[bool, bool]) -> None:
        for name, verdict in zip(("distinguishing", "minimal"), verdicts, strict=True):
            tally.means[prefix + name].add(self.design.cluster_of(key), verdict)

    def _named(self, system: str | None) -> str:
        """A name may be given without its bracket: "rules" for "rules (tree)"."""
        if system is None or system in self.systems:
            return system or self.main
        fitting = [name for name in self.systems if name.startswith(f"{system} (")]
        if len(fitting) != 1:
            raise RefexpError(f"no system is named {system!r}; choose from {', '.join(map(repr, self.systems))}")
        return fitting[0]

    def score(self, system: str | None = None, mentions: str = "all", *, against: str | None = None) -> Row:
        """`mentions` is "all", "descriptions" or "descriptions, no pronouns".

        `difference` and `p_paired` compare its exact match with that of `against`, or of the system under test.
        """
        system, against = self._named(system), self._named(against)
        if mentions not in VIEWS:
            raise unknown("kind of mentions", mentions, map(repr, VIEWS))
        row = {"system": system, "mentions": mentions, "baseline": self.systems[system].is_baseline}
        row |= self._tallies[system, mentions].row()
        if system != against:
            row |= compare(self._hits[system, mentions], self._hits[against, mentions], self.design.cluster_of)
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

    def _tables(self) -> Iterator[Row]:
        domain, tally = self.design.domain, self._tallies[self.main, "all"]
        for mentions in (view for view in VIEWS if self._tallies[self.main, view].n):
            for system in self.systems:
                yield {"table": "scores", **self.score(system, mentions), "signature": self._signature(system)}
        yield from ({"table": "humans", **row} for row in self._human_rows())
        named = domain.in_order({name for pair in tally.pairs for says in pair for name in says})
        yield from ({"table": "attributes", **row} for row in tally.by_attribute(named))
        yield from tally.confusion_rows(domain)
        yield from self.ablation

    def rows(self) -> list[Row]:
        """Flat and ready for JSON. Each names its `table` and carries a signature."""
        rows = [row | {"signature": row.get("signature", self.signature)} for row in self._tables()]
        return rows + as_rows(self.warnings, self.signature)
