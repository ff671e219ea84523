"""A worker: `python -m bot.workers.process NICENESS` answers pickled jobs on standard input."""

import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue

from engine.errors import Refusal

LENGTH_BYTES = 8


def with_length(message: bytes) -> bytes:
    """Put a message's length before it, so that the reader knows where it ends."""
    return len(message).to_bytes(LENGTH_BYTES) + message


def _read_requests(requests: SimpleQueue[bytes]) -> None:
    """Read jobs until the bot's end of the pipe closes, and then exit even in mid-job."""
    read = sys.stdin.buffer.read
    while (size := int.from_bytes(read(LENGTH_BYTES))) and len(request := read(size)) == size:
        requests.put(request)
    os._exit(0)


def _run_job(request: bytes) -> bytes:
    """Return a job's pickled result, or a pickled exception for the pool to raise."""
    try:
        job, args = pickle.loads(request)
        return pickle.dumps(job(*args))
    except Refusal as refusal:
        return pickle.dumps(Refusal(str(refusal)))
    except Exception:
        return pickle.dumps(RuntimeError(traceback.format_exc()))


def _serve(niceness: int) -> None:
    # Ctrl-C reaches the whole process group; the bot stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    # Keep the real standard output for answers, and send what a job prints to standard error.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_requests, args=(requests,), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            answers.write(with_length(_run_job(requests.get())))
            answers.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
