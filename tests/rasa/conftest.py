import pytest

from benchmarks.rasa_harness import Dialogue, in_process
from nlg_refexp.rasa import Bot, Settings, bot


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """No test sees another's bot or files."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NLG_REFEXP_CONFIG", raising=False)
    monkeypatch.setattr(bot, "_current", None)


@pytest.fixture
def start():
    """Replace the process's bot, as a new worker with an empty cache. Its domain is inferred, so no model words it."""
    defaults = {"catalog": str(bot.sample_catalog())}
    return lambda **settings: bot.use_bot(Bot(Settings.model_validate(defaults | settings)))


@pytest.fixture
def post(start):
    start()
    return in_process()


@pytest.fixture
def dialogue(post):
    return Dialogue(post)
