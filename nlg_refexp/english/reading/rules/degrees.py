"""Adjectives that compare: "more expensive", "not so cheap", "the highest rating"."""

from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Degree, Limit, Topic, Unread
from nlg_refexp.english.reading.topics import AMOUNT_WORDS
from nlg_refexp.meaning.phrase import Direction, RelativeTo

OPPOSITE: dict[Direction, Direction] = {"less": "more", "more": "less"}


def graded(scene: Scene, place: int) -> int | None:
    """Read "more expensive", "the least cheap" and "not too dear"."""
    terms, degree = scene.terms, scene.terms[place]
    assert isinstance(degree, Degree)
    if degree.text in AMOUNT_WORDS and isinstance(terms[place + 1], Topic):
        return None
    before = terms[place - 1]
    if before.is_a("more", "less") and degree.grade == "plain":
        degree.grade = "superlative" if before.is_a("superlative") else "comparative"
        degree.direction = OPPOSITE[degree.direction] if before.is_a("less") else degree.direction
        return terms.replace(place - 1, place, degree)
    first = terms.skip(place - 1, -1, lambda term: term.is_a("degree"), most=2)
    is_predicate = terms[first - 1].is_a("auxiliary") and not terms[first - 2].is_a("relative")
    if terms[first].text in ("not", "nothing") and degree.grade == "plain" and not is_predicate:
        degree.direction = OPPOSITE[degree.direction]
        return terms.replace(first, place, degree)
    return None


def next_size(scene: Scene, place: int) -> int | None:
    """Read "one size up"."""
    term = scene.terms[place]
    if not term.is_a("size_up", "size_down"):
        return None
    sizes = [name for name in scene.lexicon.topics.by_concept["size"] if scene.lexicon.can_compare(name)]
    if not sizes:
        return scene.terms.replace(place, place, Unread(0, 0, "", term.classes))
    relation = RelativeTo(sizes[0], ">" if term.is_a("size_up") else "<")
    return scene.terms.replace(place, place, Limit(0, 0, "", term.classes, restriction=relation, follows_noun=True))


def of_topic(scene: Scene, place: int) -> int | None:
    """Read "a lower price", "best rated" and "the most stars"."""
    terms, topic = scene.terms, scene.terms[place]
    assert isinstance(topic, Topic)
    first = place - 2 if terms[place - 1].text == "guest" else place - 1
    amount = AMOUNT_WORDS.get(terms[first].text)
    comparable = [name for name in topic.attributes if scene.lexicon.can_compare(name)]
    if amount is None or not comparable or terms[first - 1].text in ("how", "or"):
        return None
    degree = Degree(0, 0, "", attribute=comparable[0], direction=amount.direction, grade=amount.grade)
    return terms.replace(first, place, degree)
