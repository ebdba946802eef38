"""Warm runs, `run` and `--watch`."""

import json
import os
import signal
import subprocess
from itertools import takewhile

from wine import ROOT, WineTest, running_programs, windows_path

# Wine gives a job's processor time as zero, so there the clock decides, and a busy machine counts.
ROOMY = ["--time-limit", "20"]
BARNS = 12

# Each reads a barn whose first room lights N - 1 others, notes its process in LOG, and prints N.
PROGRAMS = {
    "Main.java": """import java.io.*;
public class Main {
  static int runs;
  public static void main(String[] arguments) throws IOException {
    try (Writer log = new FileWriter("LOG", true)) { log.write(ProcessHandle.current().pid() + " "); }
    PrintWriter out = new PrintWriter("lightson.out");
    out.println(new java.util.Scanner(new File("lightson.in")).nextInt() + runs++);
    out.flush();
    System.exit(0);
  }
}
""",
    "a.py": """import os, threading
open("LOG", "a").write(f"{os.getpid()} ")
threading.Thread(target=lambda: print(open("/dev/stdin").read().split()[0])).start()
""",
    "a.js": """const fs = require("fs");
fs.appendFileSync("LOG", process.pid + " ");
console.log(fs.readFileSync("/dev/stdin", "utf8").split(" ")[0]);
process.exit(0);
""",
    "a.mjs": """import fs from "fs";
import readline from "readline";
fs.appendFileSync("LOG", process.pid + " ");
const lines = [];
for await (const line of readline.createInterface({ input: process.stdin })) lines.push(line);
console.log(lines.length);
""",
}


class Loop(WineTest):
    def test_fix_keeps_the_line_ends(self):
        right = (ROOT / "crates/lights/tests/programs/correct/plain.py").read_text()
        self.write("a.py", right.replace("not in lit", "in lit").replace("\n", "\r\n"))
        self.assertIn("\n+        if target not in lit:\r\n", self.output("lights", "fix", "a.py"))

    def test_many_inputs_share_a_process(self):
        # The barns get smaller, so that no run can pass on what is left of the one before.
        for side in range(2, 2 + BARNS):
            switches = "".join(f"1 1 1 {column}\n" for column in range(2, side + 1))
            self.write(f"barns/{99 - side}.in", f"{side} {side - 1}\n{switches}")
        log = self.folder / "log"
        for name, text in PROGRAMS.items():
            log.write_text("")
            self.write(name, text.replace("LOG", windows_path(log).replace("\\", "/")))
            words = ["--json", "--edition", "usaco", "--threads", "1", "--input", "barns", *ROOMY, name]
            self.assertEqual(json.loads(self.output("lights", "judge", *words))["passed"], BARNS)
            processes = log.read_text().split()
            self.assertGreaterEqual(max(map(processes.count, processes)), BARNS // 2, (name, processes))

    def test_run_watches_a_file_that_is_replaced(self):
        self.write("a.py", "print('디버그')\nprint(3)\n")
        streams = dict(stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        with self.start("lights", "run", "--watch", *ROOMY, "a.py", "barn", **streams) as launcher:
            try:
                for words in ["디버그", "accepted"]:
                    lines = takewhile(lambda line: "Watching" not in line, launcher.stdout)
                    self.assertIn(words, "".join(lines))
                    self.write("new", "print(2)\n")
                    os.replace(self.folder / "new", self.folder / "a.py")
            finally:
                (watch,) = (pid for pid, line in running_programs().items() if "\\lights.exe run" in line)
                os.kill(watch, signal.SIGINT)
        self.assertEqual(launcher.returncode, 130)
