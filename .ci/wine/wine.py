"""What the tests share: a user's folder, and running the Windows binaries in it."""

import functools
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = Path(os.environ["SCRATCH"])
TEMPORARY = SCRATCH / "홍 길동"
# Only so that a test fails instead of waiting for ever.
TIMEOUT = 300
# An input of lights whose answer is 2.
BARN = "2 1\n1 1 1 2\n"


def windows_path(path):
    return f"Z:{path}".replace("/", "\\")


@functools.cache
def misbehaving_program():
    """`misbehave.cpp`, built by a recent MinGW."""
    source = Path(__file__).with_name("misbehave.cpp")
    program = SCRATCH / "misbehave.exe"
    subprocess.run(["x86_64-w64-mingw32-g++", "-static", source, "-o", program], check=True)
    return windows_path(program)


def running_programs():
    """The command line of each process in our prefix by its id, apart from Wine's own."""
    prefix = f"WINEPREFIX={os.environ['WINEPREFIX']}".encode()
    found = {}
    for process in Path("/proc").glob("[0-9]*"):
        try:
            variables = (process / "environ").read_bytes().split(b"\0")
            line = (process / "cmdline").read_bytes().replace(b"\0", b" ").decode(errors="replace")
        except OSError:
            continue
        is_wines_own = line.lower().startswith("c:\\windows\\") or "wineserver" in line
        if prefix in variables and line and not is_wines_own:
            found[int(process.name)] = line.strip()
    return found


class WineTest(unittest.TestCase):
    """Each test has a working folder with a space and Korean in its name, and must leave no process
    and no temporary file behind."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="내 문서", dir=SCRATCH))
        self.write("barn", BARN)

    def tearDown(self):
        self.wait_until(lambda: not running_programs(), seconds=10)
        self.assertEqual(list(TEMPORARY.iterdir()), [])

    def wait_until(self, condition, seconds=TIMEOUT):
        deadline = time.monotonic() + seconds
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"running: {running_programs()}")
            time.sleep(0.05)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())

    def start(self, name, *words, variables=None, **options):
        """Starts `cmd` or one of our binaries. Given a bare name, Wine puts a launcher between.

        The launcher passes on the Windows exit code. The program's own Linux status will not do:
        after a program with threads has ended, Wine now and then deadlocks and kills the process.
        """
        environment = {**os.environ, **(variables or {})}
        options = {"cwd": self.folder, "stdin": subprocess.DEVNULL, **options}
        return subprocess.Popen(["wine", name, *words], env=environment, **options)

    def run_program(self, *words, status=0, **options):
        """Checks a Windows program's status, and gives its standard output and standard error."""
        process = self.start(*words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)
        output, errors = (stream.decode() for stream in process.communicate(timeout=TIMEOUT))
        self.assertEqual(process.returncode, status, f"{words}\n{output}{errors}")
        return output, errors

    def output(self, *words, **options):
        return self.run_program(*words, **options)[0]

    def paste_into_cmd(self, command, **options):
        """Wine's cmd makes a pipe from a temporary file, and fails if its path has a space."""
        self.write("paste.bat", f"@set TMP=C:\\windows\\temp\r\n@{command.strip()}\r\n")
        return self.output("cmd", "/c", "paste.bat", **options)

    def judge(self, verdict, *words, **options):
        """Checks the verdict of `lights judge` on the barn, and gives the JSON report."""
        status = 0 if verdict == "accepted" else 1
        line = ["lights", "judge", "--json", "--input", "barn", *words]
        report = json.loads(self.output(*line, status=status, **options))
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def judge_source(self, verdict, name, text, *words):
        """The source is saved as a Windows editor would, in a folder of its own."""
        self.write(f"[1] 풀이/{name}", text.replace("\n", "\r\n"))
        return self.judge(verdict, *words, f"[1] 풀이\\{name}")

    def assert_cause(self, report, kind, line, words=""):
        first = report["diagnostics"][0]
        self.assertEqual((first["kind"], first["line"]), (kind, line), report)
        self.assertIn(words, first["message"])
