"""What every selector, learned or classic, provides."""

from typing import NamedTuple, Protocol

from nlg_refexp.generation.features import Referent
from nlg_refexp.schema.dialogue import Form


class Choice(NamedTuple):
    """A selector's own answer, before the identifiability check."""

    says: frozenset[str]
    form: Form
    rules: tuple[str, ...]  # the rules that fired, in words


class Selector(Protocol):
    def choose(self, referent: Referent, *, pronouns: bool = True) -> Choice: ...


def plain_form(referent: Referent) -> Form:
    return "definite" if referent.is_introduced else "indefinite"
