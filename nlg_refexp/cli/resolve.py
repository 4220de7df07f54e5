"""The `resolve` command."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nlg_refexp.cli import common
from nlg_refexp.cli.common import CatalogOption, Corpus, DomainOption, JsonOption, ModelOption, printable

if TYPE_CHECKING:
    from nlg_refexp.cli.inputs import Inputs


def _dialogue_lines(corpus: list[Path], inputs: "Inputs", focus: str | None) -> Iterator[tuple[dict[str, Any], str]]:
    from dataclasses import replace

    from nlg_refexp.corpus.scenario import scenarios
    from nlg_refexp.corpus.sources import read_corpus
    from nlg_refexp.model_files import model_for
    from nlg_refexp.resolution.listening import resolve_dialogue
    from nlg_refexp.resolution.resolver import Resolver

    for scenario in scenarios(read_corpus(corpus), inputs.domain, inputs.model):
        if inputs.catalog and not scenario.catalog:
            scenario = replace(scenario, catalog=inputs.catalog)
        model = model_for(scenario.domain, inputs.model)
        resolver, state = Resolver(scenario.catalog, model), scenario.new_state(focus, model)
        for index, found in enumerate(resolve_dialogue(scenario, resolver, state)):
            line = {"dialogue": scenario.id, "utterance": index} | found.to_dict()
            notes = [
                f"{r.text} = {', '.join(r.items) or ' or '.join(r.candidates) or 'nothing'}" for r in found.references
            ]
            notes += [f"wants {each['attribute']} {each['op']} {each['value']}" for each in found.constraints]
            notes += [f"can't read {words!r}" for words in found.unread]
            heading = f"\n{printable(scenario.id)}\n" if index == 0 else ""
            said = printable(f"{found.utterance.speaker or '?'}: {found.utterance.text}")
            yield line, heading + said + "".join(f"\n    {printable(note)}" for note in notes)


def _document_lines(corpus: list[Path], inputs: "Inputs") -> Iterator[tuple[dict[str, Any], str]]:
    from nlg_refexp.corpus.conllu import read_documents
    from nlg_refexp.model_files import pronoun_weights
    from nlg_refexp.resolution.pronouns.resolver import resolve_pronouns

    weights = pronoun_weights(inputs.model)
    for document in read_documents(corpus):
        for found in resolve_pronouns(document, weights):
            line: dict[str, Any] = found
            antecedent = f"{line['antecedent']['text']} (entity {line['entity']})" if line["antecedent"] else "nothing"
            yield line, printable(f"{line['sentence']}:{line['token']} {line['text']} = {antecedent}")


def resolve(
    corpus: Corpus,
    model: ModelOption = None,
    catalog: CatalogOption = None,
    currency: common.CurrencyOption = None,
    domain: DomainOption = None,
    focus: common.FocusOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say what each utterance refers to, or each pronoun of a CoNLL-U document."""
    from itertools import chain

    from nlg_refexp.cli.inputs import Inputs, has_documents

    inputs = Inputs(model, domain, catalog, currency)
    documents = _document_lines(corpus, inputs) if has_documents(corpus) else ()
    for line, text in chain(_dialogue_lines(corpus, inputs, focus), documents):
        if as_json:
            common.print_json(line)
        else:
            print(text)
