"""`/game`: setting a table up, and changing who sits at it and where."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat.access import can_view
from bot.chat.autocomplete import Choices, complete, matching
from bot.chat.commands import options as shared
from bot.chat.markup import clean_name
from bot.chat.new_table_form import Form
from bot.chat.permissions import require_can_post, write_and_post
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.screens import new_table, viewing, welcome
from bot.chat.screens.lists import summary
from bot.chat.table_channels import tables_channel
from bot.tables import (
    lobby,
    lobby_people,
    opening,
    overdue,
    pausing,
    refused_posts,
    seats,
    server_settings,
    votes,
)
from engine.errors import Refusal

game = app_commands.Group(name="game", description="Start and manage a game", guild_only=True)


def _invitee_id(person: discord.Member, channel_id: int) -> int:
    """Return a person's id, refusing someone who could never take a seat in this channel."""
    if person.bot:
        raise Refusal("Invite a person. To add a computer player, use /game computer.")
    if not can_view(person, channel_id):
        raise Refusal(
            f"{clean_name(person.display_name)} can't see {{#{channel_id}}}. "
            "Let them in first, or play in another channel."
        )
    return person.id


@game.command(description="Open a lobby for a new game; with no options, I guide you")
@app_commands.describe(
    game="What to play",
    options="Variants and modes, such as variant=family",
    thread="Play in a new thread",
    reminder="Remind a player after this long, such as 12h, or off (default: 24h, or the server's)",
    deadline="Time for a turn, such as 2d, or off (default: off, or the server's)",
    hints="Allow /hint for everyone; the game is then unrated",
    name="What to call the table",
    seats="How many seats it has (default: as many as the game allows)",
    invite="Someone to keep a seat for",
    invite2="A second person to keep a seat for",
    invite3="A third",
    invite4="A fourth",
    auto_start="Start as soon as every seat is taken",
    play="False to organise the table without sitting at it",
    stand_in="At the deadline, the computer plays the turn by itself",
    friendly_undo="An undo needs only those whose turns it takes back, or else the next player",
)
@app_commands.choices(game=shared.GAMES)
@app_commands.autocomplete(options=shared.game_options)
async def new(
    interaction: Interaction,
    game: str = "",
    options: str = "",
    thread: bool | None = None,
    reminder: str | None = None,
    deadline: str | None = None,
    hints: bool = False,
    name: str = "",
    seats: int | None = None,
    invite: discord.Member | None = None,
    invite2: discord.Member | None = None,
    invite3: discord.Member | None = None,
    invite4: discord.Member | None = None,
    auto_start: bool = False,
    play: bool = True,
    stand_in: bool = False,
    friendly_undo: bool = False,
) -> None:
    async def work(request: Request) -> Answer:
        caller = request.caller
        elsewhere = tables_channel(request, await request.read(server_settings.current))
        channel_id = elsewhere.id if elsewhere else caller.parent_id or caller.channel_id
        invited = filter(None, (invite, invite2, invite3, invite4))
        form = Form(
            game=game,
            options=options,
            name=name,
            seats=seats,
            invite=tuple(_invitee_id(person, channel_id) for person in invited),
            play=play,
            auto_start=auto_start,
            thread=thread,
            reminder=reminder,
            deadline=deadline,
            stand_in=stand_in,
            friendly_undo=friendly_undo,
            hints=hints,
        )
        return await new_table.begin(request, form)

    await serve(interaction, work)


@game.command(description="Keep a seat in the lobby for someone")
@app_commands.describe(person="Whom to invite")
async def invite(interaction: Interaction, person: discord.Member) -> None:
    async def work(request: Request) -> Answer:
        channel_id = request.caller.parent_id or request.caller.channel_id
        return await request.write(lobby_people.invite, _invitee_id(person, channel_id))

    await serve(interaction, work)


@game.command(description="Take someone out of the lobby that you opened or moderate")
@app_commands.describe(person="Someone who is seated or invited")
async def remove(interaction: Interaction, person: discord.User) -> None:
    await serve(interaction, lambda request: request.write(lobby_people.remove, person.id))


@game.command(description="Allow one player in the lobby to use /hint; the game is then unrated")
@app_commands.describe(person="Who is helped", allow="False takes their hints away")
async def hints(interaction: Interaction, person: discord.User, allow: bool = True) -> None:
    await serve(
        interaction,
        lambda request: request.write(lobby_people.allow_hints, person.id, allowed=allow),
    )


@game.command(description="Join a lobby here or in a thread, or take a seat on offer")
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
    await serve(interaction, lambda request: write_and_post(request, opening.rematch))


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


@game.command(description="Play on after a pause or a failed post, or keep a lobby open")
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
