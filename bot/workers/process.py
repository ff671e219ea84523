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

HEADER = 8


def framed(message: bytes) -> bytes:
    return len(message).to_bytes(HEADER) + message


def _listen(questions: SimpleQueue[bytes]) -> None:
    """Read jobs until the bot's end of the pipe closes, and then exit even in mid-job."""
    read = sys.stdin.buffer.read
    while (size := int.from_bytes(read(HEADER))) and len(question := read(size)) == size:
        questions.put(question)
    os._exit(0)


def _do(question: bytes) -> bytes:
    try:
        job, args = pickle.loads(question)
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
    # Whatever a job prints must stay out of the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    questions: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            answers.write(framed(_do(questions.get())))
            answers.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
