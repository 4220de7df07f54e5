"""Finding a domain by name or path."""

from functools import cache
from pathlib import Path

from nlg_refexp.errors import unknown
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage import documents
from nlg_refexp.storage.files import PathLike
from nlg_refexp.storage.resources import DOMAINS


@cache
def built_in_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in DOMAINS.glob("*.yaml")))


@cache
def built_in(name: str) -> Domain:
    return documents.load(Domain, DOMAINS / f"{name}.yaml")


def is_built_in(domain: Domain) -> bool:
    return domain.name in built_in_names() and built_in(domain.name) == domain


def load_domain(source: Domain | PathLike, beside: Path | None = None) -> Domain:
    """A built-in domain or a domain file. A relative path is tried from the folder `beside` first."""
    if isinstance(source, Domain):
        return source
    if isinstance(source, str) and source.strip().lower() in built_in_names():
        return built_in(source.strip().lower())
    path = Path(source)
    if not path.suffix and len(path.parts) < 2:
        raise unknown("built-in domain", str(source), built_in_names())
    if "\0" in str(path) or len(str(path)) > 1000:
        raise unknown("domain", str(source)[:60], built_in_names())
    return documents.load(Domain, beside / path if beside and (beside / path).exists() else path)
