"""A dialogue that we have labelled, written out with our doubts for the person who will correct it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from nlg_refexp.resolution.results import Resolution
from nlg_refexp.storage.documents import to_yaml

_HEADER = "# Labelled by nlg-refexp; check it before you train on it.\n"
_CANDIDATES_NAMED = 8


def _either(items: Sequence[str]) -> str:
    return " or ".join([*items[:_CANDIDATES_NAMED], "others"] if len(items) > _CANDIDATES_NAMED else items)


def doubts_in(resolution: Resolution) -> Iterator[str]:
    unclear = [reference for reference in resolution.references if reference.status in ("ambiguous", "unmatched")]
    for reference in unclear:
        words = f'"{reference.text}"' if reference.text else "this"
        doubt = f"could be {_either(reference.candidates)}" if reference.candidates else "fits no item"
        guess = f"{', '.join(reference.best_guess)} is a guess" if reference.best_guess else "it is left unlabelled"
        yield f"{words} {doubt}; {guess}."
    if resolution.ambiguous and not unclear:
        yield "it is not clear which item is meant."
    if resolution.unread:
        yield f"not understood: {', '.join(resolution.unread)}."


def _comment(doubt: str) -> str:
    return "# CHECK: " + "".join(character if character.isprintable() else " " for character in doubt) + "\n"


def draft_of(dialogue: Mapping[str, Any], doubts: Sequence[Sequence[str]]) -> str:
    """YAML, in which each utterance's doubts stand above it as comments."""
    if not dialogue["utterances"]:
        return _HEADER + to_yaml(dict(dialogue))
    count = sum(map(len, doubts))
    parts = [_HEADER, f"# Doubts, each marked CHECK: {count}.\n" if count else ""]
    parts += [
        to_yaml({key: value}, inline=isinstance(value, dict | list))
        for key, value in dialogue.items()
        if key != "utterances"
    ]
    parts.append("utterances:\n")
    for utterance, own in zip(dialogue["utterances"], doubts, strict=True):
        parts += [*map(_comment, own), to_yaml([utterance])]
    return "".join(parts)
