"""`/game`: setting a table up, and changing who sits at it and where."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.chat.autocomplete import Choices, complete, matching
from bot.chat.commands import options as shared
from bot.chat.markup import clip
from bot.chat.permissions import notice_if_refused, require_can_post, write_and_post
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.screens import viewing, welcome
from bot.chat.screens.lists import summary
from bot.tables import lobby, overdue, pausing, refused_posts, seats, votes
from bot.tables.terms import read_name, read_terms, require_playable
from bot.tables.transaction import Caller
from engine.errors import Refusal
from engine.games import find_game

game = app_commands.Group(name="game", description="Start and manage a game", guild_only=True)


async def _new_thread(request: Request, title: str) -> Caller:
    channel = request.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("A thread can be opened only from a text channel. Leave thread out.")
    await request.read(lobby.require_server_has_room)
    kind = (
        discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    )
    try:
        thread = await channel.create_thread(
            name=clip(f"{title} with {request.caller.name}", 100),
            type=kind,
            auto_archive_duration=10080,  # minutes: a week, the longest that Discord allows
        )
    except discord.HTTPException as error:
        raise Refusal(
            f"Discord would not open a thread here (error {error.code}). Leave thread out."
        ) from None
    return replace(request.caller, channel_id=thread.id, parent_id=channel.id)


@game.command(description="Open a lobby for a new game")
@app_commands.describe(
    game="What to play",
    options="Variants and modes, such as variant=family",
    thread="Play in a new thread",
    reminder="Remind a player after this long, such as 12h, or off (default 24h)",
    deadline="Time for a turn, such as 2d, after which the others may act (default none)",
    hints="Allow /hint; the game is then unrated",
    name="What to call the table",
    stand_in="At the deadline, the computer plays the turn by itself",
    friendly_undo="An undo needs only those whose turns it takes back, or else the next player",
)
@app_commands.choices(game=shared.GAMES)
@app_commands.autocomplete(options=shared.game_options)
async def new(
    interaction: Interaction,
    game: str,
    options: str = "",
    thread: bool = False,
    reminder: str = "24h",
    deadline: str = "off",
    hints: bool = False,
    name: str = "",
    stand_in: bool = False,
    friendly_undo: bool = False,
) -> None:
    async def work(request: Request) -> Answer:
        terms = replace(
            read_terms(game, options, reminder, deadline, request.caller.locale),
            hints=hints,
            name=read_name(name),
            auto_stand_in=stand_in,
            friendly_undo=friendly_undo,
        )
        require_playable(terms)
        require_can_post(request, new_thread=thread)
        if thread:
            request = replace(request, caller=await _new_thread(request, find_game(game).title))
        table = await request.write(lobby.open_lobby, terms)
        opened = f"The lobby is open in {{#{table.channel_id}}}, and you are in it."
        return await welcome.with_offer(request, await notice_if_refused(request) or opened)

    await serve(interaction, work)


@game.command(description="Join this channel's lobby, or take a seat that is on offer")
async def join(interaction: Interaction) -> None:
    async def work(request: Request) -> Answer:
        return await welcome.with_offer(request, await request.write(lobby.join))

    await serve(interaction, work)


@game.command(description="Leave this channel's lobby")
async def leave(interaction: Interaction) -> None:
    await serve(interaction, lambda request: request.write(lobby.leave))


@game.command(description="Add a computer player to the lobby, or remove one")
@app_commands.describe(level="How well it plays")
async def computer(
    interaction: Interaction, level: Literal["easy", "normal", "hard", "remove"] = "normal"
) -> None:
    await serve(interaction, lambda request: request.write(lobby.seat_computer, level))


@game.command(description="Start the game with those in the lobby")
async def start(interaction: Interaction) -> None:
    await serve(interaction, lambda request: require_can_post(request).write(lobby.start))


@game.command(description="Open a lobby like this channel's last game")
async def rematch(interaction: Interaction) -> None:
    await serve(interaction, lambda request: write_and_post(request, lobby.rematch))


@game.command(description="Close this game with no result, if the other players agree")
@app_commands.describe(force="Moderators: close it without asking")
async def abandon(interaction: Interaction, force: bool = False) -> None:
    await serve(interaction, lambda request: request.write(votes.abandon, force=force))


@game.command(description="Answer a request to undo or abandon")
@app_commands.describe(answer="Your answer")
async def vote(interaction: Interaction, answer: Literal["agree", "refuse"]) -> None:
    await serve(interaction, lambda request: request.write(votes.answer, agrees=answer == "agree"))


@game.command(description="Hand your seat to the computer, so that the others can finish")
async def resign(interaction: Interaction) -> None:
    await serve(interaction, lambda request: request.write(seats.resign))


@game.command(name="replace", description="Offer a seat to someone else")
@app_commands.describe(person="Who would take over", seat="Whose seat (default: yours)")
@app_commands.autocomplete(seat=shared.players)
async def replace_(interaction: Interaction, person: discord.User, seat: str | None = None) -> None:
    async def work(request: Request) -> Answer:
        if person.bot:
            raise Refusal("Offer the seat to a person. To have the computer play, /game resign.")
        return await request.write(seats.offer, person.id, seat)

    await serve(interaction, work)


@game.command(
    name="overdue", description="Decide what happens to a player who is past the deadline"
)
@app_commands.describe(action="Wait, have the computer play this turn, or open the seat")
async def handle_overdue(interaction: Interaction, action: overdue.Remedy) -> None:
    await serve(interaction, lambda request: request.write(overdue.handle_overdue, action))


@game.command(description="Pause the game: no moves, reminders or deadline")
async def pause(interaction: Interaction) -> None:
    await serve(interaction, lambda request: request.write(pausing.pause))


@game.command(description="Play on after a pause, or after the bot could not post here")
async def resume(interaction: Interaction) -> None:
    await serve(interaction, lambda request: write_and_post(request, refused_posts.resume))


async def _suggest_games(interaction: Interaction, typed: str) -> Choices:
    shelved = interaction.command is revive

    async def work(request: Request) -> list[tuple[str, str]]:
        tables = await request.read(pausing.movable, shelved=shelved)
        return matching([(str(table.id), summary(table)) for table in tables], typed)

    return await complete(interaction, typed, work)


@game.command(description="Bring a game from another channel of this server to this one")
@app_commands.describe(game="The game to bring here")
@app_commands.autocomplete(game=_suggest_games)
async def move(interaction: Interaction, game: str) -> None:
    await serve(
        interaction,
        lambda request: write_and_post(request.for_typed_table(game), pausing.move_here),
    )


@game.command(description="Bring a shelved game back, in this channel")
@app_commands.describe(game="Which game (default: this channel's last)")
@app_commands.autocomplete(game=_suggest_games)
async def revive(interaction: Interaction, game: str | None = None) -> None:
    await serve(
        interaction,
        lambda request: write_and_post(request.for_typed_table(game), pausing.revive),
    )


@game.command(description="Get a finished game's record, for canopy replay")
@app_commands.describe(game="Which game (default: this channel's last)")
@app_commands.autocomplete(game=shared.finished_games)
async def export(interaction: Interaction, game: str | None = None) -> None:
    await serve(interaction, lambda request: viewing.export(request.for_typed_table(game)))
