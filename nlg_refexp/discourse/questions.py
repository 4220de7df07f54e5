"""What has been asked, and is waiting for an answer."""

from dataclasses import dataclass
from typing import NamedTuple

from nlg_refexp.schema.domain import Move

_PROMPT_CHARACTERS = 240


class Postponed(NamedTuple):
    """An order or a refusal whose item was unclear."""

    move: Move
    pieces: int | None = None


@dataclass(slots=True)
class Questions:
    candidates: tuple[str, ...] | None = None  # of a question about which item is meant; empty if it suggests none
    asker: str | None = None
    is_open: bool = False  # it stays open for one answer
    failed: int = 0  # answers in a row that settled nothing
    prompt: str = ""  # the end of the last utterance, unless we were listening to it; the next may answer it
    prompter: str | None = None
    postponed: Postponed | None = None

    def postpone(self, move: Postponed | None) -> None:
        self.postponed = move

    def postponed_for(self, speaker: str | None) -> Postponed | None:
        """The move that the answer of `speaker` will complete."""
        return self.postponed if self.put_to(speaker) else None

    def note_prompt(self, speaker: str | None, text: str) -> None:
        self.prompt, self.prompter = text[-_PROMPT_CHARACTERS:], speaker if text else None

    def prompt_for(self, speaker: str | None) -> str:
        return self.prompt if speaker != self.prompter else ""

    def put_to(self, speaker: str | None) -> tuple[str, ...]:
        """The items among which `speaker` has just been asked to choose."""
        return self.candidates or () if self.is_open and self.asker != speaker else ()

    def end(self, speaker: str | None, asks: tuple[str, ...] | None, *, mentions_items: bool) -> None:
        if asks is not None:
            if asks and set(asks) < set(self.candidates or ()):
                self.failed = 0  # the last answer did narrow it down
            self.candidates, self.asker, self.is_open = asks, speaker, True
        elif self.candidates is None:
            return
        elif mentions_items or (speaker != self.asker and not self.is_open):
            self.candidates, self.asker, self.is_open, self.failed = None, None, False, 0
        elif speaker != self.asker:
            self.is_open = False
            self.failed += 1
