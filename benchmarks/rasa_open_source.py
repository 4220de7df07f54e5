"""Rasa Open Source, in an environment of its own in the user's cache folder, since it needs an older Python."""

import os
import shutil
import subprocess
from pathlib import Path

VERSION = "3.6.21"
PYTHON = "3.10"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "nlg-refexp"
QUIET = {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3", "OMP_NUM_THREADS": "1"}
ONE_THREAD = {"TF_INTRA_OP_PARALLELISM_THREADS": "1", "TF_INTER_OP_PARALLELISM_THREADS": "1"}


def _run(*command, cwd=None, env=(), check=True):
    done = subprocess.run([*map(str, command)], cwd=cwd, env=os.environ | dict(env), capture_output=True, text=True)
    assert done.returncode == 0 or not check, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout.strip() if done.returncode == 0 else None


def _interpreter(uv):
    if found := _run(uv, "python", "find", "--system", "--no-project", PYTHON, check=False):
        return found
    if shutil.which("pyenv") and (prefix := _run("pyenv", "prefix", PYTHON, check=False)):
        return Path(prefix) / "bin" / "python"
    if shutil.which("micromamba"):
        prefix = CACHE / f"python-{PYTHON}"
        _run("micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", f"python={PYTHON}")
        return prefix / "bin" / "python"
    return PYTHON  # uv downloads it, or says why it can't


def install():
    """The `rasa` command."""
    from uv import find_uv_bin

    uv, home = find_uv_bin(), CACHE / f"rasa-{VERSION}"
    if not (home / "bin" / "python").exists():
        _run(uv, "venv", "--clear", "--python", _interpreter(uv), home)
    _run(uv, "pip", "install", "--python", home, f"rasa=={VERSION}")
    return home / "bin" / "rasa"


def train(rasa, folder):
    _run(rasa, "train", cwd=folder, env=QUIET)


def train_nlu(rasa, folder, examples, name):
    _run(rasa, "train", "nlu", "--nlu", examples, "--fixed-model-name", name, cwd=folder, env=QUIET | ONE_THREAD)
