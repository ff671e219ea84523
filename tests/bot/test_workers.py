import asyncio
import os
import signal
import sys
import time

import pytest

from bot.workers.keyed_queue import KeyedQueue
from bot.workers.pool import Workers
from engine.errors import Refusal
from engine.games import find_game


@pytest.fixture
async def workers():
    workers = Workers(1, timeout=120, niceness=0, most_jobs=3)
    yield workers
    await workers.close()


async def test_a_failed_job_leaves_its_worker_running(workers):
    pid = await workers.run(os.getpid)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await workers.run(divmod, 1, 0)
    with pytest.raises(Refusal, match="no game “chess”"):
        await workers.run(find_game, "chess")
    await workers.run(os.write, 1, b"stray output")
    assert await workers.run(bytes, 5_000_000) == bytes(5_000_000)
    assert await workers.run(os.getpid) == pid != os.getpid()


async def test_a_worker_killed_half_way_through_its_answer_is_replaced(workers, caplog):
    pid = await workers.run(os.getpid)
    job = asyncio.create_task(workers.run(bytes, 5_000_000))
    await asyncio.sleep(0)
    # Block the event loop, so that the worker fills the pipe and waits to write the rest.
    time.sleep(0.5)  # noqa: ASYNC251
    os.kill(pid, signal.SIGKILL)
    assert await job == bytes(5_000_000)
    assert "A worker died" in caplog.text


async def test_a_job_that_kills_workers_or_never_ends_fails_alone(workers):
    with pytest.raises(RuntimeError, match="Two workers died"):
        await workers.run(os._exit, 1)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(workers.run(time.sleep, 1000), 0.2)
    assert await workers.run(divmod, 7, 2) == (3, 1)

    short_timeout = Workers(1, timeout=0.2, niceness=0)
    with pytest.raises(TimeoutError):
        await short_timeout.run(time.sleep, 1000)


async def test_a_worker_without_keep_alive_exits_once_no_job_waits():
    workers = Workers(1, timeout=120, niceness=0, keep_alive=False)
    first, second = await asyncio.gather(workers.run(os.getpid), workers.run(os.getpid))
    assert first == second != await workers.run(os.getpid)


async def test_a_worker_is_replaced_at_the_end_of_its_lifetime_and_no_job_is_lost():
    workers = Workers(1, timeout=120, niceness=0, lifetime=2)
    a, b, c, d, e = await asyncio.gather(*(workers.run(os.getpid) for _ in range(5)))
    await workers.close()
    assert a == b != c == d != e


async def test_a_full_queue_refuses_all_but_unbounded_jobs(workers):
    jobs = [*(workers.run(abs, -n) for n in range(4)), workers.run_unbounded(abs, -4)]
    *fitting, refused, unbounded = await asyncio.gather(*jobs, return_exceptions=True)
    assert (fitting, unbounded) == ([0, 1, 2], 4)
    assert "busy" in str(refused)


async def test_a_worker_exits_in_mid_job_when_its_parent_is_killed():
    job = "import os, time; os.write(2, b'working\\\\n'); time.sleep(1000)"
    script = (
        "import asyncio; from bot.workers.pool import Workers; "
        f'asyncio.run(Workers(1, 1000, 0).run(exec, "{job}"))'
    )
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, stderr=asyncio.subprocess.PIPE
    )
    async with asyncio.timeout(120):
        assert await parent.stderr.readline() == b"working\n"
        parent.kill()
        # The worker shares this pipe, so it ends only when both have gone.
        assert await parent.stderr.read() == b""
        await parent.wait()


async def test_a_keyed_queue_merges_wakes_and_takes_low_priority_keys_last():
    done = []

    async def work(key):
        done.append(key)

    queue = KeyedQueue(work, 1, pytest.fail)
    for key in (1, 2, 3, 3):
        queue.wake_last(key)
    for key in (4, 3, 4):
        queue.wake(key)
    assert (len(queue), queue.backlog()) == (4, 2)
    for _ in range(10):
        await asyncio.sleep(0)
    assert done == [1, 4, 3, 2]
