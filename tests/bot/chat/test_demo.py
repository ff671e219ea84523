"""The demo, played in a browser on a phone's screen."""

import asyncio
import shutil
import sys
from contextlib import asynccontextmanager

import pytest
from discord import ButtonStyle
from playwright.async_api import async_playwright, expect

from engine.games import GAME_IDS
from tests.fake_discord.process import ROOT

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"width": 400, "height": 800}
MOST_STEPS = 30
# The first turn of these only chooses what to start with.
BEGIN_WITH_CHOICES = ("amazonia", "wondrous")


@asynccontextmanager
async def running_demo(game_id):
    command = [sys.executable, "-m", "tests.seeds", "demo", "--game", game_id]
    demo = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=asyncio.subprocess.PIPE)
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 120)).decode().split()[-1]
        assert url.startswith("http://127.0.0.1:")
        yield url
    finally:
        demo.terminate()
        assert await asyncio.wait_for(demo.wait(), 60) == 0


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def tap(control):
    """Tap, and wait until the page shows the bot's answer."""
    page = control.page
    await page.wait_for_function("() => simcordPreview.ready")
    before = await page.evaluate("simcordPreview.lastAction?.requestId")
    await control.click()
    await page.wait_for_function(
        "before => simcordPreview.ready && simcordPreview.lastAction?.requestId !== before",
        arg=before,
    )


async def answer(panel):
    """End the turn if that is offered. Otherwise take the first button, or the first entries."""
    for style in (ButtonStyle.success, ButtonStyle.primary):
        buttons = panel.locator(f"button.button-style-{style.value}")
        if await buttons.count():
            await tap(buttons.first)
            return
    menu = panel.locator(".preview-select").first
    needed = int(await menu.get_attribute("data-minimum"))
    await menu.get_by_role("combobox").click()
    for entry in range(needed - 1):
        await menu.get_by_role("option").nth(entry).click()
    last = menu.get_by_role("option").nth(needed - 1)
    if needed > 1:
        await last.click()
        last = button(menu, "Apply")
    await tap(last)


async def play_a_turn(page):
    messages = page.get_by_role("log").get_by_role("article")
    post = messages.filter(has=button(page, "Take turn")).last
    await expect(post.locator("img[src^=blob]").last).not_to_have_js_property("naturalWidth", 0)
    # The page must find the panel even for someone who has scrolled up.
    await page.get_by_role("log").evaluate("log => log.scrollBy(0, -40)")
    await tap(button(post, "Take turn"))
    panel = messages.nth(await messages.count() - 1)
    await expect(button(panel, "Board")).to_be_in_viewport(ratio=1)
    for _ in range(MOST_STEPS):
        await answer(panel)
        if "Played." in await panel.inner_text():
            break
    await expect(panel).to_contain_text("Played.")
    await expect(messages.last).to_be_in_viewport()


async def pick_the_same_entry_twice(page):
    lobby = page.get_by_role("article").filter(has=button(page, "Start"))
    for computers in (1, 2):
        await lobby.get_by_role("combobox", name="Computer players").click()
        await tap(lobby.get_by_role("option", name="easy"))
        await expect(lobby.get_by_text("(easy bot)")).to_have_count(computers)


async def send_a_command(page):
    await page.locator("#channel-composer-input").fill("/move")
    await expect(page.get_by_role("option", name="/move").first).to_be_visible()
    await page.keyboard.press("Enter")
    await page.keyboard.press("Enter")
    await page.keyboard.type("nonsense")
    # Send is disabled while suggestions load, so a click at that moment would be lost.
    await page.wait_for_function(
        "() => simcordPreview.commandPicker.autocomplete.state === 'answered'"
    )
    send = page.locator("#send-message")
    await expect(send).to_be_in_viewport(ratio=1)
    await tap(send)
    await expect(page.get_by_role("article").last).to_contain_text("nonsense")


async def play(browser, game_id):
    async with running_demo(game_id) as url, await browser.new_page(viewport=PHONE) as page:
        page.set_default_timeout(120_000)
        await page.goto(url)
        # The page ignores a menu until it has told its server the screen's size.
        await expect(page.locator("#action-status")).to_have_text("Viewport updated")
        await expect(page.get_by_text("What time is it where you are?")).to_have_count(0)
        if game_id == "hutan":
            await pick_the_same_entry_twice(page)
        await tap(button(page, "Start"))
        for _ in range(2 if game_id in BEGIN_WITH_CHOICES else 1):
            await play_a_turn(page)
        if game_id == "hutan":
            await send_a_command(page)


@pytest.mark.skipif(BROWSER is None, reason="no Chromium on PATH, so the demo is not played")
async def test_a_turn_of_each_game_on_a_phone():
    expect.set_options(timeout=120_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)
        async with asyncio.TaskGroup() as games:
            for game_id in GAME_IDS:
                games.create_task(play(browser, game_id))
