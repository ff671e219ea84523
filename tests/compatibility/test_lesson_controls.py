"""The controls of a lesson do their jobs, on simcord."""

from tests.bot.server import text
from tests.compatibility.test_controls import press


async def test_a_lessons_controls(server):
    ada = server.ada

    async def press_on_step(form):
        return await press(server, ada, form, revision=server.table().seats[0].revision)

    await press(server, ada, "learn:0::{title}", title="hutan")
    await press_on_step("step:{game}:{revision}:show")
    assert server.table().turn == 2
    await server.say(ada, "learn", game="hutan", move="rw d1 e1")
    await press_on_step("step:{game}:{revision}:retry")
    assert server.table().seats[0].draft.tokens == ()
    await server.say(ada, "learn", game="hutan", move="rw d1 e1")
    await press_on_step("step:{game}:{revision}:keep")
    assert server.table(2).seats[0].draft.tokens == ("rw", "d1", "e1")
    assert "Round 3" in text(await press(server, ada, "lesson:0::on {title}", title="hutan"))
    assert "Round 1" in text(await press(server, ada, "lesson:0::new {title}", title="hutan"))
    await press(server, ada, "lesson:0::again {title}", title="hutan")
    assert server.table(1) is None and server.table(5).kind == "lesson"
