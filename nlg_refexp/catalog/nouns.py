"""Which columns name an item and its kind, and the wording of kinds that are no nouns by themselves."""

import re
from collections.abc import Mapping

from nlg_refexp.catalog.cell_values import head_noun
from nlg_refexp.catalog.columns import Sample
from nlg_refexp.catalog.conventions import NEVER, Spec, conventions
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.schema.domain import SINGLE_ROLES, Attribute

_LONGEST_LABEL = 60  # characters
_SLUG = re.compile(r"[a-z]{4,}(?:[-_][a-z]{4,})+")


def _is_adjective(kind: str) -> bool:
    last = kind.rpartition(" ")[2]
    return last.lower() in conventions()["adjectives"] or last.title() in ENGLISH["proper_adjectives"]


def _runner_up(role: str, words: str, sample: Sample) -> Spec:
    """A column that might have had a role that another has taken."""
    if role == "head" and "categor" in words and not any(" > " in value for value in sample.values):
        return {
            "proper": True,
            "after": "in the {} " + re.sub("ies$", "y", words.rpartition(" ")[2].replace("name", "category")),
        }
    return {"order": 8} if role == "head" and "categor" not in words else NEVER


def settle_single_roles(
    specs: dict[str, Spec], words: Mapping[str, str], samples: Mapping[str, Sample], taken: set[str]
) -> None:
    """Give each role that only one column can have to the first that fits it, and add it to `taken`."""
    for column, spec in specs.items():
        role = spec.get("role")
        if role not in SINGLE_ROLES:
            continue
        if role == "head" and role in taken and re.fullmatch(conventions()["names_or_kinds"], words[column]):
            role, specs[column] = "name", spec | {"role": "name"}
        if role in taken or (not samples[column].values and role in ("head", "name") and len(specs) > 1):
            specs[column] = _runner_up(role, words[column], samples[column])
        else:
            taken.add(role)


def _is_label(words: str, sample: Sample) -> bool:
    is_short = "text" in sample.kinds and all(len(text) <= _LONGEST_LABEL for text in sample.values)
    return is_short and bool(re.fullmatch(conventions()["labels"], words))


def find_head(specs: dict[str, Spec], words: Mapping[str, str], samples: Mapping[str, Sample], taken: set[str]) -> None:
    """With nothing better, "a Honda Civic" needs no other noun, and a stock list's "Steel kettle" is one."""
    for column in sorted(specs, key=lambda column: words[column] != "model"):
        is_model = words[column] == "model" and specs[column].get("say") != "never"
        if "head" not in taken and "name" not in taken and samples[column].values:
            if is_model or _is_label(words[column], samples[column]):
                specs[column] = {"role": "head", "say": "first", "proper": is_model}
                taken.add("head")


def are_no_nouns(values: list[str]) -> bool:
    """Whether all of a column's kinds are such as "Indoor" and "Outdoor"."""
    return all(map(_is_adjective, values))


def completed_nouns(words: str, spec: Spec, values: list[str], noun: str) -> dict[str, str]:
    """Wordings such as "deluxe room" and "Italian restaurant", and "kitchen accessory" for a web address's category."""
    data, subject = conventions(), words.rpartition(" ")[0]
    always = subject if subject in data["named_by_adjectives"] else ""
    generic = subject if subject not in ("", "product", "item", "type") and " " not in subject else "option"
    added = always or (generic if noun == "item" else noun)
    attribute, wordings = Attribute.model_validate(spec), {}
    for kind in (head_noun(attribute, value) for value in values):
        last = re.split("[ /]", kind.lower())[-1]
        if _is_adjective(kind) or (always and last != always and last not in data["complete_nouns"]):
            wordings[kind] = f"{kind} {added}"
        elif "categor" in words and _SLUG.fullmatch(kind):
            wordings[kind] = " ".join(data["spellings"].get(word, word) for word in re.split("[-_]", kind))
    return wordings
