"""Python runs this before every script that is judged."""

import os
import sys

# The script's own folder comes last, so its helper modules are found, but a neighbour's heapq.py
# cannot hide the standard one.
sys.path.append(os.environ["GRIDLAB_HOME"])


def print_sample(_signal, frame):
    lines = ["gridlab: sample"]
    while frame and len(lines) <= 30:
        lines.append(f'  File "{frame.f_code.co_filename}", line {frame.f_lineno}')
        frame = frame.f_back
    os.write(2, "\n".join(lines + [""]).encode())


def print_overflow(kind, error, trace):
    """Of a stack that has overflowed, gives the depth and the last frames."""
    entries = []
    while trace:
        entries.append(trace)
        trace = trace.tb_next
    if kind is RecursionError:
        print("gridlab: depth", len(entries), file=sys.stderr)
    sys.__excepthook__(kind, error.with_traceback(entries[-30:][0]), entries[-30:][0])


if "GRIDLAB_SAMPLE_MS" in os.environ:
    import threading

    # No search of a valid input goes this deep, and an endless one gets here soon.
    sys.setrecursionlimit(100000)
    sys.setrecursionlimit = lambda limit: None
    sys.excepthook = print_overflow
    threading.excepthook = lambda failure: print_overflow(*failure[:3])

    interval = int(os.environ["GRIDLAB_SAMPLE_MS"]) / 1000
    if sys.implementation.name == "cpython":
        # This looks from another thread, so it sees the very line of a slow built-in.
        import faulthandler

        faulthandler.dump_traceback_later(interval, repeat=True)
    else:
        import signal

        signal.signal(signal.SIGALRM, print_sample)
        signal.setitimer(signal.ITIMER_REAL, interval, interval)
