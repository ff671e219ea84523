"""The commands for planning a turn while waiting."""

from typing import cast

from discord import app_commands

from bot.chat.autocomplete import Choices, complete
from bot.chat.request import Interaction, serve
from bot.chat.screens import planning
from bot.storage.plans import Orders
from bot.tables.plan_list import Edit


async def _suggest_plans(interaction: Interaction, typed: str) -> Choices:
    return await complete(interaction, typed, lambda request: planning.suggest(request, typed))


@app_commands.command(description="Plan your next turn while you wait, in private")
@app_commands.guild_only()
@app_commands.describe(
    move="Your next move. A whole turn is queued, and plays itself if it still holds",
    note="A private note for your next panel, or off",
)
@app_commands.autocomplete(move=_suggest_plans)
async def plan(interaction: Interaction, move: str | None = None, note: str | None = None) -> None:
    await serve(interaction, lambda request: planning.plan(request, move, note))


@app_commands.command(description="See, reorder or drop your plans, and set standing orders")
@app_commands.guild_only()
@app_commands.describe(
    first="The number of the plan to put first",
    drop="The number of the plan to drop",
    queue="The number of a kept plan that should play itself",
    keep="The number of a queued plan that should wait for you",
    orders="Which turns of this game are played for you",
)
@app_commands.choices(
    orders=[
        app_commands.Choice(name="None", value="off"),
        app_commands.Choice(name="Those with no real choice", value="forced"),
        app_commands.Choice(name="Obvious ones too, where the game has them", value="obvious"),
    ]
)
async def plans(
    interaction: Interaction,
    first: int | None = None,
    drop: int | None = None,
    queue: int | None = None,
    keep: int | None = None,
    orders: str | None = None,
) -> None:
    edits: dict[Edit, int | None] = {"first": first, "drop": drop, "queue": queue, "keep": keep}
    chosen = cast(Orders | None, orders)
    await serve(interaction, lambda request: planning.manage(request, edits, chosen))
