"""The example shop under Rasa Open Source, which gets an environment of its own in the user's cache folder."""

import os
import shutil
import subprocess
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from benchmarks.rasa_harness import running, serve
from nlg_refexp.rasa.starter import SHOP

VERSION = "3.6.21"
PYTHON = "3.10"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "nlg-refexp"
QUIET = {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3", "OMP_NUM_THREADS": "1"}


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


def rasa_server(rasa, folder, action_port):
    """Rasa, talking to our server on `action_port`."""
    endpoints = folder / "endpoints.yml"
    endpoints.write_text(endpoints.read_text().replace(":5055/", f":{action_port}/"))
    command = [rasa, "run", "--interface", "127.0.0.1"]
    return running(command, cwd=folder, env=QUIET | {"SANIC_HOST": "127.0.0.1"}, ready="/", seconds=300)


def chat(server, sender, text):
    server.connection.close()  # Rasa drops an idle connection
    replies = server.post("/webhooks/rest/webhook", {"sender": sender, "message": text})
    return " | ".join(reply["text"] for reply in replies)


CONVERSATIONS = {
    "through the actions and the responses": [
        ("Do you have a red sofa?", "I have a red sofa for $300."),
        ("I like it.", "Would you like it?"),
        ("Do you have a blue one?", "I have a blue one for $400."),
        ("And do you have a rug?", "I have a yellow rug for $150."),
        ("How much is the sofa?", "The red sofa or the blue one?"),
        ("Blue.", "It costs $400."),
        ("I'll take the cheaper sofa.", "You have chosen the red sofa for $300."),
    ],
    "in a form": [
        ("Show me sofas", "I have a red sofa for $300 and a blue one for $400."),
        ("I want to order", "Which item do you mean?"),
        ("the sofa", "The red * or the blue one?"),
        ("the second one", "You have chosen the blue sofa for $400."),
    ],
    "handed over": [
        ("Show me sofas", "I have a red sofa for $300 and a blue one for $400."),
        ("I'll take the sofa", "The red * or the blue one?"),
        ("erm", "The red * or the blue one?"),
        ("erm", "Sorry, I can't work out which one you mean."),
        ("hello", "Hello! What are you looking for?"),
    ],
    "with Rasa's own turns": [
        ("Do you have a lamp?", "I have a blue lamp for $80."),
        ("{0[xyzzy]}", "Sorry, I didn't get that.*"),
        ("How much is the lamp?", "It costs $80."),
        ("/restart", ""),
        ("Do you have a lamp?", "I have a blue lamp for $80."),
        ('/ask_price{"item": "hammock"}', "Sorry, that item is not available."),
        ("/session_start", ""),
        ('/ask_about{"item": "blue-lamp"}', "I have the blue lamp for $80."),
    ],
}


@pytest.mark.rasa_e2e
def test_the_example_shop(tmp_path):
    rasa = install()
    shop = shutil.copytree(SHOP, tmp_path / "shop", ignore=shutil.ignore_patterns("models", ".rasa"))
    train(rasa, shop)
    with serve(cwd=shop) as actions, rasa_server(rasa, shop, actions.port) as server:
        for sender, turns in CONVERSATIONS.items():
            print(f"\n# {sender}")
            for text, expected in turns:
                reply = chat(server, sender, text)
                print(f"User: {text}\nBot:  {reply}")
                assert fnmatchcase(reply, expected.replace("?", "[?]")), actions.log()
        assert "Traceback" not in actions.log() + server.log()
