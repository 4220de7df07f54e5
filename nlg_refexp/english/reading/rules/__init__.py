"""Small rules, one construction each, that rewrite terms as limits on the items meant."""

from collections.abc import Callable

from nlg_refexp.english.reading.rules import amounts, coordination, degrees, negation, ordinals, times, values
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Day, Degree, Limit, Named, Number, Picker, Term, TimeOfDay, Topic, Valued

# A rule looks at the term in one place. If it rewrites anything, it returns the place of the term that it made.
Rule = Callable[[Scene, int], int | None]

# Each stage goes through the whole utterance before the next begins.
_STAGES: list[dict[type[Term], tuple[Rule, ...]]] = [
    {Degree: (degrees.graded,), Topic: (degrees.of_topic,), Picker: (ordinals.from_the_end, times.day_alone)},
    {
        Day: (times.date,),
        TimeOfDay: (times.time_of_day,),
        Number: (ordinals.numbered, times.hour_alone, amounts.amount),
        Term: (amounts.container,),
    },
    {
        Valued: (values.place, values.value),
        Topic: (values.flag,),
        Named: (values.name,),
        Term: (times.vague_date, degrees.next_size, values.word_of_a_value, values.glossed),
    },
    {Limit: (coordination.alternatives,)},
    {Limit: (negation.denied,)},
]


def apply_rules(scene: Scene) -> None:
    terms = scene.terms.all
    for stage in _STAGES:
        place = 0
        while place < len(terms):
            for rule in stage.get(type(terms[place]), ()):
                if (made := rule(scene, place)) is not None:
                    place = made
                    break
            place += 1
