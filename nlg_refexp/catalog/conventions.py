"""What columns mean by their names, as the files in domain/language have it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from nlg_refexp.catalog.availability import is_stock, may_be_counted
from nlg_refexp.english import cells
from nlg_refexp.english.words import article, singular
from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import LANGUAGE

Spec = dict[str, Any]  # an attribute, as a domain file has it
NEVER: Spec = {"say": "never"}
LAST = 10_000  # the rank of a column that no convention knows

_DETAIL_ROLES = ("modifier", "measure", "flag", "time")
_NOT_DETAILS = frozenset(["address", "prose", "nested"])
_QUANTITIES = frozenset(["number", "measure", "clock", "date"])


class Column(NamedTuple):
    """All that decides a column's convention."""

    words: str
    kinds: frozenset[str]
    noun: str
    is_option: bool = False
    is_allowed: bool = False


class Convention(NamedTuple):
    rank: int
    spec: Spec


@cache
def conventions(name: str = "conventions") -> dict[str, Any]:
    data: dict[str, Any] = documents.read_document(LANGUAGE / f"{name}.yaml")
    return data


def is_private(words: str) -> bool:
    """Whether a column's name says that it is bookkeeping, or not for customers."""
    data = conventions()
    return not re.fullmatch(data["public"], words) and any(re.fullmatch(names, words) for names in data["private"])


def publication(words: str) -> str | None:
    """How a shop shows its customers a withheld column of this name, if it does."""
    return next((way for way, names in conventions()["published"].items() if re.fullmatch(names, words)), None)


def noun_for(names: Iterable[str]) -> str:
    """What the items are, as far as the names of their columns tell."""
    names = list(names)
    hints = conventions()["nouns"].items()
    return next((noun for noun, hint in hints if any(re.fullmatch(hint, name) for name in names)), "item")


def _expanded(spec: Any, match: re.Match[str]) -> Any:
    """A convention's attribute, with the words of the column's name in its wordings."""
    if isinstance(spec, dict):
        return {key: _expanded(value, match) for key, value in spec.items()}
    if not isinstance(spec, str) or "\\" not in spec:
        return spec
    text = re.sub(r"\w+", lambda word: conventions()["spellings"].get(word[0], word[0]), match.expand(spec))
    text = re.sub(r"(?<= 1 ).+", lambda counted: singular(counted[0]), " ".join(text.split()))
    return re.sub(r"\ba (?=(\w.*))", lambda a: f"{article(a[1])} ", text)


def _applies(entry: Spec, column: Column) -> bool:
    if column.is_option and entry["attribute"].get("role", "modifier") not in _DETAIL_ROLES:
        return False
    if column.noun not in entry.get("for", [column.noun]) or (entry.get("options") and not column.is_option):
        return False
    return not column.kinds.isdisjoint(entry.get("kinds", column.kinds - _NOT_DETAILS))


def _unit_in(words: str) -> str | None:
    """The unit that a column's name ends in."""
    tail = words.split()
    endings = (" ".join(tail[-2:]), "".join(tail[-2:]), "".join(tail[-1:]))  # "mAh" comes apart as "m ah"
    return next(filter(None, map(cells.UNITS.get, endings)), None)


def _first_fit(entries: list[Spec], column: Column) -> Convention | None:
    for rank, entry in enumerate(entries):
        if _applies(entry, column) and (match := re.fullmatch(entry["names"], column.words)):
            spec = _expanded(entry["attribute"], match)
            if spec.get("role") in ("measure", "time") and _QUANTITIES.issuperset(entry.get("kinds", ["text"])):
                spec["numeric"] = True
            if spec.get("role") == "measure" and "number" in column.kinds:
                spec.setdefault("unit", _unit_in(column.words))
            return Convention(rank, spec)
    return None


def _withheld(column: Column) -> Spec:
    """The user's words may still match it, so it is typed unless it is a code or a secret."""
    if "number" in column.kinds and is_stock(column.words, is_withheld=True):
        return NEVER | {"role": "measure"}
    if "flag" in column.kinds and re.fullmatch(conventions()["flags_or_counts"], column.words):
        return NEVER | {"role": "flag"}
    if is_private(column.words) or column.kinds & {"code", "empty"}:
        return NEVER
    plain = _first_fit(conventions()["allowed"], column)
    return plain.spec | NEVER if plain else NEVER


@lru_cache(maxsize=1024)
def convention(column: Column) -> Convention:
    """The first that fits. A column that none knows is withheld, unless it is allowed."""
    is_wanted = column.is_option or column.is_allowed
    if not is_wanted and column.kinds == {"number"} and may_be_counted(column.words):
        return Convention(LAST, NEVER | {"role": "measure"})
    known = _first_fit(conventions()["attributes"], column) if is_wanted or not is_private(column.words) else None
    if known and not (is_wanted and known.spec.get("say") == "never"):
        return Convention(known.rank, known.spec | {"say": "first"}) if column.is_option else known
    if not is_wanted:
        return Convention(LAST, _withheld(column))
    plain = _first_fit(conventions()["allowed"], column) or _first_fit(
        conventions()["allowed"], column._replace(kinds=frozenset(["text"]))
    )
    return Convention(LAST, (plain.spec if plain else {}) | {"say": "first" if column.is_option else "needed"})
