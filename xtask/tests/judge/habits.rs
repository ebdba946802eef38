//! Right programs as people really write and save them, and the things around them that must not count.

use std::fs;

use serde_json::Value;

use super::common::with_tool;
use crate::support::{BARN, CommandExt, TestDir, cpython, dir_with_barn};

/// Writes the files, and checks that the first is accepted on the barn. It must print 2.
#[track_caller]
fn accepted(files: &[(&str, &[u8])]) -> Value {
    let (name, _) = files[0];
    let dir = dir_with_barn();
    for (name, contents) in files {
        dir.write(name, contents);
    }
    let mut judge = dir.command("lights judge --json --input barn");
    judge.env("FORCE_COLOR", "1").env("PYTHONINSPECT", "1").env("NODE_OPTIONS", "--no-such");
    judge.env("JAVA_TOOL_OPTIONS", "-Xmx1k").env("PYTHONPATH", dir.path("."));
    let report = judge.arg(name).run().assert_verdict("accepted");
    for (name, contents) in files {
        assert_eq!(fs::read(dir.path(name)).unwrap(), *contents);
    }
    report
}

#[track_caller]
fn assert_dialect(name: &str, source: &str, dialect: &str) {
    let report = accepted(&[(name, source.as_bytes())]);
    assert_eq!(report["language"], dialect, "{report}");
}

#[test]
fn python_runs_on_pypy_and_on_cpython_when_pypy_cannot() {
    assert_dialect("a.py", "print(2)", "PyPy");
    assert_dialect(
        "a.py",
        "import sys\nprint(2 if sys.implementation.name == 'cpython' else [][0])",
        "CPython",
    );
}

#[test]
fn the_memory_that_pypy_takes_does_not_depend_on_the_processor() {
    let dir = dir_with_barn();
    let right_with_nursery = |size: &str| {
        dir.write(
            "a.py",
            format!("import gc\nprint(2 * (gc.get_stats().nursery_size == '{size}'))"),
        );
    };

    right_with_nursery("4.0MB");
    dir.run("lights judge --json --input barn a.py").assert_verdict("accepted");
    let mut command = dir.command("lights judge --json --input barn -- pypy3 a.py");
    command.env_remove("PYPY_GC_NURSERY").run().assert_verdict("accepted");

    // A command keeps the user's own setting.
    right_with_nursery("6.0MB");
    command.env("PYPY_GC_NURSERY", "6MB").run().assert_verdict("accepted");
}

#[test]
fn the_first_dialect_that_builds_is_used() {
    let clash = "#include <cstdio>\n#include <vector>\nusing namespace std;
        int size = 2; int main() { printf(\"%d\", size); }";
    assert_dialect("a.cpp", clash, "C++14");
    assert_dialect(
        "a.C",
        "#include <cstdio>\nint main() { printf(\"%d\", BOJ + ONLINE_JUDGE); }",
        "C++17",
    );
    assert_dialect(
        "a.rs",
        "fn main() { let n = 2; if n > 2 { panic!(n) } println!(\"{}\", n) }",
        "Rust 2018",
    );
    assert_dialect(
        "a.rs",
        "fn main() { if let Some(n) = Some(2) && n > 0 { println!(\"{n}\") } }",
        "Rust 2024",
    );
    assert_dialect(
        "a.js",
        "import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8')[0]);",
        "JavaScript module",
    );
    assert_dialect(
        "a.pas",
        "function two: integer; begin result := 2 end; begin writeln(two) end.",
        "Object Pascal",
    );
}

#[test]
fn a_source_is_read_however_it_was_saved() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    // These bytes are a Korean word in CP949.
    accepted(&[("A.PY", b"# -*- coding: cp949 -*-\r# \xba\xd2 \xc4\xd1\xb1\xe2\rprint(2)\r")]);
    accepted(&[("a.py", &utf16("# 불\r\nprint(2)\r\n"))]);
    accepted(&[
        ("a.Cpp", &utf16("#include \"two.h\"\r\nint main() { two(); }")),
        ("two.h", &utf16("#include <cstdio>\r\nvoid two() { puts(\"2\"); }")),
    ]);
    accepted(&[("a.js", b"\xef\xbb\xbf// \xba\xd2\rconsole.log(2)")]);
    let java = b"// \xba\xd2\rpublic class Two {\r public static void main(String[] a) { System.out.println(2); } }";
    accepted(&[("a.JAVA", java)]);
}

#[test]
fn neighbours_do_not_count_but_helpers_do() {
    accepted(&[
        ("a.py", b"import heapq, mine\nprint(heapq.nsmallest(1, [mine.TWO])[0])"),
        ("heapq.py", b"raise SystemExit(9)"),
        ("mine.py", b"TWO = 2"),
    ]);
    accepted(&[
        ("week/a.js", b"console.log(require('../lib/two'))"),
        ("lib/two.js", b"module.exports = 2"),
        ("package.json", br#"{ "type": "module" }"#),
    ]);
    accepted(&[
        ("a.rs", b"mod two; fn main() { two::show() }"),
        ("two.rs", b"pub fn show() { print!(\"2\") }"),
    ]);
}

#[test]
fn errors_do_not_come_from_a_program_that_only_shares_a_name() {
    let dir = dir_with_barn();
    dir.write("a.java", "class Main {\n int barn;\n int size = rooms; }");
    dir.write("barn.java", b"class barn { public static void main(String[] a) { \xba\xd2 } }");
    let report = dir.run("lights judge --json a.java").assert_verdict("compile-error");
    assert_eq!(report["diagnostics"].as_array().unwrap().len(), 1, "{report}");
    assert_eq!(report["diagnostics"][0]["line"], 3, "{report}");
}

#[test]
fn local_files_hold_the_tests_input() {
    let own_input = ("input.txt", b"9 9".as_slice());
    accepted(&[
        ("a.py", b"import os\nprint(open(os.path.dirname(__file__) + '/input.txt').read(1))"),
        own_input,
    ]);
    accepted(&[("a.js", b"console.log(require('fs').readFileSync('./dev/stdin', 'utf8')[0])")]);
    // On an online judge there is no such file, so this prints its answer.
    let both_ways = b"import os, sys\nif os.path.exists('input.txt'): sys.stdout = open('output.txt', 'w')\nprint(2)";
    let report = accepted(&[("a.py", both_ways), own_input]);
    assert_eq!(report["diagnostics"], serde_json::json!([]));
    // This names the file, and never opens it.
    let by_platform = b"const file = process.platform === 'linux' ? 'dev/stdin' : './input.txt';
        console.log(require('fs').readFileSync(file, 'utf8')[0])";
    let report = accepted(&[("a.js", by_platform)]);
    assert_eq!(report["diagnostics"], serde_json::json!([]));
    let dir = dir_with_barn();
    dir.write("a.sh", "head -c1 input.txt");
    dir.run("lights judge --input barn -- sh a.sh").assert_says(0, &["portability"]);
}

#[test]
fn the_stack_may_be_as_large_as_the_memory() {
    accepted(&[("a.c", b"#include <stdio.h>\nint main() { volatile char big[400 << 20]; big[0] = big[sizeof big - 1] = 2; printf(\"%d\", big[0]); }")]);
    accepted(&[(
        "a.js",
        b"const down = (n) => n ? down(n - 1) + 0 : 2;\nconsole.log(down(2000000));",
    )]);
    accepted(&[(
        "a.java",
        b"class Main { static int down(int n) { return n == 0 ? 2 : down(n - 1); }
        public static void main(String[] a) { System.out.println(down(5000000)); } }",
    )]);
}

#[test]
fn of_several_main_classes_the_files_own_is_run() {
    let source = b"class Aux { public static void main(String[] a) {} }
        class Lights { public static void main(String[] a) { System.out.println(2); } }";
    accepted(&[("Lights.java", source)]);
}

#[test]
fn chatter_is_ignored_when_the_answer_file_has_the_answer() {
    let judge = |script: &str| {
        let line = "lights judge --json --input barn --edition usaco -- sh -c";
        dir_with_barn().command(line).arg(script).run()
    };
    judge("yes | head -c 1000000; echo 2 > lightson.out").assert_verdict("accepted");
    judge("yes | head -c 1000000").assert_verdict("output-limit");
}

#[test]
fn our_trouble_is_no_verdict() {
    let dir = dir_with_barn();
    dir.write("a.c", "int main() {}");
    let judge = "lights judge --input barn a.c";
    with_tool(&dir, "gcc", "echo 'cannot execute cc1' >&2; exit 1", judge)
        .assert_error(2, &["cannot execute cc1"]);

    let outcome = dir.command("lights judge --input barn -- true").env("TMPDIR", "/no/such").run();
    outcome.assert_error(2, &["temporary folder /no/such"]);
    // With this limit the folder is as good as full.
    let outcome = dir.run_in_shell("ulimit -f 1; lights judge --input barn -- seq 999");
    outcome.assert_error(2, &["temporary folder"]);
}

#[test]
fn only_a_real_memory_error_is_a_memory_limit() {
    let dir = dir_with_barn();
    let judge = |source: &str| {
        dir.write("a.py", source);
        dir.run("lights judge --json --input barn a.py")
    };
    judge("import sys\nsys.exit('no MemoryError so far')").assert_verdict("runtime-error");
    judge("print([0] * 10**14)").assert_verdict("memory-limit");
}

#[test]
#[cfg(target_os = "linux")]
fn pages_shared_with_a_child_count_once() {
    let script = "import os, time
data = b'x' * (60 << 20)
for _ in range(3):
    if os.fork() == 0: time.sleep(0.2); os._exit(0)
time.sleep(0.2); print(2)";
    let line = "lights judge --json --input barn --memory-limit 128 --time-limit 9 -- python3 -c";
    dir_with_barn().command(line).arg(script).run().assert_verdict("accepted");
}

#[test]
fn nohup_is_honoured() {
    let dir = TestDir::new();
    dir.write("barn", BARN);
    let started = dir.path("started");
    let started = started.display();
    dir.write("slow.sh", format!("touch {started}; sleep 0.5; echo 2"));
    let line = format!(
        "nohup lights judge --input barn -- sh slow.sh &
         until [ -e {started} ]; do sleep 0.01; done; kill -HUP $!; wait $!"
    );
    dir.run_in_shell(&line).assert_says(0, &["accepted"]);
}

#[test]
fn without_pypy_a_slow_python_program_is_told_of_it() {
    let dir = TestDir::new();
    dir.write("big", dir.run("lights gen chain").assert_success());
    dir.write("a.py", "while True: pass");
    fs::create_dir(dir.path("bin")).unwrap();
    std::os::unix::fs::symlink(cpython(), dir.path("bin/python3")).unwrap();
    let mut judge = dir.command("lights judge --time-limit 0.1 --input big a.py");
    judge.env("PATH", dir.path("bin")).run().assert_says(1, &["(CPython)", "PyPy would", "pypy3"]);

    // CPython alone gets 10 times the limit, and BOJ gives 3 times plus 2 s.
    dir.write("barn", BARN);
    dir.write("a.py", "import time\ntime.sleep(4.2)\nprint(2)");
    let mut judge = dir.command("lights judge --time-limit 0.6 --input barn a.py");
    judge.env("PATH", dir.path("bin")).run().assert_says(0, &["of 6 s", "portability", "3.8 s"]);
}

#[test]
fn with_pypy_python_gets_the_judges_limit_on_cpython_too() {
    let dir = dir_with_barn();
    dir.write("a.py", "import time\ntime.sleep(3.5)\nprint(2)");
    let outcome = dir.run("lights judge --json --time-limit 0.4 --input barn a.py");
    assert_eq!(outcome.assert_verdict("time-limit")["time_limit_ms"], 3200);
}
