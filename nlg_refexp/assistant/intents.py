"""What a message asks of the assistant itself, such as a total or a comparison."""

from nlg_refexp.english.reading.data import pattern
from nlg_refexp.english.reading.numbers import number_at
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.english.words import number_word
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

_NUMBER = rf"(\d+|{'|'.join(number_word(number) for number in range(1, 13))}|\w+teen|twenty|thirty|forty|fifty)"
_PATTERNS = {
    name: pattern(text.replace("#", _NUMBER)) for name, text in read_document(LANGUAGE / "assistant.yaml").items()
}
_MOST_CHARACTERS = 500  # the end of a longer message holds what it asks for


def intents_in(text: str) -> frozenset[str]:
    """The names of the patterns in domain/language/assistant.yaml that fit.

    >>> sorted(intents_in("What's my total?"))
    ['total']
    """
    line = " ".join(word for word in TypedText(text[-_MOST_CHARACTERS:]).words if word[:1].isalnum())
    return frozenset(name for name, words in _PATTERNS.items() if words.search(line))


def count_in(text: str) -> int | None:
    """The number of pieces in a message that one of the patterns has found to give one.

    >>> count_in("Change the 15 inch one to three"), count_in("two more of the 16GB one")
    (3, 2)
    """
    read = TypedText(text[-_MOST_CHARACTERS:])
    numbers, place = [], 0
    while place < len(read.words):
        number = number_at(read, place, set())
        if number and isinstance(number.value, int) and not (number.mark or number.unit):
            numbers.append(number)
        place = number.end if number else place + 1
    cued = [each for each in numbers if read.word(each.start - 1) == "to" or read.word(each.end) in ("more", "extra")]
    return next((int(each.value) for each in (*cued, *numbers)), None)
