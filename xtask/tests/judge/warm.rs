//! No warm run sees what an earlier one has left.
//!
//! Each program is wrong only in a barn of side 3, which no fresh process of a warm round is given.

use super::common::judge_changed;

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
