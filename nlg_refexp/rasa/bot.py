"""What all of a bot's conversations share: its settings, catalogue and model, and a cache."""

import logging
from collections import OrderedDict
from datetime import date
from functools import lru_cache, partial
from pathlib import Path

from nlg_refexp.assistant.sentences import ITEM, Line
from nlg_refexp.catalog import Catalog, load_domain
from nlg_refexp.catalog.vocabulary import shared_vocabulary
from nlg_refexp.conversation import Conversation
from nlg_refexp.english.wording import sentence
from nlg_refexp.errors import RefexpError, located, unknown
from nlg_refexp.model_files import load_model
from nlg_refexp.rasa.events import Entry
from nlg_refexp.rasa.replay import Replay
from nlg_refexp.rasa.settings import FILE_NAME, Settings, check_rasa_language, load_settings, settings_path
from nlg_refexp.storage.files import PathLike
from nlg_refexp.storage.resources import SAMPLE_CATALOG

logger = logging.getLogger(__name__)

SAMPLE = "furniture"
CACHED_CONVERSATIONS = 1_000
_MOST_OVERHEARD = 12


def sample_catalog() -> Path:
    return SAMPLE_CATALOG


class Bot:
    """Paths in `settings` are relative to `folder`. `key` names our part of a bot message's metadata."""

    def __init__(self, settings: Settings | None = None, folder: PathLike = ".", *, key: str = "refexp") -> None:
        self.settings = settings = settings or Settings()
        self.folder = folder = Path(folder)
        self.key = key
        check_rasa_language(folder)
        model = load_model(folder / settings.model) if settings.model else None
        domain = load_domain(settings.domain, folder) if settings.domain else model.domain if model else None
        source = sample_catalog() if settings.catalog == SAMPLE else settings.catalog and folder / settings.catalog
        self._load_catalog = partial(Catalog, source or (), domain, currency=settings.currency)
        self.catalog = self._load_catalog()
        self.infers_domain = not (domain or settings.catalog)  # from the items that actions bring
        self._blank = Conversation(self.catalog, model=model)
        self._cache: OrderedDict[str, Replay] = OrderedDict()
        self._overheard = lru_cache(maxsize=1024)(self._spoken_of)
        self._check_settings()
        shared_vocabulary(self.catalog)  # now, and not during someone's first turn

    @classmethod
    def load(cls, path: PathLike | None = None, **overrides: PathLike | None) -> "Bot":
        """The bot that a settings file describes. `overrides` replace its settings of the same name."""
        found = settings_path(None if path is None else Path(path))
        given = {
            name: str(Path(value).resolve() if Path(value).suffix else value)
            for name, value in overrides.items()
            if value is not None
        }
        if found is None:
            if not given:
                logger.warning("There is no %s here, so the catalogue is the built-in %s sample.", FILE_NAME, SAMPLE)
            return cls(Settings.model_validate(given or {"catalog": SAMPLE}))
        settings = load_settings(found).model_copy(update=given)
        with located(found):
            return cls(settings, found.parent)

    def check_acts(self, acts: tuple[str, ...], goal: str | None = None) -> None:
        domain = self.catalog.domain
        for act in acts:
            if not domain.moves([act]) and act.partition(".")[0] not in domain.acts:
                raise unknown("act", act, [*domain.acts, *domain.act_for])
        if goal is not None and domain.goals and goal not in domain.goals:
            raise unknown("goal", goal, domain.goals)

    def check_attributes(self, names: frozenset[str]) -> None:
        for name in () if self.infers_domain else names:
            self.catalog.domain.attribute_name(name)

    def _check_line(self, line: Line) -> None:
        self.check_acts(line.acts)
        self.check_attributes(sentence.parse(line.text).stated[ITEM])

    def _check_settings(self) -> None:
        settings = self.settings
        for name in ("introduce", "again"):
            with located(f"sentences.{name}"):
                self._check_line(getattr(settings.sentences, name))
        for name, intent in settings.intents.items():
            with located(f"intents.{name}"):
                self.check_acts(intent.acts, intent.goal)
                if intent.reply:
                    self._check_line(intent.reply)
        with located("entities"):
            self.check_attributes(frozenset(each.attribute for each in settings.entities.values()) - {"id"})

    def new_conversation(self) -> Conversation:
        return Conversation(self.catalog, model=self._blank.model, selector=self._blank.selector)

    def spoken_of(self, text: str) -> tuple[str, ...]:
        """The items that a text may be about, judged from its own words alone."""
        return self._overheard(text)

    def _spoken_of(self, text: str) -> tuple[str, ...]:
        blank = self.new_conversation()
        heard = blank.hear(text, introduces=True)
        sought = (item for request in heard.requests if request.constraints for item in blank.search(request).items)
        return (heard.items or heard.candidates or tuple(sought))[:_MOST_OVERHEARD]

    def replayed(self, entries: tuple[Entry, ...]) -> Replay:
        """A conversation that has been through `entries`, made without the cache."""
        replay = Replay(self)
        replay.follow(entries)
        return replay

    def _follow_sales(self) -> None:
        """A sale may have begun or ended overnight."""
        if self.catalog.priced_on is None or self.catalog.priced_on == date.today():
            return
        try:
            self.catalog = self._load_catalog()
        except RefexpError as error:
            raise RefexpError(
                f"the catalogue has dated sales, and can't be read for today's prices: {error}"
            ) from error
        self._cache.clear()
        self._overheard.cache_clear()

    def take(self, sender: str, entries: tuple[Entry, ...]) -> Replay:
        """A conversation that has been through exactly `entries`. It is out of the cache until it is given to `keep`.

        A cached one is used only if all that it has been through is the start of `entries`.
        """
        self._follow_sales()
        replay = self._cache.pop(sender, None)
        if replay is None or entries[: len(replay.entries)] != replay.entries:
            return self.replayed(entries)
        replay.follow(entries[len(replay.entries) :])
        return replay

    def keep(self, sender: str, replay: Replay) -> Replay:
        self._cache[sender] = replay
        if len(self._cache) > CACHED_CONVERSATIONS:
            self._cache.popitem(last=False)
        return replay


_current: Bot | None = None


def current_bot() -> Bot:
    """This process's bot. Actions look it up here and never hold it, because the SDK pickles them."""
    return _current or use_bot(Bot.load())


def use_bot(bot: Bot) -> Bot:
    global _current
    _current = bot
    return bot
