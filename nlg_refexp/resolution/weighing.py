"""Weighing an utterance's references against each other, before the verdict."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.resolution import picking
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.outcomes import Finding, Outcome


def _is_aside(finding: Finding) -> bool:
    found, outcome = finding
    if not found.phrase.is_bare or found.phrase.quantity or found.move in ("commit", "reject"):
        return False
    is_a_remark = found.phrase.determiner == "that" and found.phrase.head == "none" and found.move is None
    return is_a_remark or outcome.status != "resolved"


def without_asides(findings: list[Finding]) -> list[Finding]:
    """Beside an item that is named, "that's great" is thanks, and an unclear "it" needs no question of its own."""
    if len(findings) > 1 and any(each.status == "resolved" and not found.phrase.is_bare for found, each in findings):
        return [finding for finding in findings if not _is_aside(finding)]
    return findings


def with_alternatives_settled(
    findings: list[Finding], reading: Reading, state: DiscourseState, attention: Attention, lexicon: Lexicon
) -> list[Finding]:
    """Of "the red or the green", one is chosen: "whichever is cheaper", or else the one that we ask for."""
    options = [each for each in findings if not each.is_refusal and each.outcome.status == "resolved"]
    if not (reading.decider or any(found.is_alternative and found.stance == "chosen" for found, _ in options)):
        return findings
    others = [each for each in findings if each not in options]
    entities = attention.in_order(list(dict.fromkeys(entity for _, outcome in options for entity in outcome.best)))
    if reading.decider is None:
        return [*others, Finding(options[-1].expression, Outcome("ambiguous", entities[:1], entities))]
    if len(entities) < 2:
        entities = attention.group(attention.nearest(attention.heard_of, 2))
    first = options[0].expression if options else Expression(0, 0, "", move="question")
    phrase = replace(first.phrase, constraints=(), pick=reading.decider)
    whole = replace(first, end=len(reading.text.words), phrase=phrase)
    return [*others, Finding(whole, picking.extremes(reading.decider, 1, entities, state, lexicon))]


def _lacking(outcome: Outcome, catalog: Catalog) -> list[Entity]:
    if outcome.is_too_many:
        return list(outcome.best) if len(outcome.best) == 1 else []
    if outcome.status != "resolved":
        return []
    wanted = outcome.pieces or 1
    return [each for each in outcome.best if (stock := catalog.stock(each.values)) is not None and stock < wanted]


def with_stock_checked(findings: list[Finding], catalog: Catalog) -> tuple[list[Finding], tuple[str, ...]]:
    """What can't be had may be talked about, but is never chosen. Also gives the ids of those items."""
    checked, unavailable = [], dict[str, None]()
    for finding in findings:
        lacking = [] if finding.is_refusal else _lacking(finding.outcome, catalog)
        for entity in lacking:
            unavailable[entity.id] = None
        if lacking and finding.expression.stance == "chosen":
            finding = finding._replace(outcome=replace(finding.outcome, status="unmatched"))
        checked.append(finding)
    return checked, tuple(unavailable)


def rejected_in(findings: Sequence[Finding], excepted: Sequence[Entity]) -> list[Entity]:
    """A later choice of an item stands over an earlier refusal of it."""
    rejected = dict.fromkeys(excepted)
    for finding in findings:
        best = finding.outcome.best if finding.outcome.status == "resolved" else ()
        if finding.is_refusal:
            rejected.update(dict.fromkeys(best))
        elif finding.expression.stance == "chosen" and len(best) == 1:
            rejected.pop(best[0], None)
    return list(rejected)
