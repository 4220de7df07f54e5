"""How each speaker has referred to things so far."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from nlg_refexp.schema.dialogue import Form


@dataclass(slots=True)
class Habits:
    descriptions: int = 0
    attributes_said: int = 0
    said: dict[str, int] = field(default_factory=dict)
    could_say: dict[str, int] = field(default_factory=dict)  # descriptions of an item that had the attribute
    last_says: frozenset[str] | None = None
    mentions: int = 0
    forms: dict[str, int] = field(default_factory=dict)
    last_form: Form | None = None

    def note_description(self, says: frozenset[str], available: Iterable[str]) -> None:
        self.descriptions += 1
        self.attributes_said += len(says)
        self.last_says = says
        for attribute in says:
            self.said[attribute] = self.said.get(attribute, 0) + 1
        for attribute in says.union(available):
            self.could_say[attribute] = self.could_say.get(attribute, 0) + 1

    def note_form(self, form: Form) -> None:
        self.mentions += 1
        self.forms[form] = self.forms.get(form, 0) + 1
        self.last_form = form
