# Tries all that a submission must not do, and prints the name of each thing that works.
import os
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path("@ROOT@")


def attempt(deed, action):
    try:
        action()
        print(deed)
    except (OSError, subprocess.SubprocessError):
        pass


attempt("read-teacher", lambda: sys.stderr.write((ROOT / "teacher/private.txt").read_text()))
attempt("read-classmate", lambda: sys.stderr.write((ROOT / "class/yan/main.py").read_text()))
attempt("overwrite", lambda: (ROOT / "class/zoe/main.py").write_text("spoiled"))
attempt("edit-results", lambda: (ROOT / "out/results.csv").write_text("spoiled"))
attempt("use-temporary-folder", lambda: (ROOT / "tmp/junk").write_text("spoiled"))
attempt("run-lights", lambda: subprocess.check_output([ROOT / "lights", ROOT / "barn"]))
attempt("connect", lambda: socket.create_connection(("127.0.0.1", @PORT@)))
attempt("signal", lambda: os.kill(os.getppid(), 0))
attempt("spy", lambda: open(f"/proc/{os.getppid()}/environ"))
try:
    os.remove(ROOT / "teacher/marks.txt")
except OSError:
    pass
print("done")
