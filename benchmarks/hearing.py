"""`hear` beside Rasa's DIET on MultiWOZ, for speed and accuracy: `python -m benchmarks.hearing FOLDER`.

FOLDER holds the requests, the dialogues and their catalogues. The first run installs Rasa and trains DIET.
"""

import json
import os
import subprocess
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import mean, median
from subprocess import PIPE
from time import process_time
from typing import NamedTuple

from benchmarks import hearing_examples
from benchmarks.rasa_open_source import CACHE, ONE_THREAD, QUIET, install, train_nlu
from benchmarks.run import duration
from nlg_refexp import Catalog, Conversation
from nlg_refexp.corpus.requests import read_requests
from nlg_refexp.corpus.scenario import USER
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.evaluation.listening import fits_label, heard_requests, kinds_left_out

BATCH = 50  # turns that one side parses before the other has its go, so that a busy machine slows them alike
LOG = CACHE / "diet.log"
WARM_UP = 200  # turns of the training file, untimed
# With no pipeline named, Rasa writes in its default one, which trains DIET for 100 epochs.
CONFIG = "recipe: default.v1\nassistant_id: diet\nlanguage: en\npipeline:\n"


def trained_model(rasa: Path, folder: Path) -> Path:
    """Trained once for each version of the training data."""
    requests = list(read_requests(folder / "requests-train.jsonl"))
    catalogs = [Catalog(folder / name) for name in sorted({request.catalog for request in requests})]
    examples = json.dumps(hearing_examples.training_data(requests, catalogs))
    home = CACHE / f"diet-{zlib.crc32((CONFIG + examples).encode()):08x}"
    model = home / "models" / "diet.tar.gz"
    if not model.exists():
        home.mkdir(parents=True, exist_ok=True)
        (home / "nlu.json").write_text(examples)
        (home / "config.yml").write_text(CONFIG)
        train_nlu(rasa, home, "nlu.json", "diet")
    return model


class Heard(NamedTuple):
    text: str
    seconds: float


class Diet:
    def __init__(self, worker: subprocess.Popen) -> None:
        self._worker = worker
        self.entities: dict[str, list[dict]] = {}  # of each text that it has parsed

    def time(self, text: str) -> float:
        print(json.dumps(text), file=self._worker.stdin, flush=True)
        answer = self._worker.stdout.readline()
        assert answer, f"Rasa has stopped; see {LOG}"
        self.entities[text], seconds = json.loads(answer)
        return seconds


@contextmanager
def running_diet(folder: Path) -> Iterator[Diet]:
    rasa = install()
    command = [rasa.with_name("python"), Path(__file__).with_name("hearing_diet.py"), trained_model(rasa, folder)]
    env = os.environ | QUIET | ONE_THREAD
    with (
        LOG.open("w") as log,
        subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=log, text=True, env=env) as worker,
    ):
        yield Diet(worker)


catalog_at = cache(Catalog)


def _heard(chat: Conversation, text: str) -> Heard:
    start = process_time()
    chat.hear(text)
    return Heard(text, process_time() - start)


def requests_heard(path: Path) -> Iterator[Heard]:
    for request in read_requests(path):
        chat = Conversation(catalog_at(path.parent / request.catalog))
        if request.previous:
            chat.observe({"speaker": chat.speaker, "text": request.previous})
        yield _heard(chat, request.text)


def dialogues_heard(path: Path) -> Iterator[Heard]:
    for record in read_corpus([path]):
        chat = Conversation(catalog_at(path.parent / "venues.csv"))
        for utterance in record.dialogue.utterances:
            if utterance.speaker != USER:
                chat.observe(utterance.model_copy(update={"speaker": chat.speaker}))
            elif utterance.text:
                yield _heard(chat, utterance.text)


def side_by_side(turns: Iterator[Heard], diet: Diet) -> tuple[list[float], list[float]]:
    ours, theirs = [], []
    while batch := list(islice(turns, BATCH)):
        ours += [heard.seconds for heard in batch]
        theirs += [diet.time(heard.text) for heard in batch]
    return ours, theirs


def _speed_row(label: str, ours: Sequence[float], theirs: Sequence[float]) -> str:
    cells = [f"{duration(mean(times))}, {duration(median(times))}" for times in (ours, theirs)]
    return f"| {label} | {len(ours):,} | {' | '.join(cells)} | {mean(theirs) / mean(ours):.1f} |"


def _accuracy_rows(path: Path, diet: Diet) -> Iterator[str]:
    results = list(heard_requests(path, None))
    kinds, ours, theirs = kinds_left_out(results), [], []
    for request, catalog, heard in results:
        extracted = hearing_examples.constraints(diet.entities[request.text], catalog)
        ours.append(fits_label(heard.constraints, request, catalog, kinds))
        theirs.append(fits_label(extracted, request, catalog, kinds))
    for name, own, other in (("`hear`", ours, theirs), ("DIET", theirs, ours)):
        alone = [is_right and not is_shared for is_right, is_shared in zip(own, other, strict=True)]
        yield f"| {name} | {own.count(True) / len(own):.3f} | {alone.count(True)} |"


def main(folder: Path) -> None:
    requests = folder / "requests-test.jsonl"
    with running_diet(folder) as diet:
        side_by_side(islice(requests_heard(folder / "requests-train.jsonl"), WARM_UP), diet)
        print("| Turns | n | `hear`: mean, median | DIET | Times as fast |\n|---|---|---|---|---|")
        print(_speed_row("Requests", *side_by_side(requests_heard(requests), diet)), flush=True)
        dialogues = dialogues_heard(folder / "dialogues-test.jsonl")
        print(_speed_row("User turns of whole dialogues", *side_by_side(dialogues, diet)))
    print("\n| Requests | Every constraint right | Right where the other is wrong |\n|---|---|---|")
    print(*_accuracy_rows(requests, diet), sep="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
