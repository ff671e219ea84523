"""What `canopy doctor --online` asks Discord. It changes nothing there."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.client import CommandTree
from bot.chat.command_sync import outdated_commands
from bot.chat.launch import explain_connection_errors
from bot.chat.permissions import missing_permissions
from engine.errors import Refusal
from engine.kit.phrases import counted, listed

_TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Application:
    """What Discord holds about the bot. Each check says what it found, or raises a refusal."""

    info: discord.AppInfo
    commands: list[Mapping[str, Any]]
    outdated: list[str]

    def check_install_settings(self) -> str:
        if self.info.interactions_endpoint_url:
            raise Refusal(
                "Commands go to a web address instead of the bot. On the Developer Portal's "
                "General Information page, empty Interactions Endpoint URL."
            )
        if self.info.bot_require_code_grant:
            raise Refusal("On the Portal's Bot page, turn Requires OAuth2 Code Grant off.")
        if steps := self._installation_steps():
            raise Refusal(f"On the Developer Portal's Installation page, {'; '.join(steps)}.")
        return "adding the app to a server gives the bot all that it needs"

    def _installation_steps(self) -> list[str]:
        guild_install = self.info.guild_integration_config
        defaults = guild_install.oauth2_install_params if guild_install else None
        steps = []
        if self.info.user_integration_config:
            steps.append("turn User Install off")
        if guild_install is None:
            steps.append("turn Guild Install on")
        # A private bot can have no default settings. It is added by the link that `run` prints.
        if self.info.bot_public:
            if defaults is None or "bot" not in defaults.scopes:
                steps.append("add the scope bot under Default Install Settings")
            granted = defaults.permissions if defaults else discord.Permissions.none()
            if missing := missing_permissions(granted):
                steps.append(f"add the permissions {listed(missing)}")
        return steps

    def check_commands(self) -> str:
        if not self.commands:
            return "none yet; `canopy run` will send them"
        if self.outdated:
            names = listed(f"/{name}" for name in self.outdated)
            raise Refusal(f"Discord's copy differs in {names}. Restart the bot to sync it.")
        return f"Discord has all {counted(len(self.commands), 'command')}"


async def fetch_application(token: str) -> Application:
    """Log in without opening the gateway, and read the application's settings and commands."""
    with explain_connection_errors():
        async with (
            asyncio.timeout(_TIMEOUT_SECONDS),
            discord.Client(intents=discord.Intents(guilds=True)) as client,
        ):
            await client.login(token)
            info = await client.application_info()
            commands = await client.http.get_global_commands(info.id)
            return Application(info, [*commands], outdated_commands(CommandTree(client), commands))
