"""How a name or a title is said."""

import re
from functools import lru_cache

from nlg_refexp.english import words
from nlg_refexp.english.tokens import words_in
from nlg_refexp.english.words import ENGLISH

_LONGEST = 60  # characters in a name that is said in full
_MOST_WORDS = 7  # of a title with no clause to end at
_MOST_WORDS_IN_BARE_NAME = 3
_CLAUSE_END = re.compile(r"[,;:.!] | [-–—|/] | ?[(\[]| (?:with|for|featuring|including|includes|by) ", re.IGNORECASE)
_SPECIFICATION = re.compile(r" \((?:[^()]*|[^()/]*/[^()/]*/[^()]*\))$")  # in brackets: cut off, or a list
_LINKS = re.compile(r"(?<= )(?:And|Of The|Of)(?= )")
_SMALL_WORDS = frozenset(ENGLISH["small_words"])
_GOODS = frozenset(ENGLISH["goods"])
_VENUES = frozenset(ENGLISH["venues"])
_VAGUE = frozenset([*ENGLISH["vague_nouns"], *ENGLISH["mass"], *ENGLISH["uncountable"]])
_PERSONAL_TITLE = re.compile(rf"(?:{'|'.join(ENGLISH['personal_titles'])})\b", re.IGNORECASE)
_WITHOUT_ARTICLE = re.compile(
    rf"{_PERSONAL_TITLE.pattern}|(?:{'|'.join(ENGLISH['labels'])}) (?:\w{{0,3}}\d|\w$)|an? "
    r"|(?!(?:wo)?men|kid|child|boy|girl|bab)\S+['’]s\b",
    re.IGNORECASE,
)


def _shortened(title: str) -> str:
    """Its first clause of two words or more, or else its first few words."""
    ends = (match.start() for match in _CLAUSE_END.finditer(title))
    head = next((title[:end] for end in ends if " " in title[:end].strip()), title)
    if len(head) <= _LONGEST:
        return head
    kept = head.split()[:_MOST_WORDS]
    last_noun = max((n for n, word in enumerate(kept) if _is_goods(word) and n > 1), default=len(kept) - 1)
    kept = kept[: last_noun + 1]
    while len(kept) > 1 and kept[-1].lower() in _SMALL_WORDS:
        kept.pop()
    return " ".join(kept)


@lru_cache(maxsize=4096)
def as_said(name: str, in_full: bool = False) -> str:
    """With its capitals, and cut short if it is a paragraph.

    >>> as_said("pizza hut city centre")
    'Pizza Hut City Centre'
    >>> as_said("Acme Glass Kettle, 1.7 L, with Auto Shut-Off and Boil-Dry Protection")
    'Acme Glass Kettle'
    >>> as_said("V310 (i5/4GB/1TB)"), as_said("V310 (i5/4GB/GeFo"), as_said("Kettle (2024)")
    ('V310', 'V310', 'Kettle (2024)')
    """
    name = words.with_capitals(name)
    if name.istitle():
        name = _LINKS.sub(lambda link: link[0].lower(), name)
    if in_full:
        return name
    name = " / ".join(dict.fromkeys(_SPECIFICATION.sub("", name).split(" / ")))  # a set of "EKET / EKET"
    return name if len(name) <= _LONGEST else _shortened(name)


def split_article(name: str) -> tuple[str, str]:
    """A name's own "The ", if it has one, and the rest."""
    return (name[:4], name[4:]) if name[:4].lower() == "the " else ("", name)


def _stems(text: str) -> list[str]:
    return [words.singular_word(word) for word in words_in(text)]


def _is_goods(word: str) -> bool:
    word = word.lower()
    return word in _GOODS or words.singular_word(word) in _GOODS or words.is_plural_only(word)


@lru_cache(maxsize=4096)
def is_plural(name: str) -> bool:
    """
    >>> is_plural("Sofa Pillows"), is_plural("Jeans with Rips"), is_plural("Pegasus"), is_plural("Zoom Lens")
    (True, True, False, False)
    """
    head = words.head_word(name).lower()
    return words.is_plural_only(name) or (head != words.singular_word(head) and _is_goods(head))


def is_venue(noun: str) -> bool:
    return noun.rpartition(" ")[2] in _VENUES


def is_personal(name: str) -> bool:
    return _PERSONAL_TITLE.match(name) is not None


@lru_cache(maxsize=4096)
def takes_article(name: str, noun: str, *, has_address: bool) -> bool:
    """As "the Garden Suite" does, and "Dr. Smith", "Room 4" and a venue such as "Emmanuel College" don't."""
    if _WITHOUT_ARTICLE.match(name):
        return False
    last = name.rpartition(" ")[2].lower()
    if last in ENGLISH["houses"] and " " in name:
        return False
    before_of = name.lower().partition(" of ")[0] if " of " in name else ""
    if last in ENGLISH["parts_of_venues"] or is_venue(before_of):  # "the Museum of Zoology"
        return True
    if is_venue(noun):
        return noun == "hotel" and " " not in name  # "the Savoy"
    return _is_goods(noun.rpartition(" ")[2]) or _is_goods(last) or not (has_address or last in _VENUES)


@lru_cache(maxsize=4096)
def has_noun(name: str, noun: str) -> bool:
    """Whether the name already says it, however the two are spaced: "Acorn Guest House" and "guesthouse"."""
    stems, wanted = _stems(name), "".join(_stems(noun))
    runs = ("".join(stems[start : start + length]) for start in range(len(stems)) for length in (1, 2, 3))
    return any(run == wanted or (len(wanted) > 3 and run.endswith(wanted)) for run in runs)


@lru_cache(maxsize=4096)
def says_already(name: str, detail: str) -> bool:
    """
    >>> says_already("Apple iPhone 13 128 GB", "128GB"), says_already("Red Tee", "red"), says_already("Fred Tee", "red")
    (True, True, False)
    """
    name_words, wanted = words_in(name), "".join(words_in(detail))
    return any("".join(name_words[start : start + n]) == wanted for start in range(len(name_words)) for n in (1, 2, 3))


@lru_cache(maxsize=4096)
def is_bare(name: str, noun: str) -> bool:
    """Whether a name fails to say what the thing is, and the noun would.

    >>> is_bare("BILLY", "bookcase"), is_bare("Oak Bed", "single"), is_bare("Red Onions", "grocery item")
    (True, False, False)
    """
    name_words, noun_words = words_in(name), _stems(noun)
    if not noun_words or noun_words[-1] in _VAGUE or "&" in noun or "," in noun:
        return False
    if (len(name.split()) > _MOST_WORDS_IN_BARE_NAME and not name.isupper()) or has_noun(name, noun_words[-1]):
        return False
    return not any(_is_goods(word) or word in ENGLISH["parts_of_venues"] for word in name_words)
