"""The private replies that commands and controls share."""
