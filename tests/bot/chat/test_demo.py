import asyncio
import shutil
import sys

import pytest
from playwright.async_api import async_playwright, expect

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.mark.skipif(BROWSER is None, reason="no Chromium on PATH, so the demo is not played")
async def test_a_turn_of_the_demo_in_a_browser():
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "demo", stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 120)).decode().split()[-1]
        assert url.startswith("http://127.0.0.1:")
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)
            page = await browser.new_page(viewport={"width": 1100, "height": 1400})
            page.set_default_timeout(60_000)
            expect.set_options(timeout=60_000)
            await page.goto(url)
            chat = page.get_by_role("log")
            await expect(chat).to_contain_text("normal bot")
            await chat.get_by_role("button", name="Start", exact=True).click()
            await expect(chat).to_contain_text("Your turn")
            await chat.get_by_role("button", name="Take turn").click()
            panel = chat.get_by_role("article").filter(has=page.get_by_role("button", name="Board"))
            for _ in range(6):
                question = await panel.get_by_role("heading").inner_text()
                if question == "Play this turn?":
                    break
                await panel.get_by_role("button").nth(1).click()
                await expect(panel.get_by_role("heading")).not_to_have_text(question)
            await panel.get_by_role("button", name="Confirm").click()
            await expect(chat).to_contain_text("Played. Ada took")
            board = chat.get_by_role("article").filter(has_text="Ada took").get_by_role("img")
            await board.first.scroll_into_view_if_needed()
            await expect(board.first).not_to_have_js_property("naturalWidth", 0)
    finally:
        demo.terminate()
        assert await asyncio.wait_for(demo.wait(), 60) == 0
