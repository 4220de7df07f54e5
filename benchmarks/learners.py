"""Fitting the learners, beside Weka's JRip and plain wittgenstein.

Given folders that `evaluate --export` wrote, it prints JRip's accuracy on the same tables and folds instead.
"""

import csv
import os
import random
import re
import subprocess
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pandas as pd
import wittgenstein

from benchmarks.timing import Timing
from benchmarks.workloads import rule_table
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.evaluation.export import to_arff
from nlg_refexp.learning.content import learn_content
from nlg_refexp.learning.examples import Example
from nlg_refexp.learning.ripper import RipperClassifier
from nlg_refexp.learning.rule_tree import RuleTreeClassifier
from nlg_refexp.schema.domain import Domain

WEKA = Path(os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar"))  # Debian's `weka` package
HELD_OUT = 2000


def jrip(arff: str, is_training: list[bool]) -> tuple[float, int]:
    """The seconds that Weka says it took to fit, and how many of the other rows it got right."""
    header, _, data = arff.partition("@data\n")
    with TemporaryDirectory() as folder:
        for name, wanted in (("train", True), ("test", False)):
            lines = [line for line, flag in zip(data.splitlines(), is_training, strict=True) if flag == wanted]
            Path(folder, f"{name}.arff").write_text(header + "@data\n" + "\n".join(lines))
        command = ["java", "-cp", str(WEKA), "weka.classifiers.rules.JRip", "-t", "train.arff", "-T", "test.arff"]
        out = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    seconds = re.findall(r"Time taken to build model: ([\d.]+)", out)[0]
    return float(seconds), int(re.findall(r"Correctly Classified Instances\s+(\d+)", out)[-1])


def plain_wittgenstein(table: pd.DataFrame, classes: list[str]) -> float:
    """One rule set per class, the rarest first, each on the rows that the earlier classes leave."""
    y, start = pd.Series(classes, name="y"), perf_counter()
    for label in y.value_counts().index[:0:-1]:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            wittgenstein.RIPPER(random_state=0).fit(table, y == label, pos_class=True)
        table, y = table[y != label].reset_index(drop=True), y[y != label].reset_index(drop=True)
    return perf_counter() - start


def recipes(table: pd.DataFrame, classes: list[str]) -> float:
    """Each row also gets six random distractors, and belongs to a dialogue of twenty rows."""
    domain, chance = Domain(name="letters", attributes={letter: {} for letter in "CPOQ"}), random.Random(0)
    examples = [
        Example(
            row // 20,
            row,
            0,
            None,
            {},
            frozenset(said) - {"T"},
            None,
            EntitySet(63),
            {a: EntitySet(chance.getrandbits(6)) for a in "CPOQ"},
        )
        for row, said in enumerate(classes)
    ]
    start = perf_counter()
    learn_content(domain, examples, table, max_rules=60, seed=0)
    return perf_counter() - start


def rows() -> Iterator[Timing]:
    for size in (4000, 20_000):
        table, classes = rule_table(size + HELD_OUT)
        timed = {}
        for learner in (RuleTreeClassifier(), RipperClassifier()):
            start = perf_counter()
            learner.fit(table[:size], classes[:size])
            timed[type(learner)] = perf_counter() - start, learner.score(table[size:], classes[size:])
        seconds, accuracy = timed[RuleTreeClassifier]
        if WEKA.is_file():
            peer, right = jrip(to_arff("rules", table.assign(label=classes)), [True] * size + [False] * HELD_OUT)
            name = f"JRip, accuracy {right / HELD_OUT:.3f}"
            yield f"fit the tree on classes, {size:,} rows, accuracy {accuracy:.3f}", seconds, name, peer
            yield (
                f"fit the tree on recipes, as `train` does, {size:,} rows",
                recipes(table[:size], classes[:size]),
                name,
                peer,
            )
        seconds, accuracy = timed[RipperClassifier]
        peer = plain_wittgenstein(table[:size], classes[:size])
        yield f"fit RIPPER, {size:,} rows, accuracy {accuracy:.3f}", seconds, "plain wittgenstein", peer


def accuracy_on_export(folder: Path) -> None:
    for arff in sorted(folder.glob("*.arff")):
        with arff.with_suffix(".csv").open(newline="") as file:
            folds = [row["fold"] for row in csv.DictReader(file)]
        right = sum(jrip(arff.read_text(), [own != fold for own in folds])[1] for fold in set(folds) - {"train"})
        print(f"{arff}: JRip {right / sum(fold != 'train' for fold in folds):.3f}")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        accuracy_on_export(Path(argument))
