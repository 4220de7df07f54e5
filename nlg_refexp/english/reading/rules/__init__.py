"""Small rules, one construction each, that rewrite terms as limits on the items meant."""

from collections.abc import Callable
from typing import NamedTuple

from nlg_refexp.english.reading.rules import amounts, coordination, degrees, negation, ordinals, times, values
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Day, Degree, Limit, Named, Number, Picker, Term, TimeOfDay, Topic, Valued

# A rule looks at the term in one place. If it rewrites anything, it returns the place of the term that it made.
Rule = Callable[[Scene, int], int | None]


class Stage(NamedTuple):
    rules: dict[type[Term], tuple[Rule, ...]]
    # The rules for a plain `Term` see only the words of these classes, unknown words, and those with a gloss.
    cues: frozenset[str] = frozenset()


# Each stage goes through the whole utterance before the next begins.
_STAGES = [
    Stage({Degree: (degrees.graded,), Topic: (degrees.of_topic,), Picker: (ordinals.from_the_end, times.day_alone)}),
    Stage(
        {
            Day: (times.date,),
            TimeOfDay: (times.time_of_day,),
            Number: (ordinals.numbered, times.hour_alone, amounts.amount),
            Term: (amounts.container,),
        },
        cues=frozenset({"a"}),
    ),
    Stage(
        {
            Valued: (values.place, values.value),
            Topic: (values.flag,),
            Named: (values.name,),
            Term: (times.vague_date, degrees.next_size, values.word_of_a_value, values.glossed),
        },
        cues=frozenset({"when", "size_up", "size_down"}),
    ),
    Stage({Limit: (coordination.alternatives,)}),
    Stage({Limit: (negation.denied, values.pair)}),
]


def _apply(stage: Stage, scene: Scene) -> None:
    (rules, cues), terms, place = stage, scene.terms.all, 0
    while place < len(terms):
        term = terms[place]
        is_uncued = type(term) is Term and term.classes and term.classes.isdisjoint(cues)
        if not is_uncued or term.text in scene.glosses:
            for rule in rules.get(type(term), ()):
                if (made := rule(scene, place)) is not None:
                    place = made
                    break
        place += 1


def apply_rules(scene: Scene) -> None:
    for stage in _STAGES:
        if not stage.rules.keys().isdisjoint(map(type, scene.terms.all)):
            _apply(stage, scene)
