"""Installs what `cargo xtask dist` has written, in each way that the README gives, and judges with it.

It runs on Linux, Windows and macOS, in a new folder, and with no Rust on the PATH.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

DIST = Path(__file__).resolve().parents[1] / "target" / "dist"
PROGRAMS = ["castle", "lights", "firestorm"]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
# The promise of the tag `manylinux2014`. Debian 11 has 2.31.
MAX_GLIBC = (2, 17)


def run(*command, status=0, **variables):
    done = subprocess.run(command, env={**os.environ, **variables}, capture_output=True, encoding="utf-8")
    assert done.returncode == status, f"{command}: {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def released_files():
    """This system's archive and wheel, whose checksums must hold."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    newest = max(DIST.glob(f"*-{system}-*.sha256"), key=os.path.getmtime)
    for checksum, name in map(str.split, newest.read_text().splitlines()):
        assert hashlib.sha256((DIST / name).read_bytes()).hexdigest() == checksum, name
        yield DIST / name


def solves_the_samples(folder):
    for name in PROGRAMS:
        Path("in").write_text(run(folder / name, "gen", "sample"))
        answer = {"castle": "5 9 16", "lights": "5", "firestorm": "284 64"}[name]
        assert run(folder / name, "in").split() == answer.split(), name


def judges(castle):
    Path("main.py").write_text(run(castle, "solution", "py", "--lang", "en"), encoding="utf-8")
    assert run(castle, "judge", "--lang", "en", "main.py").startswith("accepted")
    Path("wrong.py").write_text("print(5, 9, 16)")
    assert run(castle, "judge", "--lang", "en", "--no-fix", "wrong.py", status=1).startswith("wrong answer")


def needs_only_an_old_glibc(program):
    headers = run("objdump", "--private-headers", program)
    versions = [tuple(map(int, found)) for found in re.findall(r"GLIBC_(\d+)\.(\d+)", headers)]
    assert max(versions) <= MAX_GLIBC, f"{program} needs glibc {max(versions)}"
    for library in re.findall(r"NEEDED\s+(\S+)", headers):
        assert re.match(r"lib(c|m|dl|pthread|rt|util)\.so|ld-linux", library), f"{program} needs {library}"


def check(home):
    archive, wheel = released_files()
    venv.create(home / "venv", with_pip=True)
    scripts = home / "venv" / SCRIPTS
    run(scripts / "pip", "install", "--no-index", wheel)
    solves_the_samples(scripts)
    judges(scripts / "castle")
    print(run(scripts / "castle", "doctor", "--lang", "en"))

    shutil.unpack_archive(archive, "unpacked")
    [folder] = (home / "unpacked").iterdir()
    solves_the_samples(folder)
    judges(folder / "castle")
    if sys.platform == "linux":
        for name in PROGRAMS:
            needs_only_an_old_glibc(folder / name)

    run(scripts / "pip", "install", "pipx", "uv")
    run(scripts / "pipx", "install", wheel, PIPX_HOME="pipx", PIPX_BIN_DIR="from-pipx", PIPX_MAN_DIR="man")
    solves_the_samples(home / "from-pipx")
    run(scripts / "uv", "tool", "install", "--no-cache", wheel, UV_TOOL_DIR="uv", UV_TOOL_BIN_DIR="from-uv")
    solves_the_samples(home / "from-uv")


def has_rust(folder):
    return shutil.which("cargo", path=folder) or shutil.which("rustc", path=folder)


os.environ["PATH"] = os.pathsep.join(folder for folder in os.get_exec_path() if not has_rust(folder))
with tempfile.TemporaryDirectory() as scratch:
    os.environ["XDG_CACHE_HOME"] = str(Path(scratch, "cache"))
    os.chdir(scratch)
    try:
        check(Path(scratch))
    finally:
        # Windows removes no working folder.
        os.chdir(DIST)
