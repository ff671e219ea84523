"""Tokens, prices and payments in emoji, which keep a panel's lines short."""

from collections.abc import Iterable

from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components.pieces import RESOURCE, RESOURCE_NAMES, VALUE, Cost
from engine.games.amazonia.market.payment_search import Payment
from engine.games.amazonia.state import Player
from engine.kit.phrases import counted, listed

# In the order of `RESOURCES`.
RESOURCE_EMOJI = ("🪙", "🍃", "💧", "🍎")
SEED_EMOJI = "🌰"


def token_emoji(token: str) -> str:
    return RESOURCE_EMOJI[RESOURCE[token]]


def tokens_in_emoji(tokens: Iterable[str]) -> str:
    """List tokens by resource, highest first: "2🪙 1🪙 3🍎"."""
    ordered = sorted(tokens, key=lambda token: (RESOURCE[token], -VALUE[token]))
    return " ".join(f"{VALUE[token]}{token_emoji(token)}" for token in ordered)


def price_in_emoji(cost: Cost) -> str:
    """Write a price with its main resource first: "3🍎+1🍃"."""
    parts = [f"{n}{emoji}" for n, emoji in zip(cost, RESOURCE_EMOJI, strict=True) if n]
    return "+".join(reversed(parts))


def payment_text(payment: Payment) -> str:
    """Say what a payment spends: "Pay 3🍎 🌰, using Anaconda"."""
    spent = f"{tokens_in_emoji(payment.tokens)} {SEED_EMOJI * payment.seeds}".strip()
    using = f", using {listed(map(title, payment.boons))}" if payment.boons else ""
    return f"Pay {spent or 'nothing'}{using}"


def holdings_text(player: Player) -> str:
    """List what a player can spend. It names each resource, so it is also the key to the emoji."""
    parts = []
    for resource, name in enumerate(RESOURCE_NAMES):
        if tokens := [token for token in player.play if RESOURCE[token] == resource]:
            parts.append(f"{name} {tokens_in_emoji(tokens)}")
    if player.seeds:
        parts.append(f"{counted(player.seeds, 'Seed')} {SEED_EMOJI * player.seeds}")
    return f"You have: {' · '.join(parts) or 'nothing to spend'}"
