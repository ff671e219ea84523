"""What is for sale, and how it is paid for."""
