"""Rasa: a helper for custom actions here, ready-made actions in `actions`, and an NLG endpoint in `server`."""

from nlg_refexp.rasa.bot import Bot
from nlg_refexp.rasa.forms import ItemValidator
from nlg_refexp.rasa.knowledge_base import ActionQueryKnowledgeBase
from nlg_refexp.rasa.settings import Settings
from nlg_refexp.rasa.turn import Turn

__all__ = ["ActionQueryKnowledgeBase", "Bot", "ItemValidator", "Settings", "Turn"]
