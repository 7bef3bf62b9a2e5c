"""Run a call in a process of its own, where it can be stopped at any moment.

SciPy's solver holds Python's lock until it returns, so a thread would not do. multiprocessing
would run the user's script a second time.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

from plaviz.errand import Abandoned, checkpoint
from plaviz.progress import Meter

PROGRAM = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)"
ONE_CORE = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # the window needs the other


def run_apart[Result](call: Callable[[], Result]) -> Result:
    checkpoint()
    started = time.monotonic()
    with tempfile.TemporaryFile() as question, tempfile.TemporaryFile() as answer:
        pickle.dump(call, question)
        question.seek(0)
        with subprocess.Popen(
            [sys.executable, "-P", "-c", PROGRAM],
            stdin=question,
            stdout=answer,
            stderr=subprocess.DEVNULL,
            env=os.environ | ONE_CORE | {"PYTHONPATH": os.pathsep.join(sys.path)},
        ) as process:
            try:
                with Meter("solving", bar_format="{desc}: {n:.0f} s") as meter:
                    while process.poll() is None:
                        meter.reach(time.monotonic() - started)
                        time.sleep(0.01)
            finally:
                process.kill()
        if process.returncode:
            raise Abandoned
        answer.seek(0)
        result: Result = pickle.load(answer)
        return result
