"""Leagues: a season of games among up to 64 people. docs/leagues.md states their rules."""
