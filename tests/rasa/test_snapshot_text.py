from nlg_refexp import Conversation
from nlg_refexp.rasa.bot import sample_catalog


def test_saying_and_observing_give_the_same_snapshot():
    speaker, observer = (Conversation(sample_catalog(), domain="furniture") for _ in range(2))
    observer.state.turns.address(observer.listener)
    for items in ("red-sofa", ["red-sofa", "red-table"]):
        observer.observe(speaker.say("I have {item}.", item=items).utterance)
    assert observer.snapshot() == speaker.snapshot()
