//! Which programs run warm, and that no warm run sees what an earlier one has left.
//!
//! Each faulty program is wrong only in a barn of side 3, which no fresh process is given before the verdict.

use super::common::{changed, judge_changed};
use crate::support::TestDir;

#[track_caller]
fn assert_rejected(program: &str, changes: &[[&str; 2]]) {
    let report = judge_changed("lights", program, changes, "");
    assert_ne!(report["verdict"], "accepted", "{changes:?}");
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("3 "), "{report}");
}

#[test]
fn what_javascript_adds_to_a_built_in_object_is_gone() {
    let definitions = [
        ["[1].top()", "Array.prototype.top = () => 1"],
        ["[1].top()", "Object.defineProperty(Array.prototype, 'top', { value: Math.abs })"],
        ["Math.twice(1)", "Math.twice = (n) => 2 * n"],
        ["require('fs').mine()", "require('fs').mine = () => 1"],
    ];
    for [usage, definition] in definitions {
        let end = format!("if (numbers[0] === 3) {usage};\n{definition};\nconsole.log(");
        assert_rejected("correct/plain.js", &[["console.log(", &end]]);
    }
}

#[test]
fn what_python_imports_late_or_adds_to_a_module_is_gone() {
    let definitions = [
        ["import xml", "xml.dom.Node", "import xml.dom"],
        ["import os, wsgiref", "wsgiref.util.guess_scheme", "from wsgiref import util"],
        ["import math", "math.mine", "math.mine = 1"],
        ["from collections import Counter", "Counter.mine", "Counter.mine = 1"],
    ];
    for [start, usage, definition] in definitions {
        let end = format!("{start}\nif n == 3: {usage}\n{definition}\nprint(len");
        assert_rejected("correct/plain.py", &[["print(len", &end]]);
    }
}

#[test]
fn a_java_shutdown_hook_runs() {
    let hook =
        "if (n == 3) Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(0)));
        System.out.println(";
    assert_rejected("correct/Quadratic.java", &[["System.out.println(", hook]]);
}

const AS_MODULE: [&str; 2] =
    [r#"const numbers = require("fs")"#, "import fs from 'fs';\nconst numbers = fs"];

#[test]
fn a_module_starts_anew() {
    let end = "if (numbers[0] === 3) fs.mine();\nfs.mine = () => 1;\nconsole.log(";
    assert_rejected("correct/plain.js", &[AS_MODULE, ["console.log(", end]]);
}

#[test]
fn nothing_counts_after_a_java_exit() {
    let to_file = r#"try (java.io.PrintWriter out = new java.io.PrintWriter("lightson.out")) {
        out.println(answer); if (n == 3) System.exit(0); }"#;
    let ends = [
        "try { if (n == 3) System.exit(0); } finally { System.out.println(answer); }",
        "System.out.println(answer); System.exit(n == 3 ? 1 : 0);",
        to_file,
    ];
    for end in ends {
        let print = format!(
            "static void print(int answer) {{ try {{ {end} }} catch (Exception e) {{}} }}\npublic static void main"
        );
        let changes = [["System.out.println(", "print("], ["public static void main", &print]];
        let report = judge_changed("lights", "correct/Quadratic.java", &changes, "--edition usaco");
        assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("3 "), "{report}");
    }
}

#[test]
fn what_a_python_thread_prints_late_belongs_to_its_own_run() {
    let end = "import threading\nif n == 3: threading.Timer(0.05, print, [0]).start()\nprint(len";
    assert_rejected("correct/plain.py", &[["print(len", end]]);
}

/// Each run adds its process's number to a file.
#[test]
fn an_exit_a_thread_and_a_module_all_run_warm() {
    let dir = TestDir::new();
    let log = format!("{:?}", dir.path("log"));
    let java = format!(
        "try (java.io.Writer log = new java.io.FileWriter({log}, true)) {{
            log.write(ProcessHandle.current().pid() + \" \"); }} catch (Exception e) {{}}
        System.out.println(largest); System.exit(0);"
    );
    let python = format!(
        "import os, threading\nopen({log}, 'a').write(f'{{os.getpid()}} ')
threading.Thread(target=print, args=[len(lit)]).start()"
    );
    let script = format!("fs.appendFileSync({log}, process.pid + ' ');\nconsole.log(");
    let programs: [(&str, &str, &[[&str; 2]]); 3] = [
        ("firestorm", "Plain.java", &[["System.out.println(largest);", &java]]),
        ("lights", "plain.py", &[["print(len(lit))", &python]]),
        ("lights", "plain.js", &[AS_MODULE, ["console.log(", &script]]),
    ];
    for (problem, name, changes) in programs {
        dir.write("log", "");
        dir.write(name, changed(problem, &format!("correct/{name}"), changes));
        dir.run(&format!("{problem} judge --json --trust {name}")).assert_verdict("accepted");
        let log = dir.read("log");
        let runs: Vec<&str> = log.split_whitespace().collect();
        let processes = std::collections::HashSet::<&&str>::from_iter(&runs).len();
        assert!(runs.len() > 5 * processes, "{name}: {} runs in {processes}", runs.len());
    }
}

/// Sleep is charged as time, and costs the machine nothing.
#[test]
fn a_slow_program_meets_its_time_limit_at_once() {
    let dir = TestDir::new();
    let end = format!(
        "if width * height == 2500:\n    open({:?}, 'a', 1).write('x\\n')\n    __import__('time').sleep(60)\nprint(len",
        dir.path("log")
    );
    dir.write("a.py", changed("castle", "correct/plain.py", &[["print(len", &end]]));
    dir.run("castle judge --json --trust --time-limit 0.1 a.py").assert_verdict("time-limit");
    // PyPy, CPython, and the search for the line.
    assert!(dir.read("log").lines().count() <= 4, "{}", dir.read("log"));
}
