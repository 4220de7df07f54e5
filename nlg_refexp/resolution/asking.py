"""What to ask when an utterance can't be acted on."""

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english import words
from nlg_refexp.english.reading.data import FRAMES
from nlg_refexp.generation.questions import Wording, question_about
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.resolution.results import Resolution

_QUESTIONS: dict[str, str] = FRAMES["questions"]
_MOST_QUOTED = 3
_LONGEST_QUOTE = 60  # characters


def _shortage(item: str, state: DiscourseState, catalog: Catalog) -> Wording:
    values = state.entities[item].values
    stock = catalog.stock(values)
    there_are = lot_size(state.domain, values) if stock is None else stock
    if not there_are:
        return Wording(_QUESTIONS["unavailable"], items=(item,))
    texts = {"count": words.number_word(there_are), "verb": words.agree("is", there_are > 1)}
    return Wording(_QUESTIONS["too_many"], texts=texts)


def word_question(resolution: Resolution, state: DiscourseState, catalog: Catalog) -> Wording:
    if resolution.unread:
        quoted = [f'"{each[:_LONGEST_QUOTE]}"' for each in resolution.unread[:_MOST_QUOTED]]
        return Wording(_QUESTIONS["unread"], texts={"words": words.join(quoted, "or")})
    if resolution.unavailable and resolution.status == "unmatched":
        return _shortage(resolution.unavailable[0], state, catalog)
    if resolution.status == "unmatched":
        return Wording(_QUESTIONS["unmatched"])
    candidates = resolution.candidates or resolution.about
    return question_about(state, candidates if len(candidates) <= MOST_CANDIDATES else ())
