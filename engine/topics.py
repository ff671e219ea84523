"""Find the help topics for a word or symbol typed after `/rules`."""

import re
from collections.abc import Sequence

from engine.game import Topic
from engine.notation import spelling

TYPING = "Typing a move"
"""The title of the topic in which each game explains its typed moves."""
_MOST_CHARACTERS = 100


def find_topics(topics: Sequence[Topic], typed: str) -> list[Topic]:
    """Return the topics with this name, or else with it in their title, or else in their text."""
    typed = typed[:_MOST_CHARACTERS]
    return topics_named(topics, typed) or _topics_mentioning(topics, typed)


def topics_named(topics: Sequence[Topic], typed: str) -> list[Topic]:
    """Return the topics whose title or alias is the typed name, or else whose title holds it.

    A plural finds its singular.
    """
    key = _key(typed)
    if not key:
        return []
    forms = [key, *_singulars(key)]
    for form in forms:
        titled = [topic for topic in topics if _key(topic.title) == form]
        aliased = [topic for topic in topics if form in map(_key, topic.aliases)]
        if titled or aliased:
            return list(dict.fromkeys(titled + aliased))
    return [topic for topic in topics if any(form in _key(topic.title) for form in forms)]


def _topics_mentioning(topics: Sequence[Topic], typed: str) -> list[Topic]:
    """Return the topics whose text has the typed words, those with the most mentions first."""
    words = typed.strip().casefold()
    if not spelling(words):
        return []
    forms = "|".join(map(re.escape, [words, *_singulars(words)]))
    pattern = re.compile(rf"\b(?:{forms})(?:s|es|d|ed|ing)?\b", re.IGNORECASE)
    found = [topic for topic in topics if pattern.search(topic.text)]
    return sorted(found, key=lambda topic: -len(pattern.findall(topic.text)))


def _key(name: str) -> str:
    """Reduce a word to its spelling. A symbol is kept, without the mark that makes it an emoji."""
    return spelling(name) or name.replace("\N{VARIATION SELECTOR-16}", "").strip()


def _singulars(word: str) -> list[str]:
    """Guess the singular of a word that may be a plural: "hexes" gives "hexe" and "hex"."""
    endings = (("s", ""), ("es", ""), ("ies", "y"))
    guesses = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
    return [guess for guess in guesses if len(guess) > 2]
