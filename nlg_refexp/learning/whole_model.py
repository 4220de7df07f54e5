"""Learning all that a corpus has labels for."""

from collections.abc import Sequence
from typing import Any

from nlg_refexp import __version__
from nlg_refexp.catalog import load_domain
from nlg_refexp.corpus.conllu import Document, read_documents
from nlg_refexp.corpus.marks import marks_of
from nlg_refexp.corpus.scenario import Scenario, in_one_domain
from nlg_refexp.corpus.sources import Corpus, CorpusRecord, paths_of, read_corpus
from nlg_refexp.cues import learn_cues
from nlg_refexp.errors import RefexpError
from nlg_refexp.learning.examples import collect
from nlg_refexp.learning.progress import Progress, quietly
from nlg_refexp.learning.pronouns import train_pronouns
from nlg_refexp.learning.resolution import (
    MOST_FOR_CONFIDENCE,
    choices_in,
    guesses_in,
    learn_confidence,
    learn_weights,
    sample_to_read,
)
from nlg_refexp.learning.segmenters import train_segmentation
from nlg_refexp.learning.training import TrainingSettings, learn_attributes, learn_forms
from nlg_refexp.model_files import new_model
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model
from nlg_refexp.storage.files import PathLike


def _learn_references(
    scenarios: Sequence[Scenario], settings: TrainingSettings, progress: Progress
) -> tuple[dict[str, Any], int]:
    """The parts of a model that describe and resolve items, and the number of mentions that taught them."""
    domain = scenarios[0].domain
    known = settings.features(domain)
    examples = collect(progress(scenarios, "Reading", len(scenarios)), known, settings.focus)
    parts: dict[str, Any] = {}
    for name in progress(["attributes", "forms"], "Learning rules", 2):
        if name == "attributes":
            content = learn_attributes(domain, examples, list(known), settings)
            parts |= content._asdict()
        else:
            parts[name] = learn_forms(domain, examples, list(known), settings, content)
    sample = sample_to_read(scenarios)
    resolving = progress(sample, "Resolving", len(sample))
    choices = [choice for scenario in resolving for choice in choices_in(scenario, settings.focus)]
    parts["resolution"] = learn_weights(choices) if choices else {}
    if choices:
        sample = sample_to_read(scenarios, MOST_FOR_CONFIDENCE)
        guesses = (guess for scenario in sample for guess in guesses_in(scenario, settings.focus, parts["resolution"]))
        parts["confidence"] = learn_confidence(guesses)
    return parts, len(examples)


def _learn_structure(
    dialogues: Sequence[Dialogue], documents: Sequence[Document], seed: int, progress: Progress
) -> dict[str, Any]:
    """The parts of a model that need no items."""
    parts: dict[str, Any] = {}
    for name in progress(["segmentation", "cues", "pronouns"], "Learning structure", 3):
        if name == "segmentation":
            parts[name] = train_segmentation(dialogues, seed=seed)
        elif name == "cues":
            cues = learn_cues(dialogues)
            parts[name] = cues if cues.as_data() else None
        elif documents:
            parts[name] = train_pronouns(documents)
    return parts


def train_model(
    records: Sequence[CorpusRecord],
    documents: Sequence[Document] = (),
    *,
    domain: Domain | None = None,
    settings: TrainingSettings | None = None,
    credit: str | None = None,
    progress: Progress = quietly,
) -> Model:
    settings = settings or TrainingSettings()
    dialogues = [record.dialogue for record in records]
    scenarios = in_one_domain([record for record in records if record.dialogue.items], domain)
    parts: dict[str, Any] = {}
    training: dict[str, Any] = {"version": __version__, "dialogues": len(records), "documents": len(documents)}
    if scenarios:
        parts, mentions = _learn_references(scenarios, settings, progress)
        training |= {"mentions": mentions, "learner": settings.learner, "without": list(settings.without)}
    parts |= _learn_structure(dialogues, documents, settings.seed, progress)
    if not any(parts.values()):
        raise RefexpError("nothing to learn from: no `says` and no `segments`; to read a transcript, add --catalog")
    training = {key: value for key, value in training.items() if value} | {"seed": settings.seed}
    if credit:
        training["credit"] = credit
    parts["trained_on"] = marks_of([*dialogues, *documents])
    model = new_model(scenarios[0].domain if scenarios else None, training=training, focus=settings.focus, **parts)
    return model.with_features(settings.own_features)


def train(
    corpus: Corpus,
    *,
    domain: Domain | PathLike | None = None,
    settings: TrainingSettings | None = None,
    credit: str | None = None,
) -> Model:
    """The model that the `train` command would write for these files and folders. `save_model` writes it."""
    paths = paths_of(corpus)
    records, documents = list(read_corpus(paths)), list(read_documents(paths))
    named = None if domain is None else load_domain(domain)
    return train_model(records, documents, domain=named, settings=settings, credit=credit)
