"""What is printed: the island, the fixed numbers and the values that a host may change."""
