"""Runs the tests beside this file in a new Wine prefix: run.py BINARIES TOOLS [unittest's options]."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

binaries, tools = (Path(argument).resolve() for argument in sys.argv[1:3])
folders = [binaries, tools / "mingw/Library/mingw-w64/bin", tools / "python", tools / "node"]
folders.append(tools / "jdk/Library/lib/jvm/bin")

with tempfile.TemporaryDirectory() as scratch:
    os.environ.update(
        WINEPREFIX=f"{scratch}/prefix",
        WINEPATH=";".join(f"Z:{folder}".replace("/", "\\") for folder in folders),
        WINEDEBUG="-all",
        # Wine would offer to install the first two. Unlike Windows, it starts its debugger at every
        # crash, whatever the error mode.
        WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=",
        # Wine's own default, whatever the language of this shell is.
        LC_ALL="C.UTF-8",
        SCRATCH=scratch,
    )
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS", "DISPLAY"]:
        os.environ.pop(name, None)
    os.mkdir(os.environ["WINEPREFIX"])
    # Wine's services keep the streams of the first command, so this one must not have pipes.
    quietly = dict(stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    subprocess.run(["wineserver", "--persistent"], check=True, **quietly)
    try:
        subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **quietly)
        # The temporary folder is named after the user.
        temporary = Path(scratch, "홍 길동")
        temporary.mkdir()
        setting = ["/v", "TMP", "/d", f"Z:{temporary}".replace("/", "\\"), "/f"]
        subprocess.run(["wine", "reg", "add", "HKCU\\Environment", *setting], check=True, **quietly)
        arguments = ["unittest", "discover", "-v", "-s", str(Path(__file__).parent), *sys.argv[3:]]
        unittest.main(module=None, argv=arguments)
    finally:
        subprocess.run(["wineserver", "--kill"])
        subprocess.run(["wineserver", "--wait"])
