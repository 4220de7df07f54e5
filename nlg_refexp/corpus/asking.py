"""What a labelled utterance asks for. Its labels don't say, so its text is read."""

from functools import partial

from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.discourse.requests import Asked
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.asked import asked_in
from nlg_refexp.english.reading.reader import Reader
from nlg_refexp.schema.dialogue import Utterance


def _read(catalog: Catalog, text: str, prompt: str) -> Asked:
    reader = Reader(shared_lexicon(catalog))
    return asked_in(reader.read(text, prompt), catalog.domain)


def finish_labelled(state: DiscourseState, catalog: Catalog, utterance: Utterance) -> None:
    """End an utterance whose mentions have been recorded, and add what it asks to its speaker's running request."""
    if utterance.text:
        read = partial(_read, catalog, utterance.text, state.questions.prompt_for(utterance.speaker))
        state.requests.note_unread(utterance.speaker, state.turns.turn, read)
    state.end(utterance.text)


def observe_labelled(state: DiscourseState, catalog: Catalog, utterance: Utterance) -> None:
    state.begin(utterance)
    for mention in utterance.mentions:
        state.mention(mention)
    finish_labelled(state, catalog, utterance)
