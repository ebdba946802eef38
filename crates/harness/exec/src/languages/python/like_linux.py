"""Runs a script on Windows as a judge's Linux would: with a large stack, and with /dev/stdin.

The stack of python.exe is too small for a deep recursion, but a new thread's can be chosen.
"""

import builtins
import os
import sys
import threading
import types

STACK_BYTES = 128 << 20
# Windows refuses 256 MB or more.
MAX_STACK_BYTES = 255 << 20

real_open = builtins.open
real_stack_size = threading.stack_size
ending = None


def open_with_stdin(file, *arguments, **options):
    return real_open(os.dup(0) if file == "/dev/stdin" else file, *arguments, **options)


def run(module):
    global ending
    try:
        with real_open(module.__file__, "rb") as file:
            code = compile(file.read(), module.__file__, "exec")
        exec(code, vars(module))
    except SystemExit as request:
        ending = request.code
    except BaseException as error:
        # The first frame is this function's.
        trace = error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        ending = 1


own_module = sys.modules["__main__"]
script = sys.modules["__main__"] = types.ModuleType("__main__")
script.__file__ = os.path.abspath(sys.argv[1])
sys.argv = sys.argv[1:]
sys.path[0] = os.path.dirname(script.__file__)
builtins.open = open_with_stdin
threading.stack_size = lambda size=0: real_stack_size(min(size, MAX_STACK_BYTES))

real_stack_size(STACK_BYTES)
thread = threading.Thread(target=run, args=[script])
thread.start()
thread.join()
sys.exit(ending)
