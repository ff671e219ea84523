"""The abilities of Creature cards, Beasts and captains, and the effects that they use."""
