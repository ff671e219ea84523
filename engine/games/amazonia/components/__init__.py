"""What is in the box, and the values printed on it."""
