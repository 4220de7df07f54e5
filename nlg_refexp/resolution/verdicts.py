"""One verdict for an utterance, from what each of its phrases refers to."""

from collections.abc import Iterable, Sequence

from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.meaning.constraints import AnyOf, Constraint, Is, attributes_of
from nlg_refexp.meaning.phrase import Extreme, Ordinal, OwnedBy, Phrase, Place, Restriction
from nlg_refexp.meaning.values import plain
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES, Finding, Outcome, ids_of, one_of
from nlg_refexp.resolution.results import Attitude, Reference, Resolution


def _true_attributes(constraint: Constraint, entity: Entity | None, state: DiscourseState) -> tuple[str, ...]:
    """Where a word has several senses, the one that is true of the item."""
    if not isinstance(constraint, AnyOf):
        return attributes_of(constraint)
    options = constraint.options
    true = [each for each in options if entity and state.entities.matching([each], entity.alone)]
    return attributes_of((true or options)[0]) if options else ()


def _said_by_form(phrase: Phrase, state: DiscourseState) -> set[str | None]:
    """The attributes that a phrase expresses with no value word: "mine", "two of them", "the cheapest"."""
    by_role, said = state.domain.by_role, set[str | None]()
    for each in phrase.constraints:
        if isinstance(each, OwnedBy) and each.party != "both":
            said.add(by_role.get("owner"))
    if phrase.part is not None or (phrase.quantity is not None and phrase.determiner != "all"):
        said.add(by_role.get("count"))
    if isinstance(phrase.pick, Extreme):
        said.add(phrase.pick.attribute)
    elif isinstance(phrase.pick, (Ordinal, Place)):
        said.add(by_role.get("position"))
    return said


def _expressed(restrictions: Iterable[Restriction], entity: Entity | None, state: DiscourseState) -> set[str | None]:
    said = set[str | None]()
    for each in restrictions:
        if isinstance(each, Constraint):
            said.update(_true_attributes(each, entity, state))
    return said


def _stated(found: Expression, entity: Entity, state: DiscourseState) -> set[str | None]:
    """The attributes of which the rest of the clause says something true."""
    claims = [limit.restriction for limit in found.stated if isinstance(limit.restriction, Constraint)]
    return _expressed([each for each in claims if state.entities.matching([each], entity.alone)], entity, state)


def _says(found: Expression, outcome: Outcome, state: DiscourseState) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """All the attributes expressed, and those of them that only the rest of the clause states."""
    entity, domain = outcome.best[0] if outcome.best else None, state.domain
    own = _expressed(found.phrase.constraints, entity, state) | _said_by_form(found.phrase, state)
    expressed = own | _stated(found, entity, state) if entity and found.stated else own
    if not expressed:
        return (), ()
    if entity and entity.outdated:  # quoting the old price doesn't teach the new one
        expressed = expressed.difference(name for name in entity.outdated if not _is_current(name, found, entity))
    said = domain.in_order(name for name in domain.sayable if name in expressed)
    return said, tuple([name for name in said if name not in own])


def _is_current(name: str, found: Expression, entity: Entity | None) -> bool:
    values = [each.value for limit in (*found.limits, *found.stated) if isinstance(each := limit.restriction, Is)]
    return entity is not None and name in entity.values and plain(entity.values[name]) in map(plain, values)


def reference_of(finding: Finding, reading: Reading, state: DiscourseState) -> Reference:
    found, outcome = finding
    is_resolved = outcome.status == "resolved"
    stance: Attitude = "refused" if finding.is_refusal else "chosen" if found.stance == "chosen" else "mentioned"
    says, stated = _says(found, outcome, state)
    return Reference(
        reading.text.quote(found.start, found.end),
        outcome.status,
        ids_of(outcome.best) if is_resolved else (),
        ids_of(outcome.candidates) if outcome.status == "ambiguous" else (),
        ids_of(outcome.best),
        says,
        found.phrase.form,
        found.role,
        stance,
        outcome.pieces,
        found.move,
        stated=stated,
        phrase=found.phrase,
        changed_to=tuple(each for limit in found.changed_to if isinstance(each := limit.restriction, Constraint)),
        is_subset=is_resolved and outcome.pieces is not None and "count" in state.domain.by_role,
        extreme=found.phrase.pick if isinstance(found.phrase.pick, Extreme) else None,
    )


def _narrowest(findings: Sequence[Finding]) -> list[Entity]:
    """The items meant. "Those are nice; I like the last one" is about the last one."""
    if len(findings) == 1:
        return list(findings[0].outcome.best)
    singles = {outcome.best[0] for _, outcome in findings if len(outcome.best) == 1}
    entities: dict[Entity, None] = {}
    for found, outcome in findings:
        is_background = found.phrase.determiner != "the" and found.stance != "chosen" and len(outcome.best) > 1
        if not is_background or singles.isdisjoint(outcome.best):
            entities.update(dict.fromkeys(outcome.best))
    return list(entities)


def _the_rest(refused: Sequence[Entity], state: DiscourseState, attention: Attention) -> Outcome | None:
    """For "not the red one", what is left of the series that it belongs to."""
    gone = set_of(refused)
    for series in (attention.asked, state.display.members, attention.listed):
        if series.overlaps(gone) and (rest := series - gone - state.agreement.rejected):
            return one_of(attention.in_order(attention.few(rest, MOST_CANDIDATES)))
    return None


def _of_refusals(refusals: Sequence[Finding], state: DiscourseState, attention: Attention) -> Resolution:
    """A dislike chooses nothing else. But "not the red one" does, as does any refusal that answers our question."""
    unclear = next((outcome for _, outcome in refusals if outcome.status != "resolved"), None)
    refused = [entity for _, outcome in refusals for entity in outcome.best]
    if unclear:
        return Resolution(unclear.status, ids_of(refused), True, ids_of(unclear.candidates))
    is_choice = attention.choices or any(found.stance == "excluded" for found, _ in refusals)
    rest = _the_rest(refused, state, attention) if is_choice else None
    if rest is None:
        return Resolution("none", ids_of(list(dict.fromkeys(refused))))
    items = ids_of(rest.best) if rest.status == "resolved" else ()
    return Resolution(rest.status, ids_of(rest.best), not items, ids_of(rest.candidates), items)


def _to_act_on(wanted: Sequence[Finding]) -> Sequence[Finding]:
    """Beside a choice, a remark about another item may be a complaint that we didn't recognise."""
    if not any(found.stance == "chosen" for found, _ in wanted):
        return wanted
    return [each for each in wanted if each.expression.stance != "mentioned" or each.expression.move == "question"]


def _best_guess(wanted: Sequence[Finding], rejected: Sequence[Entity]) -> tuple[str, ...]:
    matched = [
        each
        for each in wanted
        if each.outcome.status == "resolved" or (each.outcome.candidates and not each.expression.phrase.is_bare)
    ]
    about = _narrowest(matched or [finding for finding in wanted if finding.outcome.best][:1])
    return ids_of([entity for entity in about if entity not in rejected] or about)


def _unclear(findings: Sequence[Finding]) -> list[Outcome]:
    """To refuse something that we don't have leaves no doubt."""
    doubtful = [each for each in findings if each.outcome.status != "resolved"]
    return [outcome for found, outcome in doubtful if found.stance != "refused" or outcome.best]


def verdict(
    findings: Sequence[Finding], rejected: Sequence[Entity], state: DiscourseState, attention: Attention
) -> Resolution:
    wanted = [finding for finding in findings if not finding.is_refusal]
    if not wanted:
        return _of_refusals(findings, state, attention)
    about, unclear = _best_guess(wanted, rejected), _unclear(findings)
    if unsure := next((outcome for outcome in unclear if outcome.status == "ambiguous"), None):
        return Resolution("ambiguous", about, True, ids_of(unsure.candidates))
    if unclear:
        return Resolution("unmatched", about, True)
    items = ids_of([entity for entity in _narrowest(_to_act_on(wanted)) if entity not in rejected])
    return Resolution("resolved" if items else "none", items or about, items=items)
