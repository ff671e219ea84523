"""What the Animal and Scenery cards count, and every card's wording."""
