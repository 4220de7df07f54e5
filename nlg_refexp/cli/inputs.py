"""Loading what the commands' options name."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nlg_refexp.catalog import Catalog, load_domain
from nlg_refexp.catalog.catalog import currency_code
from nlg_refexp.corpus.scenario import Scenario, scenarios
from nlg_refexp.corpus.sources import DOCUMENT_SUFFIX, CorpusRecord, corpus_files, read_corpus
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.model_files import load_model, model_for
from nlg_refexp.resolution.annotating import with_annotations


class Inputs:
    def __init__(self, model: Path | None, domain: str | None, catalog: Path | None, currency: str | None) -> None:
        self.currency = currency_code(currency)
        self.model = load_model(model) if model else None
        self.domain = load_domain(domain) if domain else None
        self.catalog = None
        if catalog:
            self.catalog = Catalog(
                catalog, self.domain or (self.model.domain if self.model else None), currency=currency
            )
            self.domain = self.catalog.domain
        if self.domain:
            with located(model):
                model_for(self.domain, self.model)

    def records(self, corpus: Sequence[Path]) -> Iterator[CorpusRecord]:
        return self.prepared(read_corpus(corpus))

    def prepared(self, given: Iterable[CorpusRecord]) -> Iterator[CorpusRecord]:
        model = model_for(self.catalog.domain, self.model) if self.catalog else None
        records = with_annotations(given, self.catalog, model)
        return (record._replace(currency=self.currency) for record in records)

    def scenarios(self, corpus: Sequence[Path]) -> Iterator[Scenario]:
        return scenarios(self.records(corpus), self.domain, self.model)


def has_documents(corpus: Sequence[Path]) -> bool:
    return any(path.suffix.lower() == DOCUMENT_SUFFIX for source in corpus for path in corpus_files(source))


def nothing_in(corpus: Sequence[Path], what: str) -> RefexpError:
    return RefexpError(f"{', '.join(map(str, corpus))}: {what}")
