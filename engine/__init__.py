"""The rules of every game, with no Discord, pictures, SQL, clock or global randomness."""
