"""Finding misspelt names in `says`, where the domain is inferred and so can't refuse them by itself."""

from nlg_refexp.catalog.domains import built_in, built_in_names
from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.schema.dialogue import Utterance
from nlg_refexp.schema.domain import Domain

UNSAYABLE = "other"  # labels whatever the speaker said that is no attribute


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
