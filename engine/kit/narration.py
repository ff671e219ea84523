"""Write what one player did as the sentences of a turn's post."""

from engine.turn import Story


class Narrator:
    """Writes a sentence for each action. Only the first sentence names the player.

    >>> narrator = Narrator(story := Story(), "Ana")
    >>> narrator.say("placed crew")
    >>> narrator.add_result("gained 2 Fruit")
    >>> narrator.say("drew a card")
    >>> story.public
    ['Ana placed crew: gained 2 Fruit.', 'Drew a card.']
    """

    def __init__(self, story: Story, name: str) -> None:
        self.story = story
        self._name = name
        self._separator = ": "

    def say(self, action: str) -> None:
        """Begin a sentence."""
        lead = f"{self._name} {action[0]}" if self._name else action[0].upper()
        self.story.say(f"{lead}{action[1:]}.")
        self._name, self._separator = "", ": "

    def add_result(self, result: str) -> None:
        """Add a result to the last sentence."""
        sentences = self.story.public
        sentences[-1] = f"{sentences[-1].removesuffix('.')}{self._separator}{result}."
        self._separator = ", "
