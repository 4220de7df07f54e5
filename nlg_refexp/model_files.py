"""Loading and saving models, and pairing them with domains."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from nlg_refexp.catalog.domains import is_built_in, load_domain
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.generation.features import Feature
from nlg_refexp.generation.selection.rules import RuleSelector
from nlg_refexp.meaning.values import Item
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import MODEL_FORMAT, Model
from nlg_refexp.storage import documents, outputs
from nlg_refexp.storage.files import PathLike
from nlg_refexp.storage.resources import MODELS

_NAMED = ("furniture", "furniture-paper")
_HEADER = """\
# In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
# Attribute rules decide no pronouns, and `additions` only an attribute that the item has and that is not yet chosen.
"""


def load_model(source: Model | PathLike, *, own_features: Sequence[Feature] = ()) -> Model:
    """Read a model file, or a shipped one by its name, and check its rules. They may test `own_features`."""
    if isinstance(source, Model):
        return source.with_features(own_features) if own_features else source
    is_shipped = str(source) in _NAMED and not Path(source).is_file()
    model = documents.load(Model, MODELS / f"{source}.yaml" if is_shipped else Path(source)).with_features(own_features)
    with located(source):
        if isinstance(model.domain, str):
            model = model.model_copy(update={"domain": _portable(load_domain(model.domain, Path(source).parent))})
        if model.domain is not None:
            selector_for(load_domain(model.domain), model)
    return model


def _portable(domain: Domain) -> str | Domain:
    return domain.name if is_built_in(domain) else domain


def new_model(domain: Domain | None, **parts: object) -> Model:
    return Model.model_validate({"format": MODEL_FORMAT, "domain": domain and _portable(domain), **parts})


def save_model(model: Model, path: PathLike) -> Path | None:
    """A model already there that may hold edits is first copied, and the copy's path is returned."""
    data = model.as_data()
    if isinstance(model.domain, Domain):  # the rules come first, for the person who opens the file
        del data["domain"]
        data["domain"] = domain_data(model.domain)
    weights = {
        part: data.pop(part) for part in ("resolution", "confidence", "pronouns") if part in data
    }  # one to a line
    marks = documents.to_yaml({"trained_on": data.pop("trained_on")}, inline=False) if model.trained_on else ""
    header = _HEADER if model.attributes or model.forms else ""
    text = header + documents.to_yaml(data)
    return outputs.write_model(Path(path), text + (documents.to_yaml(weights, inline=False) if weights else "") + marks)


def domain_data(domain: Domain) -> dict[str, Any]:
    """A domain for a person to edit: each attribute shows its role and when it is said, even at their defaults."""
    attributes = {name: {"role": a.role, "say": a.say} | a.as_data() for name, a in domain.attributes.items()}
    return (
        {"format": domain.format, "name": domain.name, "noun": domain.noun}
        | domain.as_data()
        | {"attributes": attributes}
    )


@cache
def shipped_model(name: str) -> Model | None:
    path = MODELS / f"{name}.yaml"
    return load_model(path) if path.is_file() else None


def pronoun_weights(model: Model | None) -> dict[str, float]:
    """The model's own, or else the shipped ones."""
    source = model if model and model.pronouns else shipped_model("pronouns")
    assert source is not None
    return source.pronouns


def model_for(domain: Domain, model: Model | None, items: Iterable[Item] | None = None) -> Model | None:
    """`model`, if it suits the domain and these of its items. Without one, the model shipped for a built-in domain."""
    if model is None:
        return shipped_model(domain.name) if is_built_in(domain) else None
    own = domain if model.domain is None else load_domain(model.domain)
    if own.name != domain.name:
        raise RefexpError(f"the model is for the domain {own.name!r}, not {domain.name!r}")
    # Inferred domains share one name and grow to fit their items, so they are told apart by their attributes.
    if own.inferred and model.attributes:
        new = [name for name in domain.sayable if name not in own.attributes]
        # The domain has grown from the model's, so it keeps attributes that none of these items may have.
        present = set(domain.sayable) if items is None or not new else set().union(*items).intersection(domain.sayable)
        if len(present.intersection(new)) > len(present.difference(new)):
            raise RefexpError(
                f"the model is for the domain {own.name!r} with {', '.join(own.sayable)}, not one with {', '.join(new)}"
            )
    return model


@lru_cache(maxsize=64)
def selector_for(domain: Domain, model: Model | None) -> RuleSelector:
    return RuleSelector(domain, model)
