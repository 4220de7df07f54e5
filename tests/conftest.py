import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from nlg_refexp.cli import main
from nlg_refexp.schema.dialogue import Dialogue

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """The public corpora, which are not part of the project."""
    path = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not path.is_dir():
        pytest.skip("needs the corpora in ../shared/data")
    return path


@pytest.fixture
def browser(tmp_path):
    """Opens a page in headless Chromium. Gives the DOM that it built, and saves a screenshot beside the page."""
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        pytest.skip("needs Chromium")
    flags = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update"
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []

    def open_page(page):
        command = [chromium, *flags.split(), *as_root, f"--user-data-dir={tmp_path / 'profile'}"]
        command += ["--window-size=1300,1600", f"--screenshot={page.with_suffix('.png')}", "--dump-dom", page.as_uri()]
        return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout

    return open_page


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process. Gives its exit code, its output, and its JSON lines."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["nlg-refexp", *map(str, arguments)])
        monkeypatch.setenv("COLUMNS", "200")
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        code = stop.value.code or 0
        lines = [json.loads(line) for line in out.splitlines()] if "--json" in arguments else None
        message = code if isinstance(code, str) else ""
        return SimpleNamespace(code=1 if message else code, out=out, err=err + message, lines=lines)

    return run


@pytest.fixture(scope="session")
def topics():
    """Makes a dialogue in which each segment has a vocabulary of its own."""

    def make(lengths, *, letters="abcdefghiklmnop", speakers=(None,), opener="", seed=0):
        rng = random.Random(seed)
        texts = []
        for length in lengths:
            words = ["".join(rng.choices(letters, k=6)) for _ in range(12)]
            texts += [(opener if line == 0 else "") + " ".join(rng.choices(words, k=10)) for line in range(length)]
        utterances = [{"speaker": speakers[i % len(speakers)], "text": text} for i, text in enumerate(texts)]
        return Dialogue.model_validate({"segments": list(lengths), "utterances": utterances})

    return make


@pytest.fixture(scope="session")
def cued():
    """Makes a dialogue in which nothing marks a boundary but a word, or a silence."""

    def make(seed, *, word="zap", pause=0):
        rng = random.Random(seed)
        lengths = [rng.randint(3, 9) for _ in range(4)]
        utterances, clock = [], 0
        for length in lengths:
            for line in range(length):
                clock += 20 + (0 if line else pause)
                words = " ".join(rng.choices(["red", "green", "blue", "pink"], k=4))
                utterances.append({"text": f"{'' if line else word} {words}", "start": clock, "end": clock + 20})
        return Dialogue.model_validate({"segments": lengths, "utterances": utterances})

    return make


@pytest.fixture(scope="session")
def cued_model(cued):
    from nlg_refexp.learning.segmenters import train_segmentation

    return train_segmentation([cued(seed) for seed in range(20)], seed=0)
