"""A catalogue's own words: values, places by direction, yes-or-no attributes and names."""

from nlg_refexp.english.reading.data import CLASSES, WORDS
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.rules.scene import End, Scene, end_named_by, harmless
from nlg_refexp.english.reading.terms import Limit, Named, Number, Sense, Term, Topic, Unread, Valued
from nlg_refexp.english.reading.text import stems_of
from nlg_refexp.english.reading.topics import SAME_AS, ways_to_say
from nlg_refexp.english.words import singular_word
from nlg_refexp.meaning.constraints import Constraint, HasWords, Is, Not, all_of, any_of, attributes_of
from nlg_refexp.meaning.phrase import Place
from nlg_refexp.schema.domain import words_of

_CONCEPT: dict[End, str] = {"start": "origin", "end": "destination"}
_BEFORE_PLACE = frozenset(
    {"the", "is", "be", "will", "would", "in", "at", "of", "city", "station", "either", "maybe", "should", ":", "on"}
)
_NAMES_OF_A_TOWN = 4
_AFTER_VALUE = frozenset({"side", "part", "end", "area", "section", "type", "style", "of town", "class"})


def _any_sense(senses: tuple[Sense, ...]) -> Constraint:
    return any_of([Is(sense.attribute, sense.value, sense.strictly) for sense in senses])


def _end_of_limit(scene: Scene, term: Term) -> End | None:
    if isinstance(term, Limit) and isinstance(term.restriction, Constraint):
        for end, concept in _CONCEPT.items():
            if attributes_of(term.restriction) == (scene.lexicon.topics.first(concept),):
                return end
    return None


def _cue_before(scene: Scene, place: int) -> tuple[End | None, int]:
    """The direction that the words before a place give it, and where those words start."""
    terms = scene.terms
    cue = terms.skip(place - 1, -1, lambda term: term.text in _BEFORE_PLACE and not end_named_by(term))
    word = terms[cue]
    if word.is_a("or") or word.text == ",":  # "from Ely or Norwich"
        return _end_of_limit(scene, terms[cue - 1]), place
    if word.text == "and" and _end_of_limit(scene, terms[cue - 1]):
        return ("end" if terms[cue - 2].is_a("between") else _end_of_limit(scene, terms[cue - 1])), place
    if word.is_a("between"):
        return "start", place
    if word.text == "for":  # "leaving for Ely", "a train for Ely"
        return "end", cue
    if isinstance(word, Topic):
        return next(
            (end for end, concept in _CONCEPT.items() if scene.lexicon.topics.first(concept) in word.attributes), None
        ), cue
    end = end_named_by(word)
    return end, cue if end and word.is_a("preposition") else place


def _end_by_context(scene: Scene, place: int) -> End | None:
    """With no cue before it: "Ely to Norwich", the answer to "Where from?", or the end that is still open."""
    terms = scene.terms
    if terms[place + 1].text in ("to", "-") and isinstance(terms[place + 2], Valued):
        return "start"
    if terms[place - 1].is_a("the", "that", "this"):  # "the Rome one"
        return None
    taken = {_end_of_limit(scene, term) for term in terms.all[max(place - 20, 0) : place]}
    asked = [end for end in scene.prompt().ends if end not in taken]
    if asked and terms[place - 1].text != "in":
        return asked[0]
    return "end" if "start" in taken or terms[place - 1].text == "in" else None


def place(scene: Scene, place: int) -> int | None:
    """Read a place as where a journey starts or where it ends."""
    terms, term, topics = scene.terms, scene.terms[place], scene.lexicon.topics
    assert isinstance(term, Valued)
    if not (topics.by_concept["origin"] or topics.by_concept["destination"]):
        return None
    attributes = {end: topics.first(concept) for end, concept in _CONCEPT.items()}
    senses = [sense for sense in term.senses if sense.attribute in attributes.values()]
    if not senses or (attributes["end"] is None and terms[place - 1].text != "to"):
        return None
    end, first = _cue_before(scene, place)
    end = end or _end_by_context(scene, place)
    if end is None:
        either = sorted(term.senses, key=lambda sense: sense.attribute != attributes["end"])
        return terms.replace(place, place, Limit(0, 0, "", restriction=_any_sense(tuple(either))))
    attribute = attributes[end]
    if attribute is None:
        return terms.replace(first, place, Unread(0, 0, ""))
    restriction = any_of([Is(attribute, sense.value) for sense in senses])
    return terms.replace(first, place, Limit(0, 0, "", restriction=restriction, follows_noun=first < place))


def _with_topic(scene: Scene, place: int, senses: tuple[Sense, ...]) -> tuple[tuple[Sense, ...], int, int]:
    """Take in the attribute's name on either side, which also settles the sense: "orange flavor", "size M"."""
    terms, first, last = scene.terms, place, place

    def narrowed(term: Term) -> tuple[Sense, ...]:
        return tuple(sense for sense in senses if isinstance(term, Topic) and sense.attribute in term.attributes)

    before = terms.skip(place - 1, -1, lambda term: term.text in ("is", "of", ":"), most=1)
    follows_a_limit = isinstance(terms[before - 1], Limit) and terms[before].text != "size"  # but for "red size M"
    if narrowed(terms[before]) and not follows_a_limit:
        senses, first = narrowed(terms[before]), before
    while narrowed(terms[last + 1]) or (
        terms[last + 1].text in _AFTER_VALUE and senses[0].role not in ("head", "position")
    ):
        senses, last = narrowed(terms[last + 1]) or senses, last + 1
    return senses, first, last


def _noun(term: Valued) -> Limit:
    own = tuple(sense for sense in term.senses if sense.role == "head")
    others = tuple(sense for sense in term.senses if sense.role != "head")
    senses = (*own, *term.kinds, *others)
    limit = Limit(0, 0, "", term.classes, head="noun", plural=term.plural, is_broad=bool(term.kinds and not own))
    limit.restriction = _any_sense(senses) if senses else None
    limit.loosely = _any_sense(own) if own and len(senses) > len(own) else None
    return limit


def _is_a_lone_letter(term: Term, before: Term) -> bool:
    """A size such as "M" counts only in a phrase."""
    return len(term.text) == 1 and before.text not in ("in", "to", "wear", "wears")


def _by_its_words(scene: Scene, term: Term, senses: tuple[Sense, ...]) -> Constraint | None:
    """A word such as "Nvidia" is short for a few values, but stands in longer ones too, which have no short forms."""
    lexicon, stems, attribute = scene.lexicon, scene.text.stems[term.start : term.end], senses[0].attribute
    if attribute not in lexicon.attributes_with_word(stems[0]) or not lexicon.domain.attributes[attribute].proper:
        return None
    meant = {sense.value for sense in senses}
    if any(sense.attribute != attribute or list(stems_of(str(sense.value))) == stems for sense in senses):
        return None
    others = (text for text in lexicon.texts(attribute) if text not in meant and stems[0] in text.lower())
    return HasWords(attribute, term.text) if any(set(stems) <= set(stems_of(text)) for text in others) else None


def _meaning(scene: Scene, term: Term, senses: tuple[Sense, ...]) -> Constraint:
    return _by_its_words(scene, term, senses) or _any_sense(senses)


def value(scene: Scene, place: int) -> int | None:
    terms, term = scene.terms, scene.terms[place]
    assert isinstance(term, Valued)
    features = tuple(sense for sense in term.senses if sense.role != "head")
    is_a_feature = bool(features) and terms[place - 1].text in ("with", "without", "no")  # feet are sold too
    if term.is_noun and not is_a_feature:
        return terms.replace(place, place, _noun(term))
    senses, first, last = _with_topic(scene, place, features)
    if asked := tuple(s for s in senses if len(senses) > 1 and s.attribute in scene.prompt().attributes):
        senses = asked
    is_slight = first == last and _is_a_lone_letter(term, terms[place - 1])
    limit = Limit(0, 0, "", restriction=_meaning(scene, term, senses), is_soft=senses[0].is_soft or is_slight)
    if senses[0].role == "position" and (side := WORDS["places"].get(scene.text.words[term.end - 1])):
        limit.pick, limit.is_soft = Place(side), True
    return terms.replace(first, last, limit)


def flag(scene: Scene, place: int) -> int | None:
    """Read the name of a yes-or-no attribute as yes: "with parking"."""
    topic = scene.terms[place]
    assert isinstance(topic, Topic)
    domain = scene.lexicon.domain
    flags = [name for name in topic.attributes if domain.attributes[name].role == "flag" and name in domain.sayable]
    if not flags:
        return None
    is_opposite = words_of(flags[0]).lower().endswith(" free") and not topic.text.endswith(
        "free"
    )  # gluten, of gluten_free
    return scene.terms.replace(place, place, Limit(0, 0, "", restriction=Is(flags[0], not is_opposite)))


def _in_values(scene: Scene, term: Term) -> list[Constraint]:
    holders = scene.lexicon.attributes_with_word(scene.text.stems[term.start]) if term.end == term.start + 1 else []
    return [HasWords(attribute, term.text) for attribute in holders]


def word_of_a_value(scene: Scene, place: int) -> int | None:
    """Read the "i7" of "Intel Core i7"."""
    term = scene.terms[place]
    options = _in_values(scene, term) if term.is_unknown else []
    following = scene.terms[place + 1]
    topics = following.attributes if isinstance(following, Topic) else ()
    if named := [each for each in options if attributes_of(each)[0] in topics]:  # "an AMD processor"
        return scene.terms.replace(place, place + 1, Limit(0, 0, "", restriction=any_of(named)))
    limit = Limit(0, 0, "", restriction=any_of(options), is_soft=True) if options else None
    return scene.terms.replace(place, place, limit) if limit else None


def glossed(scene: Scene, place: int) -> int | None:
    word = scene.terms[place].text
    if (gloss := scene.glosses.get(word)) is None:
        return None
    limit = Limit(0, 0, "", restriction=gloss.constraint)
    if gloss.is_noun:
        limit.head, limit.plural = "noun", singular_word(word) != word
    return scene.terms.replace(place, place + gloss.length - 1, limit)


def pair(scene: Scene, place: int) -> int | None:
    """Read "the green pair" as "the green one"."""
    terms, modifier = scene.terms, scene.terms[place]
    assert isinstance(modifier, Limit)
    word = terms[place + 1]
    if modifier.head or word.text not in ("pair", "pairs") or terms[place + 2].text == "of":
        return None
    return terms.replace(place + 1, place + 1, Term(0, 0, "", CLASSES["one" if word.text == "pair" else "ones"]))


def _is_the_town(scene: Scene, place: int, term: Named) -> bool:
    """Venues that have areas and no towns are all in one, and several are named after it: "a hotel in Oxford"."""
    lexicon, before, following = scene.lexicon, scene.terms[place - 1], scene.terms[place + 1]
    is_placed = (
        before.text.endswith(("in", "of", "to", "around", "visit", "visiting"))
        or following.text == "has"
        or (isinstance(before, Limit) and not before.head)
    )
    if term.names or term.end > term.start + 1 or not is_placed or getattr(following, "is_noun", False):
        return False
    return (
        bool(lexicon.topics.by_concept["area"]) and lexicon.names_with(scene.text.stems[term.start]) >= _NAMES_OF_A_TOWN
    )


def _makes_another_name(term: Named, following: Term, after: Term) -> bool:
    """As a number or a word such as "Pro" does."""
    is_numbered = isinstance(following, Number) and following.text.isdigit() and not after.is_a("people", "period")
    return following.text in WORDS["editions"] or (is_numbered and any(map(str.isdigit, term.text)))


def _by_words(scene: Scene, place: int, words: HasWords) -> Constraint:
    """Part of a name. Its synonyms count too, but not a name in which it only modifies another noun."""
    term, lexicon, attribute = scene.terms[place], scene.lexicon, words.attribute
    ways = (
        ways_to_say(term.text)
        if singular_word(term.text) in KINDS_OF_THING
        else SAME_AS.get(singular_word(term.text), ())
    )
    synonyms = [way for way in ways if stems_of(way) != stems_of(term.text) and lexicon.share_a_name(stems_of(way))]
    found = any_of([*_in_values(scene, term), words, *(HasWords(attribute, word) for word in synonyms)])
    is_the_noun = term.end == term.start + 1 and not (
        scene.terms[place + 1].is_a("one") or scene.text.word(term.end) == "or"
    )
    if not is_the_noun or isinstance(scene.terms[place + 1], Named | Valued):
        return found
    stems = [scene.text.stems[term.start], *(stems_of(way)[-1] for way in synonyms)]
    others = [f"{stem} {noun}" for stem in stems for noun in lexicon.nouns_modified_by(stem)]
    return all_of([found, *(Not(HasWords(attribute, other)) for other in others)])


def name(scene: Scene, place: int) -> int:
    terms, term = scene.terms, scene.terms[place]
    assert isinstance(term, Named)
    attribute = scene.lexicon.domain.by_role["name"]
    if _makes_another_name(term, terms[place + 1], terms[place + 2]):
        return terms.replace(place, place + 1, Unread(0, 0, "", frozenset({"name"})))
    if _is_the_town(scene, place, term):
        return terms.replace(place, place, harmless())
    words = HasWords(attribute, " ".join(filter(str.isalnum, term.text.split())) or term.text)
    limit = Limit(0, 0, "", head="name", plural=term.plural, is_soft=not term.is_distinctive)
    if term.names:
        limit.restriction, limit.loosely = any_of([Is(attribute, each) for each in term.names]), words
    else:
        limit.restriction = _by_words(scene, place, words)
    return terms.replace(place, place, limit)
