"""A resolution as the mentions that go into the state."""

from nlg_refexp.discourse.questions import Postponed
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.resolution.results import Reference, Resolution
from nlg_refexp.schema.dialogue import Mention
from nlg_refexp.schema.domain import Move


def _own_move(reference: Reference, resolution: Resolution, state: DiscourseState, *, is_given: bool) -> Move | None:
    """Where it is not its utterance's. Nothing is agreed that was not chosen, or while we must ask."""
    moves = state.turns.moves
    if reference.stance == "refused":
        return "reject"
    has_order = any(each.move == "commit" for each in resolution.references)
    is_unsure = resolution.ambiguous or not set(reference.best_guess) <= set(resolution.about)
    if is_unsure or reference.move == "question" or (reference.move is None and has_order):
        return None if moves.isdisjoint(("commit", "reject")) else "question"
    if reference.move and reference.move not in moves and (reference.move == "option" or not is_given):
        return reference.move
    return "question" if "reject" in moves and reference.stance == "chosen" else None


def _acts(move: Move | None, state: DiscourseState) -> tuple[str, ...]:
    """A proposal both directs the listener and offers the speaker's part."""
    moves: tuple[Move, ...] = ("directive", "offer") if move == "offer" else (move,) if move else ()
    return tuple(state.domain.act_for[each] for each in moves)


def mention_of(reference: Reference, acts: tuple[str, ...], pieces: int | None) -> Mention:
    return Mention(
        items=reference.best_guess,
        says=tuple(name for name in reference.says if name not in reference.stated),
        stated=reference.stated,
        form=reference.form if reference.text else "implicit",
        text=reference.text or None,
        role=reference.role,
        relation="subset" if reference.is_subset else None,
        acts=acts,
        pieces=None if reference.is_subset else reference.pieces or pieces,
    )


def mentions_in(
    resolution: Resolution, state: DiscourseState, answered: Postponed | None, *, guess: bool, has_given_acts: bool
) -> tuple[Mention, ...]:
    """`answered` is the move that waited for this answer. A live bot records no `guess`: it asks."""
    pieces = answered.pieces if answered else None
    references = [each for each in resolution.references if each.items or (guess and each.best_guess)]
    mentions = [
        mention_of(each, _acts(_own_move(each, resolution, state, is_given=has_given_acts), state), pieces)
        for each in references
    ]
    return with_the_unnamed(mentions, resolution, state, answered)


def with_the_unnamed(
    mentions: list[Mention], resolution: Resolution, state: DiscourseState, answered: Postponed | None
) -> tuple[Mention, ...]:
    """Add the items that were refused or picked with no phrase of their own."""
    act_for, mentions = state.domain.act_for, list(mentions)
    named = {item for mention in mentions for item in mention.items}
    if unnamed := tuple(item for item in resolution.rejected if item not in named):  # "except the red one"
        mentions.insert(0, Mention(items=unnamed, form="implicit", acts=(act_for["reject"],)))
    if unnamed := tuple(item for item in resolution.items if item not in named):  # "yes", or "not the red one"
        mentions.append(_picked_without_words(unnamed, state, answered))
    return tuple(mentions)


def _picked_without_words(items: tuple[str, ...], state: DiscourseState, answered: Postponed | None) -> Mention:
    """Saying which item is meant orders it only if an order was waiting for that."""
    move, pieces = answered or ("question", None)
    return Mention(items=items, says=(), form="implicit", acts=(state.domain.act_for[move],), pieces=pieces)
