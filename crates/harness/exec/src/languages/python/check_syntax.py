"""Checks a script's syntax, and prints the path of the real interpreter.

Running that path skips a version manager's slow shim on every run.
"""

import sys

path = sys.argv[1]
try:
    with open(path, "rb") as file:
        compile(file.read(), path, "exec")
except SyntaxError as error:
    place = f"{path}:{error.lineno or 1}:{error.offset or 1}"
    sys.exit(f"{place}: error: {type(error).__name__}: {error.msg}")
except (ValueError, RecursionError) as error:
    sys.exit(f"{path}: error: {error}")
print(sys.executable)
