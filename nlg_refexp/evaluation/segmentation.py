"""Scores of every segmenter and baseline, as rows of plain values."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from scipy import stats

from nlg_refexp.evaluation.folds import out_of_fold
from nlg_refexp.evaluation.scores import Row, to_four_digits
from nlg_refexp.learning.segmenters import Example, examples_of, train_on
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.segmentation import SegmentationModel
from nlg_refexp.segmentation.hierarchy import hierarchical_error
from nlg_refexp.segmentation.live import LiveSegmenter
from nlg_refexp.segmentation.measures import BoundaryScores, boundary_scores, default_window, pk, window_diff
from nlg_refexp.segmentation.segmenters import LEARNED, METHODS, genre_of, segment_text
from nlg_refexp.segmentation.shipped import GENRES, genre_model
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Text

_SEEN = "not a fair test: trained on {} of these"


def paired_t_test(first: Sequence[float], second: Sequence[float]) -> tuple[float, float] | None:
    """The statistic and two-tailed p, or None if the differences do not vary."""
    if len({round(a - b, 12) for a, b in zip(first, second, strict=True)}) < 2:
        return None
    result = stats.ttest_rel(first, second)
    return float(result.statistic), float(result.pvalue)


def _live(text: Text, model: SegmentationModel | None) -> Segmentation:
    live = LiveSegmenter(model)
    shifts = [live.shift(utterance.speaker, utterance.text) for utterance in text.utterances]
    return Segmentation.flat(text.size, [gap for gap, shift in enumerate(shifts) if shift != "stay"])


def _stand_ins(
    texts: list[Text], retrained: list[SegmentationModel | None]
) -> tuple[list[SegmentationModel | None], str]:
    """Models to use in place of a shipped one that learned from a text, and a note that says so."""
    known = {genre: genre_model(genre).learned_from() for genre in GENRES}
    models: list[SegmentationModel | None] = [None] * len(texts)
    seen = 0
    for index, text in enumerate(texts):
        if text.fingerprint in known[genre := genre_of(text)]:
            # A model of cue classes alone is made in another way, so one trained on this corpus would flatter it.
            if retrained and genre_model(genre).training["cues"] == "words":
                models[index] = retrained[index]
            else:
                seen += 1
    replaced = sum(model is not None for model in models)
    notes = []
    if replaced:
        notes.append(f"retrained out of fold for the {replaced} that it learned from")
    if seen:
        notes.append(_SEEN.format(seen))
    return models, "; ".join(notes)


def _own_models(
    examples: list[Example], model: SegmentationModel | None, folds: int, seed: int
) -> tuple[list[SegmentationModel | None], str]:
    """For each text, the given model or one trained on other folds; and a note. One text alone gives no model."""
    if model is not None:
        known = model.learned_from()
        seen = sum(text.fingerprint in known for text, _ in examples)
        return [model] * len(examples), _SEEN.format(seen) if seen else ""
    if len(examples) < 2:
        return [], ""
    models = out_of_fold(examples, lambda rest: train_on(rest, seed=seed), folds, seed)
    return models, f"{min(folds, len(examples))} folds by dialogue"


def _systems(
    examples: list[Example], model: SegmentationModel | None, folds: int, seed: int
) -> Iterable[tuple[str, list[Segmentation], str]]:
    """Each system's name, its answers, and what a reader of its score must know. The first is the one under test."""
    texts = [text for text, _ in examples]

    def answers(method: str, models: list[SegmentationModel | None]) -> list[Segmentation]:
        return [segment_text(text, method, each) for text, each in zip(texts, models, strict=True)]

    own, note = _own_models(examples, model, folds, seed)
    if own:
        yield "trained", answers("default", own), note
        yield "galley", answers("galley", own), note
        yield "live", [_live(text, each) for text, each in zip(texts, own, strict=True)], note

    stand_ins, note = _stand_ins(texts, own if model is None else [])
    yield "default", answers("default", stand_ins), note
    if not own:
        yield "galley", answers("galley", stand_ins), note
    for method in METHODS:
        if method not in LEARNED:
            note = "no times" if method == "pause" and not any(text.timed for text in texts) else ""
            yield method, [segment_text(text, method, seed=seed) for text in texts], note


def _window_range(references: list[Segmentation], window: int | None) -> str:
    windows = {min(window or default_window(each.lengths()), each.size - 1) for each in references}
    return f"{min(windows)}-{max(windows)}" if len(windows) > 1 else str(min(windows))


def _standard_error(errors: Sequence[float]) -> float | None:
    return float(stats.sem(errors)) if len(errors) > 1 else None


def _scores(
    references: list[Segmentation], answers: list[Segmentation], window: int | None, seed: int
) -> tuple[Row, list[float]]:
    """One system's scores, and its error on each dialogue, for the t-test."""
    pairs = list(zip(references, answers, strict=True))
    lengths = [(reference.lengths(), answer.lengths()) for reference, answer in pairs]
    errors = [pk(*pair, window) for pair in lengths]
    exact = BoundaryScores(*map(sum, zip(*(boundary_scores(*pair) for pair in lengths), strict=True)))
    scores: Row = {
        "pk": fmean(errors),
        "pk_se": _standard_error(errors),
        "window_diff": fmean(window_diff(*pair, window) for pair in lengths),
        "precision": exact.precision,
        "recall": exact.recall,
        "error_rate": exact.error_rate,
    }
    if any(len(reference.levels) > 1 for reference in references):
        errors = [hierarchical_error(reference, answer, seed=seed) for reference, answer in pairs if reference.levels]
        scores["hierarchical_error"] = fmean(errors)
        scores["hierarchical_error_se"] = _standard_error(errors)
    return scores, errors


def evaluate_segmentation(
    dialogues: Sequence[Dialogue],
    *,
    model: SegmentationModel | None = None,
    folds: int = 10,
    seed: int = 0,
    window: int | None = None,
) -> list[Row]:
    """A row for each system, or none if no dialogue of two or more utterances has `segments`.

    Window measures are means over dialogues; precision, recall and error rate pool all gaps. `t` and `p` pair a
    row with the first, on hierarchical error if the references are nested and on Pk otherwise.
    """
    examples = [example for example in examples_of(dialogues) if example[0].size > 1]
    if not examples:
        return []
    references = [reference for _, reference in examples]
    corpus = {"dialogues": len(references), "window": _window_range(references, window)}
    rows: list[Row] = []
    first: list[float] = []
    for name, answers, note in _systems(examples, model, folds, seed):
        scores, errors = _scores(references, answers, window, seed)
        first = first or errors
        t, p = paired_t_test(errors, first) or (None, None)
        rows.append(
            to_four_digits({"table": "segmentation", "system": name, **corpus, **scores, "t": t, "p": p, "note": note})
        )
    return rows
