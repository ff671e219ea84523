"""The continents and the 20 animals. A saved game knows an animal by its place in `ANIMALS`."""

from typing import NamedTuple

CONTINENTS = {
    "north-america": "North America",
    "europe": "Europe",
    "asia": "Asia",
    "south-america": "South America",
    "africa": "Africa",
    "australia": "Australia",
    "antarctica": "Antarctica",
}


class Animal(NamedTuple):
    """One photo card."""

    key: str
    """Its token in a move, and its name in `values.toml`."""
    name: str
    continent: str
    emoji: str
    fact: str

    @property
    def title(self) -> str:
        """The name as it begins a sentence or a label."""
        return self.name[0].upper() + self.name[1:]

    @property
    def typed_as(self) -> tuple[str, ...]:
        """The words that a player may type for it."""
        return (self.key, self.name, *_NICKNAMES.get(self.key, ()))


_NICKNAMES = {"dromedary": ("camel",), "grizzly": ("bear",), "polar-bear": ("bear",)}

# fmt: off
ANIMALS = (
    Animal("grizzly", "grizzly bear", "north-america", "🐻",
           "The hump on a grizzly bear's shoulders is muscle. It helps the bear to dig."),
    Animal("polar-bear", "polar bear", "north-america", "🐻‍❄️",
           "A polar bear looks white, but the skin under its fur is black."),
    Animal("eagle", "bald eagle", "north-america", "🦅",
           "A bald eagle is not bald. Its head is covered in white feathers."),
    Animal("bison", "bison", "north-america", "🦬",
           "In winter, a bison swings its big head to sweep the snow off the grass."),
    Animal("reindeer", "reindeer", "europe", "🦌",
           "Both male and female reindeer have antlers. They grow a new pair every year."),
    Animal("ibex", "Alpine ibex", "europe", "🐐",
           "Some Alpine ibex climb the steep wall of a dam to lick salt off the stones."),
    Animal("snow-leopard", "snow leopard", "asia", "🐾",
           "A snow leopard wraps its long, thick tail around itself to keep warm."),
    Animal("tiger", "Siberian tiger", "asia", "🐯",
           "No two tigers have the same stripes. Even their skin is striped."),
    Animal("panda", "giant panda", "asia", "🐼",
           "A newborn panda is pink, and weighs about as much as a small apple."),
    Animal("orangutan", "orangutan", "asia", "🦧",
           "An orangutan makes a new bed of branches and leaves almost every night."),
    Animal("jaguar", "jaguar", "south-america", "🐆",
           "Jaguars are strong swimmers. They even catch fish and turtles in rivers."),
    Animal("toucan", "toucan", "south-america", "🐦",
           "A toucan's huge beak is very light. It lets out heat to keep the bird cool."),
    Animal("llama", "llama", "south-america", "🦙",
           "Llamas hum to each other. A mother llama hums to her baby."),
    Animal("dromedary", "dromedary", "africa", "🐪",
           "A dromedary is a camel with one hump. The hump stores fat, not water."),
    Animal("lion", "lion", "africa", "🦁",
           "A lion's roar can be heard as far as 8 kilometres (5 miles) away."),
    Animal("elephant", "elephant", "africa", "🐘",
           "To drink, an elephant sucks water into its trunk and squirts it into its mouth."),
    Animal("kangaroo", "kangaroo", "australia", "🦘",
           "A newborn kangaroo is as small as a jelly bean. It grows in its mother's pouch."),
    Animal("koala", "koala", "australia", "🐨",
           "A koala can sleep for up to 20 hours a day."),
    Animal("penguin", "emperor penguin", "antarctica", "🐧",
           "An emperor penguin father keeps the egg warm on his feet for about two months."),
    Animal("seal", "leopard seal", "antarctica", "🦭",
           "Leopard seals sing under the water. A male can sing for hours."),
)
# fmt: on
