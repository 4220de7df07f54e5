"""The latest series of items, which "the second one" counts in."""

from dataclasses import dataclass, field

_LONGEST_SERIES_OF_A_TURN = 20


@dataclass(slots=True)
class Series:
    items: tuple[str, ...] = ()
    new_in_turn: list[str] = field(default_factory=list)
    is_whole: bool = True  # false if a snapshot kept only some of it, so that counting would go wrong

    def set(self, items: tuple[str, ...]) -> None:
        self.items, self.is_whole = items, True

    def open_turn(self) -> None:
        self.new_in_turn = []

    def note_new(self, item: str) -> None:
        self.new_in_turn.append(item)

    def note_named_together(self, items: tuple[str, ...], *, as_choices: bool) -> None:
        """Picking some of a series doesn't renumber it."""
        if as_choices or not set(items) < set(self.items):
            self.set(items)

    def end(self, last_named: str) -> None:
        """New items that one turn brings up one by one are a series too."""
        if 1 < len(self.new_in_turn) <= _LONGEST_SERIES_OF_A_TURN and last_named in self.new_in_turn:
            if not set(self.new_in_turn) < set(self.items):
                self.set(tuple(self.new_in_turn))
