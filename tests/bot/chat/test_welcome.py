from dataclasses import replace

import discord

from bot.storage import people
from bot.tables import preferences
from tests.bot.driver import ADA
from tests.bot.server import controls, labels, reply


def stored(server, person):
    with server.sql() as sql:
        return people.get(sql, person.id)


async def test_two_taps_set_the_zone_and_quiet_hours(server):
    offer = await server.say(server.ada, "game new", game="hutan")
    assert "The lobby is open" in offer.content
    new_york = next(label for label in labels(offer) if label.endswith("New York"))
    question = await server.press(server.ada, offer, new_york)
    done = await server.press(server.ada, question, "10pm-8am")
    person = stored(server, server.ada)
    assert (person.time_zone, person.quiet) == ("America/New_York", (22 * 60, 8 * 60))
    assert "22:00 to 08:00" in done.content and not controls(done)


async def test_the_join_button_offers_other_zones_in_a_menu(server):
    await server.say(server.ada, "game new", game="hutan")
    offer = await server.press(server.ben, server.last(), "Join")
    reply(await server.ben.select(offer, ["Asia/Kolkata"], custom_id="zone:0::east"))
    assert stored(server, server.ben).time_zone == "Asia/Kolkata"


async def test_the_offer_is_made_once_and_not_to_someone_with_a_zone(server):
    await server.say(server.ada, "reminders", timezone="Paris")
    assert not controls(await server.say(server.ada, "game new", game="hutan"))
    offer = await server.say(server.ben, "game join")
    assert not controls(await server.press(server.ben, offer, "No thanks"))
    await server.say(server.ben, "game leave")
    assert not controls(await server.say(server.ben, "game join"))
    assert "asked for your time zone" in (await server.say(server.ben, "privacy")).content


def test_the_guess_follows_the_locale_and_shows_the_time_there(driver):
    offer = driver.do(preferences.offer_zone, replace(ADA, locale=discord.Locale.german.value))
    # It is noon UTC, in June.
    assert [(clock.zone, clock.time) for clock in offer.likely] == [("Europe/Berlin", "14:00")]


async def test_suggestions_show_how_text_will_be_read(server):
    async def suggested(command, option, typed):
        choices = await server.ada.autocomplete(server.channel, command, option, typed)
        return [each["name"] for each in choices]

    assert await suggested("vacation", "until", "Jan 5") == ["Jan 5 (through Monday 5 January)"]
    assert await suggested("reminders", "quiet", "9am-5") == [
        "9am-5pm (8 hours)",
        "9am-5am (20 hours)",
    ]
    assert (await suggested("reminders", "timezone", "uk"))[0].startswith("Europe/London (now ")
    assert (
        "through Monday 5 January"
        in (await server.say(server.ada, "vacation", until="Jan 5")).content
    )
