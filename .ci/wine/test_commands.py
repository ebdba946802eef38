"""Every command but `judge`."""

import os
import pty
import re
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor

from wine import ROOT, WineTest, windows_path

PROBLEMS = sorted(folder.name for folder in (ROOT / "fixtures").iterdir())


class Commands(WineTest):
    def check_fixture(self, path):
        """As in `test-all`, NAME.EDITION.in runs in that edition, and an empty .out is a refusal."""
        _, _, edition = path.stem.partition(".")
        flags = ["--edition", edition] if edition else []
        expected = path.with_suffix(".out").read_bytes().decode()
        status = 0 if expected else 1
        output = self.output(path.parent.name, *flags, windows_path(path), status=status)
        self.assertEqual(output, expected, path)

    def test_every_fixture(self):
        fixtures = list((ROOT / "fixtures").glob("*/*.in"))
        self.assertGreater(len(fixtures), 50)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(self.check_fixture, fixtures))

    def test_a_clone_with_autocrlf_has_the_same_bytes(self):
        git = ["git", "-C", ROOT, "-c", "core.quotePath=false"]
        for setting in ["true", "false"]:
            checkout = ["checkout-index", "--all", f"--prefix={self.folder}/{setting}/"]
            subprocess.run([*git, "-c", f"core.autocrlf={setting}", *checkout], check=True)
        subprocess.run(["diff", "-rq", "true", "false"], cwd=self.folder, check=True)

    def test_explain(self):
        sample = windows_path(ROOT / "fixtures/castle/sample.in")
        snapshot = (ROOT / "xtask/snapshots/pictures/castle-sample.txt.snap").read_text()
        _, _, picture = snapshot.partition("\n---\n")
        self.assertEqual(self.output("castle", "explain", sample).strip(), picture.strip())
        # The second picture replaces the first.
        for name, start in [("그 림.svg", "<svg"), ("그 림.svg", "<svg"), ("그 림.html", "<html")]:
            self.output("castle", "explain", sample, "-o", f".\\{name}")
            self.assertIn(start, (self.folder / name).read_text())

    def test_export_validate_and_audit(self):
        for problem in PROBLEMS:
            pack = f"시험 [1]\\{problem}"
            self.output(problem, "export", pack)
            self.assertEqual(len(list(self.folder.glob(f"*/{problem}/*.in"))), 60)
            self.output(problem, "validate", f"{pack}\\*.in")
            self.output(problem, "audit", pack)
        next(self.folder.glob("*/lights/01*.out")).write_text("77\n")
        self.assertIn("77", self.output("lights", "audit", "시험 [1]\\lights", status=1))

    def test_export_into_an_empty_folder_and_a_zip(self):
        (self.folder / "empty").mkdir()
        for target in ["empty", "pack.zip"]:
            self.output("lights", "export", "--format", "kattis", target)
        files = [path for path in (self.folder / "empty").rglob("*") if path.is_file()]
        names = [path.relative_to(self.folder / "empty").as_posix() for path in files]
        zipped = zipfile.ZipFile(self.folder / "pack.zip").namelist()
        self.assertIn("problem.yaml", names)
        self.assertCountEqual(names, [name for name in zipped if not name.endswith("/")])

    def test_the_small_commands(self):
        sample = (ROOT / "fixtures/lights/sample.in").read_text()
        self.assertEqual(self.output("lights", "gen", "sample"), sample)
        self.write("answer", "2\r\n")
        self.output("lights", "check", "barn", "answer")
        self.assertIn("counts-visited", self.output("lights", "mistakes"))
        self.assertIn("입력", self.output("lights", "statement", "--lang", "ko"))
        self.assertRegex(self.output("lights", "hint", "--lang", "ko"), "[가-힣]")
        self.assertIn("Register-ArgumentCompleter", self.output("lights", "completions", "powershell"))

    def test_the_example_in_the_help_runs_in_cmd(self):
        for problem in PROBLEMS:
            _, _, example = self.output(problem, "--help").partition("  $ ")
            command, _, answer = example.partition("\n")
            self.assertEqual(self.paste_into_cmd(command).split(), answer.split())

    def test_a_console_shows_korean_and_colour(self):
        self.write("bad.in", "2 1\n1 1 9 9\n")
        ours, theirs = pty.openpty()
        streams = dict(stdin=theirs, stdout=theirs, stderr=theirs)
        process = self.start("lights", "--lang", "ko", "bad.in", **streams)
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as terminal:
            try:
                while part := terminal.read(1000):
                    shown += part
            except OSError:
                pass  # This is how a terminal says that its last user is gone.
        self.assertEqual(process.wait(), 1)
        self.assertRegex(shown.decode(), "[가-힣]")
        self.assertTrue(re.search(rb"\[(31|91)m", shown), shown)
