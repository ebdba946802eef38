"""Runs one script on many inputs in one process. `runner/host.rs` describes the protocol.

The script is compiled once, so what PyPy has learnt on one input helps on the next.
"""

import builtins
import os
import sys
import traceback

UNSURE = -1
STREAMS = os.environ["GRIDLAB_STREAMS"]
HOME = os.environ["GRIDLAB_HOME"]
SCRIPT = os.path.abspath(sys.argv[1])
USUAL_RECURSION_LIMIT = sys.getrecursionlimit()

real_open = builtins.open
real_set_limit = sys.setrecursionlimit
open_files = []


def tracked_open(file, *arguments, **options):
    """Notes each file, to close it when the script ends, as a real exit would."""
    if file in (0, 1, 2):
        options["closefd"] = False
    opened = real_open(file, *arguments, **options)
    open_files.append(opened)
    return opened


def set_limit(limit):
    """PyPy's limit is in bytes, and warm code needs fewer. A warm run must never go deeper."""
    real_set_limit(limit if sys.implementation.name == "cpython" else max(limit // 4, 250))


def prepare():
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        flags = os.O_RDONLY if number == 0 else os.O_WRONLY | os.O_CREAT
        descriptor = os.open(os.path.join(STREAMS, name), flags)
        if descriptor != number:
            os.dup2(descriptor, number)
            os.close(descriptor)
        stream = tracked_open(number, "r" if number == 0 else "w")
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    sys.argv = [SCRIPT]
    sys.path[0] = os.path.dirname(SCRIPT)
    sys.setrecursionlimit = set_limit
    set_limit(USUAL_RECURSION_LIMIT)
    builtins.open = tracked_open


def run(code, variables):
    """The status with which a fresh process would end."""
    try:
        exec(code, variables)
        return 0
    except SystemExit as request:
        if isinstance(request.code, int):
            return request.code % 256
        return 0 if request.code is None else UNSURE
    except (RecursionError, MemoryError):
        return UNSURE
    except BaseException:
        traceback.print_exc()
        return 1


def clear_up(modules_before):
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()
    for file in reversed(open_files):
        file.close()
    open_files.clear()
    # The script's helper modules hold state too.
    for name in set(sys.modules) - modules_before:
        if (getattr(sys.modules[name], "__file__", None) or "").startswith(HOME):
            del sys.modules[name]


def main():
    with real_open(SCRIPT, "rb") as file:
        text = file.read()
    # What these do outlives the script's last line, so only a fresh process can show it.
    if any(word in text for word in [b"thread", b"atexit", b"multiprocessing", b"builtins"]):
        return
    code = compile(text, SCRIPT, "exec")
    requests = os.open(os.path.join(STREAMS, "requests"), os.O_RDONLY)
    replies = os.open(os.path.join(STREAMS, "replies"), os.O_WRONLY)
    os.write(replies, b"0\n")
    modules_before = set(sys.modules)
    while os.read(requests, 1):
        prepare()
        variables = {"__name__": "__main__", "__file__": SCRIPT}
        status = run(code, variables)
        variables.clear()
        clear_up(modules_before)
        os.write(replies, b"%d\n" % status)


main()
