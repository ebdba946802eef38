"""Runs one script on many inputs in one process. `runner/host.rs` describes the protocol.

The script is compiled once, so what PyPy has learnt on one input helps on the next. What a
run has imported or changed in a module is undone before the next.
"""

import builtins
import os
import sys
import threading

UNSURE = -1
CHANGED = b"c"
STREAMS = os.environ["GRIDLAB_STREAMS"]
HOME = os.environ["GRIDLAB_HOME"]
SCRIPT = os.path.abspath(sys.argv[1])
USUAL_RECURSION_LIMIT = sys.getrecursionlimit()
USUAL_STACK_SIZE = threading.stack_size()
OWN_THREADS = set(threading.enumerate())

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
    sys.setrecursionlimit = set_limit
    set_limit(USUAL_RECURSION_LIMIT)
    threading.stack_size(USUAL_STACK_SIZE)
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
        return 1


def wait_for_threads():
    """A process ends only when its threads have, and any of them may start another."""
    while True:
        threads = set(threading.enumerate()) - OWN_THREADS
        if not threads:
            return
        threads.pop().join()


def import_packages(text):
    """Imports what the script imports outside any block, so that no run has to.

    Submodules and the script's own helpers are left for each run to import.
    """
    names = []
    for line in text.decode("ascii", "replace").splitlines():
        words = line.split("#")[0].replace(",", " ").split()
        if line.startswith("import "):
            names += words[1:]
        elif line.startswith("from "):
            names += words[1:2]
    packages = []
    path = sys.path[:]
    sys.path[:] = [folder for folder in path if folder not in (HOME, path[0])]
    for name in names:
        try:
            packages.append(__import__(name.split(".")[0]))
        except Exception:
            pass
    sys.path[:] = path
    return packages


def remember(packages):
    """The attributes of each package, and of each class in it that a script could change."""
    heap_type = 1 << 9
    owners = list(packages)
    for package in packages:
        classes = [value for value in vars(package).values() if isinstance(value, type)]
        owners += [value for value in classes if value.__flags__ & heap_type]
    return [(owner, dict(vars(owner))) for owner in owners]


def restore(owner, attributes):
    now = vars(owner)
    if now == attributes:
        return
    for name in set(now) - set(attributes):
        delattr(owner, name)
    for name, value in attributes.items():
        if name not in now or now[name] is not value:
            setattr(owner, name, value)


def clear_up(modules_before, remembered):
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()
    for file in reversed(open_files):
        file.close()
    open_files.clear()
    for name in set(sys.modules) - modules_before:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if parent in modules_before:
            vars(sys.modules[parent]).pop(child, None)
    for owner, attributes in remembered:
        restore(owner, attributes)


def read_script():
    with real_open(SCRIPT, "rb") as file:
        return file.read()


def main():
    text = read_script()
    code = compile(text, SCRIPT, "exec")
    requests = os.open(os.environ["GRIDLAB_REQUESTS"], os.O_RDONLY)
    replies = os.open(os.environ["GRIDLAB_REPLIES"], os.O_WRONLY)
    sys.path[0] = os.path.dirname(SCRIPT)
    remembered = remember(import_packages(text))
    modules_before = set(sys.modules)
    os.write(replies, b"0\n")
    for request in iter(lambda: os.read(requests, 1), b""):
        if request == CHANGED:
            code = compile(read_script(), SCRIPT, "exec")
        prepare()
        variables = {"__name__": "__main__", "__file__": SCRIPT}
        status = run(code, variables)
        wait_for_threads()
        variables.clear()
        clear_up(modules_before, remembered)
        os.write(replies, b"%d\n" % status)


main()
