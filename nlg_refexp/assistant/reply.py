"""The assistant's answer to one message."""

from dataclasses import dataclass, field
from typing import Any

from nlg_refexp.generation.description import Sentence
from nlg_refexp.resolution.results import Resolution


@dataclass
class Reply:
    """`str()` gives its words."""

    heard: Resolution = field(repr=False)
    intents: frozenset[str] = field(repr=False)  # see `intents_in`
    sentences: list[Sentence] = field(default_factory=list, repr=False)
    offered: list[str] = field(default_factory=list)  # presented as fitting the request, and available
    about: list[str] = field(default_factory=list)  # the items that the message was taken to concern
    asks: bool = False  # which item is meant
    agreed: dict[str, int] = field(default_factory=dict)
    is_handled: bool = True  # false if the message is the application's business
    gives_up: bool = False  # after too many questions that settled nothing
    total: Sentence | None = field(default=None, repr=False)  # the one that gives the order's total

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        return {
            "reply": self.text,
            "offered": self.offered,
            "about": self.about,
            "asks": self.asks,
            "agreed": self.agreed,
        }
