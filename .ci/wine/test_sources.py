"""`judge` on sources, with the compilers and runtimes of Windows."""

import csv
import os
import shutil

from wine import ROOT, WineTest, misbehaving_program, windows_path

# Wine gives a job's processor time as zero, so there the clock decides, and a busy machine counts.
ROOMY = ["--time-limit", "10"]


class Mingw(WineTest):
    def test_a_deep_recursion_has_its_stack(self):
        source = """// 깊은 재귀
#include <bits/stdc++.h>
int deep(int n) { volatile char room[200] = {}; return n ? deep(n - 1) + room[0] : 2; }
int main() { std::cout << deep(200000) << std::endl; }
"""
        report = self.judge_source("accepted", "깊이.cpp", source, *ROOMY)
        self.assertEqual(report["diagnostics"], [])
        self.assertIn("Not tried: the sanitizers", report["notes"][0])

    def test_a_compile_error_has_its_line(self):
        report = self.judge_source("compile-error", "a.c", "int main() {\n  return nothing;\n}\n")
        self.assert_cause(report, "compile", 2, "nothing")
        self.assertIn("[1] 풀이\\a.c:2:", report["stderr"])

    def test_the_checked_build_finds_the_line(self):
        faults = [
            ("a.c", "", "int a[2] = {7, 7};", "a[n]", "Index 2 is out of bounds"),
            ("a.cpp", "#include <vector>", "std::vector<int> a(2);", "a[n] * 0", "index 2"),
        ]
        for name, header, declaration, value, words in faults:
            source = f"""#include <stdio.h>
{header}
{declaration}
int main() {{
  int n; scanf("%d", &n);
  printf("%d", {value});
  while (n != 2) puts("This ends the search for a known mistake.");
  return 0;
}}
"""
            report = self.judge_source("wrong-answer", name, source, *ROOMY)
            self.assert_cause(report, "out-of-bounds", 6, words)

    def test_a_crash_has_its_line(self):
        source = "int *volatile nowhere;\nint main() {\n  return *nowhere;\n}\n"
        report = self.judge_source("runtime-error", "불 켜기.c", source, *ROOMY)
        self.assert_cause(report, "undefined", 3, "memory that is not its own")

    def test_a_mistake_is_named_and_the_reports_commands_run_in_cmd(self):
        faulty = ROOT / "crates/lights/tests/programs/faulty/counts_rooms_reached.c"
        self.write("my (1) & only.c", faulty.read_text())
        report = self.output("lights", "judge", "--no-fix", *ROOMY, "my (1) & only.c", status=1)
        self.assertIn("behaves like counts-visited", report)
        see_why, run_again = (line for line in report.splitlines() if line.startswith("  lights "))
        for command, status, words in [(see_why, 0, "counts-visited"), (run_again, 1, "wrong answer")]:
            self.assertIn(words, self.paste_into_cmd(command, status=status))

    def test_doctor_offers_winget_for_what_is_missing(self):
        folders = os.environ["WINEPATH"].split(";")
        only_python = {"WINEPATH": ";".join([folders[0], folders[2]])}
        report = self.output("lights", "doctor", variables=only_python)
        self.assertRegex(report, r"Python +yes +python 3\.10")
        self.assertIn("not confined", report)
        self.assertRegex(report, r"winget install --exact \S*WinLibs\S* \S*JDK \S*NodeJS\S*\s*$")

    def test_without_a_compiler_visual_studio_is_mentioned(self):
        self.write("a.cpp", "")
        only_ours = {"WINEPATH": os.environ["WINEPATH"].split(";")[0]}
        _, errors = self.run_program("lights", "judge", "a.cpp", status=2, variables=only_ours)
        self.assertRegex(errors, r"Visual Studio.*`judge -- \.\\program\.exe`")


class Python(WineTest):
    def test_each_verdict(self):
        scripts = [
            ("accepted", "# 정답\nprint(open('/dev/stdin').read().split()[0])\n", []),
            ("wrong-answer", "print('둘')\n", []),
            ("time-limit", "while True:\n    pass\n", ["--time-limit", "0.1"]),
            ("memory-limit", "a = b'x' * (300 << 20)\nwhile a:\n    pass\n", ["--memory-limit", "32"]),
            ("output-limit", "while True:\n    print('2' * 99)\n", []),
        ]
        for verdict, script, flags in scripts:
            self.judge_source(verdict, "풀이.py", script, *flags)

    def test_errors_have_their_lines(self):
        report = self.judge_source("runtime-error", "a.py", "rooms = {}\nprint(rooms['방'])\n")
        self.assert_cause(report, "exception", 2, "KeyError: '방'")
        self.assertNotIn("like_linux", report["stderr"])
        report = self.judge_source("compile-error", "a.py", "rooms = {}\nprint(2\n")
        self.assert_cause(report, "compile", 2, "SyntaxError")

    def test_a_deep_recursion_has_its_stack_and_a_helper_is_found(self):
        self.write("[1] 풀이/helper.py", "def deep(n):\n    return deep(n - 1) if n else 2\n")
        script = "import sys, helper\nsys.setrecursionlimit(10**6)\nprint(helper.deep(50000))\n"
        self.judge_source("accepted", "a.py", script)

    def test_the_stores_stub_is_passed_over(self):
        stubs = self.folder / "WindowsApps"
        stubs.mkdir()
        shutil.copy(misbehaving_program()[2:].replace("\\", "/"), stubs / "python.exe")
        self.write("a.py", "print(1 + 1)\n")
        path = {"WINEPATH": f"{windows_path(stubs)};{os.environ['WINEPATH']}"}
        self.judge("accepted", "a.py", variables=path)

    def test_wildcards_give_a_table(self):
        self.write("반/가.py", "print(2)\n")
        self.write("반/나.py", "print(1 / 0)\n")
        table = self.output("lights", "judge", "--input", "barn", "--trust", "반\\*.py", status=1)
        self.assertRegex(table, r"가\.py +accepted")
        self.assertRegex(table, r"나\.py +runtime.error")

    def test_a_class_is_refused_unless_it_is_trusted(self):
        self.write("반/가.py", "print(2)\n")
        _, errors = self.run_program("lights", "judge", "--input", "barn", "반", status=2)
        self.assertRegex(errors, r"(?s)WSL 2.*--trust")

    def test_a_class_gets_its_report(self):
        self.write("반/김 민수/a.py", "print(2)\n")
        self.write("반/나.py", "print(1 / 0)\n")
        self.output("lights", "judge", "--input", "barn", "--trust", "반", "--report", "결과", status=1)
        with open(self.folder / "결과/results.csv", encoding="utf-8-sig", newline="") as file:
            rows = [(row["student"], row["file"], row["verdict"]) for row in csv.DictReader(file)]
        self.assertEqual(rows, [("김 민수", "a.py", "accepted"), ("나", "나.py", "runtime-error")])


class JavaAndNode(WineTest):
    def test_java(self):
        source = """public class Main {
  public static void main(String[] arguments) {
    System.out.println(new int[] {0, 1, 2}[new java.util.Scanner(System.in).nextInt() + %d]);
  }
}
"""
        self.judge_source("accepted", "Main.java", source % 0, *ROOMY)
        report = self.judge_source("runtime-error", "Main.java", source % 1, *ROOMY)
        self.assert_cause(report, "exception", 3, "ArrayIndexOutOfBoundsException")

    def test_a_script_may_read_dev_stdin(self):
        scripts = [
            ("a.js", "const fs = require('fs'), file = '/dev/stdin';"),
            ("a.js", "const fs = require('fs'), file = process.platform == 'linux' ? '/dev/stdin' : 'my.txt';"),
            ("a.mjs", "import * as fs from 'node:fs'; const file = '/dev/stdin';"),
        ]
        for name, start in scripts:
            script = f"{start}\nconsole.log(fs.readFileSync(file).toString().split(' ')[0]);\n"
            self.assertEqual(self.judge_source("accepted", name, script, *ROOMY)["diagnostics"], [])

    def test_an_exception_has_its_line(self):
        report = self.judge_source("runtime-error", "a.js", "let rooms;\nrooms[0] = 1;\n", *ROOMY)
        self.assert_cause(report, "exception", 2, "TypeError")
