"""One turn of a catalogue assistant, for the `chat` command and Rasa alike."""

from nlg_refexp.assistant.assistant import Assistant
from nlg_refexp.assistant.reply import Reply
from nlg_refexp.assistant.sentences import Sentences

__all__ = ["Assistant", "Reply", "Sentences"]
