"""Finding misspelt names in a corpus, where the domain is inferred and so can't refuse them by itself."""

from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from nlg_refexp.catalog.domains import built_in, built_in_names
from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.schema.dialogue import Dialogue, Utterance
from nlg_refexp.schema.domain import Domain

UNSAYABLE = "other"  # labels whatever the speaker said that is no attribute
_MUCH_COMMONER = 10  # times


def stray_keys(dialogues: Iterable[Dialogue]) -> Iterator[str]:
    """A warning for each attribute that a few items have in place of a much commoner one of nearly the same name."""
    key_sets = Counter(frozenset(item) for dialogue in dialogues for item in dialogue.items.values())
    counts: Counter[str] = Counter()
    for keys, count in key_sets.items():
        counts.update(dict.fromkeys(keys, count))
    for name, count in sorted(counts.items()):
        beside = {key.casefold() for keys in key_sets if name in keys for key in keys}
        common = [key for key in counts if key.casefold() not in beside and counts[key] >= _MUCH_COMMONER * count]
        for meant in get_close_matches(name, common, n=1, cutoff=0.8):
            yield f"{name!r} is an attribute of only {count} of the items; is it a misspelling of {meant!r}?"


class SaidNames:
    """A name is judged against the whole corpus, as one dialogue's items may all lack a value for it."""

    def __init__(self) -> None:
        self._attributes: dict[str, None] = {}
        self._first_places: dict[str, str] = {}

    def note(self, place: str, domain: Domain, utterances: tuple[Utterance, ...]) -> None:
        self._attributes |= dict.fromkeys(domain.attributes)
        for index, utterance in enumerate(utterances):
            for name in (name for mention in utterance.mentions for name in mention.says or ()):
                if name not in domain.attributes:
                    self._first_places.setdefault(name, f"{place}: utterances[{index}]")

    def check(self) -> None:
        for name, place in self._first_places.items():
            if name in self._attributes or name == UNSAYABLE:
                continue
            # People say the noun or the position of an item, whether or not a corpus records it.
            if not any(name in built_in(domain).attributes for domain in built_in_names()):
                error = unknown("attribute in `says`:", name, self._attributes)
                raise RefexpError(f"{place}: {error} (no item has it; what is no attribute is labelled `{UNSAYABLE}`)")
