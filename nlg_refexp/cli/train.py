"""The `train` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nlg_refexp.cli import common
from nlg_refexp.cli.common import CatalogOption, Corpus, DomainOption, SeedOption
from nlg_refexp.errors import RefexpError

if TYPE_CHECKING:
    from nlg_refexp.learning.training import TrainingSettings

LearnerOption = Annotated[str | None, typer.Option(help="tree, the default, or the paper's ripper.")]
FeaturesOption = Annotated[list[str] | None, typer.Option(help="The feature sets to use; all if left out.")]
WithoutOption = Annotated[list[str] | None, typer.Option(help="Feature sets or features to leave out.")]
MaxRulesOption = Annotated[int, typer.Option(min=1, max=1000, help="The most rules in one list, for the tree.")]
SpeakerNamesOption = Annotated[bool, typer.Option("--speaker-names", help="Let rules test who is speaking.")]


def settings_from(
    paper: bool,
    learner: str | None,
    features: list[str] | None,
    without: list[str] | None,
    speaker_names: bool,
    max_rules: int,
    focus: str | None,
    seed: int,
) -> "TrainingSettings":
    from nlg_refexp.generation.features import FEATURE_SETS
    from nlg_refexp.learning.training import TrainingSettings

    if not paper:
        sets, left_out = common.names(features) or FEATURE_SETS, common.names(without)
        return TrainingSettings(learner or "tree", sets, left_out, speaker_names, max_rules, focus or "goals", seed)
    if learner not in (None, "ripper") or features or without:
        raise RefexpError("--paper sets the learner and the features; leave out --learner, --features and --without")
    return TrainingSettings.paper(focus=focus or "goals", seed=seed)


def train(
    corpus: Corpus,
    output: Annotated[Path, typer.Option("--output", "-o", help="The model file to write.")],
    domain: DomainOption = None,
    catalog: CatalogOption = None,
    currency: common.CurrencyOption = None,
    paper: Annotated[bool, typer.Option("--paper", help="RIPPER on Jordan and Walker's 58 features.")] = False,
    learner: LearnerOption = None,
    features: FeaturesOption = None,
    without: WithoutOption = None,
    max_rules: MaxRulesOption = 60,
    speaker_names: SpeakerNamesOption = False,
    focus: common.FocusOption = None,
    credit: Annotated[str | None, typer.Option(help="Whose data this is; kept in the model.")] = None,
    seed: SeedOption = 0,
    force: Annotated[bool, typer.Option("--force", help="Replace a model that was edited, keeping a copy.")] = False,
) -> None:
    """Learn all that a corpus has labels for: attributes, forms, resolution and segment boundaries."""
    from nlg_refexp.cli.inputs import Inputs
    from nlg_refexp.corpus.conllu import read_documents
    from nlg_refexp.corpus.labels import stray_keys
    from nlg_refexp.learning.whole_model import train_model
    from nlg_refexp.model_files import save_model
    from nlg_refexp.storage.outputs import Output

    common.guard([Output(output, "model", force)], [*corpus, catalog, domain])
    settings = settings_from(paper, learner, features, without, speaker_names, max_rules, focus, seed)
    inputs = Inputs(None, domain, catalog, currency)
    records, documents = list(inputs.records(corpus)), list(read_documents(corpus))
    for warning in stray_keys(record.dialogue for record in records):
        common.console(stderr=True).print(common.printable(warning), style="bold red", soft_wrap=True)
    model = train_model(
        records, documents, domain=inputs.domain, settings=settings, credit=credit, progress=common.progress
    )
    if backup := save_model(model, output):
        common.console(stderr=True).print(f"Kept the older model as {backup}, as it may hold edits.", soft_wrap=True)
    learned = {
        f"{len(model.attributes)} attribute rules": model.attributes,
        f"{sum(map(len, model.additions.values()))} rules for single attributes": model.additions,
        f"{len(model.forms)} form rules": model.forms,
        "weights for resolving items": model.resolution,
        "weights for pronouns in documents": model.pronouns,
        "cue phrases": model.cues,
        "a segmenter": model.segmentation,
    }
    common.console(stderr=True).print(
        f"Wrote {output}: {', '.join(name for name, part in learned.items() if part)}.", soft_wrap=True
    )
