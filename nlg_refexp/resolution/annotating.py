"""Making an annotated dialogue of a transcript, by reading it against a catalogue."""

import re
from collections.abc import Iterable, Iterator

from nlg_refexp.catalog import Catalog
from nlg_refexp.corpus.sources import CorpusRecord
from nlg_refexp.cues.tracking import new_state
from nlg_refexp.meaning.values import written_item
from nlg_refexp.resolution.intake import Standpoint
from nlg_refexp.resolution.listening import listen
from nlg_refexp.resolution.resolver import Resolver
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.base import RawItem
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.model import Model

_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z]\.)(?<=[.!?])\s+(?=[^\sa-z])")


def in_sentences(dialogue: Dialogue) -> Dialogue:
    """A turn may make several moves, so each of its sentences becomes an utterance."""
    utterances = [
        utterance.model_copy(update={"text": sentence})
        for utterance in dialogue.utterances
        for sentence in _SENTENCE_END.split(utterance.text)
    ]
    return dialogue.model_copy(update={"utterances": tuple(utterances)})


def annotate(dialogue: Dialogue, catalog: Catalog, model: Model | None = None) -> Dialogue:
    """Its `items` are those that it mentions. An unclear reference gets the best guess, for a person to correct."""
    return annotate_with_resolutions(dialogue, catalog, model)[0]


def annotate_with_resolutions(
    dialogue: Dialogue, catalog: Catalog, model: Model | None = None
) -> tuple[Dialogue, list[Resolution]]:
    state, resolver = new_state(catalog, None, model), Resolver(catalog, model)
    standpoint, resolutions, items = (
        Standpoint(has_inventory="owner" in catalog.domain.by_role),
        [],
        dict[str, RawItem](),
    )
    for utterance in dialogue.utterances:
        resolutions.append(listen(resolver, state, utterance, standpoint=standpoint, guess=True))
        for item in resolutions[-1].utterance.item_ids():  # with its first values, as later ones are `updates`
            items.setdefault(item, written_item(catalog.typed[item] if item in catalog else state.entities[item].own))
    utterances = tuple(resolution.utterance for resolution in resolutions)
    return dialogue.model_copy(update={"items": items, "utterances": utterances}), resolutions


def with_annotations(
    records: Iterable[CorpusRecord], catalog: Catalog | None, model: Model | None = None
) -> Iterator[CorpusRecord]:
    """Dialogues that list no items of their own are read against the catalogue."""
    for record in records:
        bare = catalog is not None and not record.dialogue.items
        yield record._replace(dialogue=annotate(record.dialogue, catalog, model)) if catalog and bare else record
