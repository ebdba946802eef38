//! A report says only what its runs show.

use std::fs;

use serde_json::{Value, json};

use super::common::{assert_first_diagnostic, judge_changed};
use crate::support::{CommandExt, TestDir, dir_with_barn, programs_folder};

fn message(report: &Value, index: usize) -> &str {
    report["diagnostics"][index]["message"].as_str().unwrap()
}

#[test]
fn a_constant_output_is_called_that_and_gets_no_name() {
    for constant in ["1", "2"] {
        let outcome = TestDir::new().run(&format!("lights judge --json -- echo {constant}"));
        let report = outcome.assert_verdict("wrong-answer");
        assert_eq!(report["behaves_like"], json!([]));
        assert_first_diagnostic(&report, "pattern", &[&format!("same output, `{constant}`")]);
        assert!(!report["notes"].to_string().contains("behaves like"), "{report}");
    }
}

#[test]
fn a_walk_that_never_starts_is_called_that() {
    let changes = [["queue.append(target)", "pass"], ["queue.append(other)", "pass"]];
    let report = judge_changed("lights", "correct/plain.py", &changes, "");
    assert_eq!(report["behaves_like"], json!([]));
    assert_first_diagnostic(&report, "pattern", &["never leaves the first room"]);
}

#[test]
fn each_named_mistake_shows_on_the_input_in_the_report() {
    let programs = [
        ("lights", "faulty/two_way_and_teleport.cpp"),
        ("firestorm", "faulty/turns_left_and_melts_during_scan.py"),
    ];
    for (problem, program) in programs {
        let report = judge_changed(problem, program, &[], "");
        let names = report["behaves_like"].as_array().unwrap();
        assert_eq!(names.len(), 2, "{report}");
        for name in names {
            let explain = format!("{problem} explain --mistake {}", name.as_str().unwrap());
            let input = report["counterexample"]["input"].as_str().unwrap();
            TestDir::new().command(&explain).run_with_input(input).assert_success();
        }
    }
}

#[test]
fn a_mistake_that_the_users_input_does_not_show_is_only_a_note() {
    let dir = TestDir::new();
    let program = fs::read_to_string(programs_folder("lights").join("correct/plain.py")).unwrap();
    // It counts one room too many, and on this input alone it crashes first.
    dir.write("a.py", program.replace("print(len(lit))", "assert n != 77\nprint(len(lit) + 1)"));
    dir.write("in", "77 1\n1 1 1 2\n");
    let report = dir.run("lights judge --json --input in a.py").assert_verdict("runtime-error");
    assert_eq!(report["behaves_like"], json!([]));
    assert!(report["notes"][0].as_str().unwrap().contains("behaves like start-twice"), "{report}");
}

#[test]
fn a_pattern_that_holds_only_in_small_barns_is_not_stated() {
    // It does not look around from a room with no switch, unless that room is in the first row.
    let skip = [
        "    for target in switches[room]:",
        "    if room[0] > 1 and not switches[room]:\n        continue\n    for target in switches[room]:",
    ];
    let forget = ["            if any(", "            if switches[target] and any("];
    for changes in [&[skip][..], &[forget], &[skip, forget]] {
        let report = judge_changed("lights", "correct/plain.py", changes, "");
        assert_eq!(report["verdict"], "wrong-answer");
        assert!(!report["diagnostics"].to_string().contains("reaches the last"), "{report}");
    }
}

#[test]
fn a_pattern_that_only_a_winding_path_breaks_is_not_stated() {
    // With one switch in each room, it fails only once the path has turned back to the left.
    let report = judge_changed("lights", "correct/plain.py", &[[", (x, y + 1)]", "]"]], "");
    assert_first_diagnostic(&report, "pattern", &["too small"]);
    assert!(!message(&report, 0).contains("several switches"), "{report}");
}

#[test]
fn a_finding_that_passing_inputs_show_too_is_a_warning_at_the_comparator() {
    let comparator = "#include <queue>
        struct Later {
            bool operator()(int a, int b) const {
                return a >= b; } };";
    let changes = [
        ["#include <", &format!("{comparator}\n#include <")],
        [
            "int main() {",
            "int main() { std::priority_queue<int, std::vector<int>, Later> order; order.push(1);",
        ],
        ["scanf(\"%d %d\", &n, &m);", "scanf(\"%d %d\", &n, &m); if (m == 7) m--;"],
    ];
    let report = judge_changed("lights", "correct/plain.cpp", &changes, "");
    assert_first_diagnostic(&report, "pattern", &[]);
    let warning = &report["diagnostics"][1];
    assert_eq!((&warning["warning"], &warning["line"]), (&json!(true), &json!(5)), "{report}");
    assert!(message(&report, 1).contains("false for equal items"), "{report}");
}

/// Each numbers its rooms in a byte, so the 256th room gets the 0 that means "not visited".
const ROOMS_IN_A_BYTE: [(&str, &str); 4] = [
    ("a.cpp", "#include <cstdio>
        int w, h, walls[2500]; unsigned char room[2500], rooms;
        void visit(int at) { if (room[at]) return; room[at] = rooms; int step[] = {-1, -w, 1, w};
            for (int d = 0; d < 4; d++) if (!(walls[at] >> d & 1)) visit(at + step[d]); }
        int main() { scanf(\"%d %d\", &w, &h); for (int i = 0; i < w * h; i++) scanf(\"%d\", walls + i);
            for (int i = 0; i < w * h; i++) if (!room[i]) { rooms++; visit(i); } }"),
    ("Main.java", "import java.util.*;
        class Main { static int w, h; static int[] walls = new int[2500]; static byte[] room = new byte[2500]; static byte rooms;
            static void visit(int at) { if (room[at] != 0) return; room[at] = rooms; int[] step = {-1, -w, 1, w};
                for (int d = 0; d < 4; d++) if ((walls[at] >> d & 1) == 0) visit(at + step[d]); }
            public static void main(String[] a) { Scanner in = new Scanner(System.in); w = in.nextInt(); h = in.nextInt();
                for (int i = 0; i < w * h; i++) walls[i] = in.nextInt();
                for (int i = 0; i < w * h; i++) if (room[i] == 0) { rooms++; visit(i); } } }"),
    ("a.js", "const [w, h, ...walls] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
        const room = new Uint8Array(w * h), step = [-1, -w, 1, w]; let rooms = 0;
        function visit(at) { if (room[at]) return; room[at] = rooms;
            for (let d = 0; d < 4; d++) if (!(walls[at] >> d & 1)) visit(at + step[d]); }
        for (let i = 0; i < w * h; i++) if (!room[i]) { rooms++; visit(i); }"),
    ("a.py", "w, h, *walls = map(int, open(0).read().split())\nroom, rooms = bytearray(w * h), 0\ndef visit(at):
    room[at] = rooms % 256; [visit(at + s) for d, s in enumerate([-1, -w, 1, w]) if not walls[at] >> d & 1 and not room[at + s]]
for i in range(w * h):\n    if not room[i]: rooms += 1; visit(i)"),
];

#[test]
fn a_recursion_that_is_endless_only_on_a_large_input_is_called_endless() {
    let dir = TestDir::new();
    // 300 rooms of two cells each.
    dir.write("in", format!("30 20\n{}", format!("{}\n", "11 14 ".repeat(15)).repeat(20)));
    for (name, source) in ROOMS_IN_A_BYTE {
        dir.write(name, source);
        let report = dir.run(&format!("castle judge --json --input in {name}")).json();
        assert_first_diagnostic(&report, "recursion", &["endless", "600 cells"]);
        assert_eq!(report["diagnostics"][0]["line"], 4, "{report}");
    }
}

#[test]
fn an_endless_recursion_that_runs_out_of_time_first_gets_its_line() {
    let dir = dir_with_barn();
    dir.write("Main.java", "class Main { static long work; static void visit(int n) { for (int i = 0; i < 9000; i++) work += work % 7 + i;
            visit(n + 1); }
            public static void main(String[] a) { visit(0); } }");
    let outcome = dir.run("lights judge --json --time-limit 0.1 --input barn Main.java");
    let report = outcome.assert_verdict("time-limit");
    assert_first_diagnostic(&report, "recursion", &["endless"]);
    assert_eq!(report["diagnostics"][0]["line"], 2, "{report}");
}

#[test]
fn a_recursion_that_only_pypy_survives_gets_a_warning() {
    // CPython counts calls, and PyPy bytes, of which this function needs few.
    let recursion = "def down(depth):\n    return depth and down(depth - 1)\nfor _ in range(3000): down(9)\ndown(min(m, 1100))\nlit = ";
    let report = judge_changed("lights", "correct/plain.py", &[["lit = ", recursion]], "");
    assert_eq!((&report["verdict"], &report["language"]), (&json!("accepted"), &json!("PyPy")));
    assert_first_diagnostic(&report, "portability", &["On CPython it passes the recursion limit"]);
}

#[test]
fn a_mistake_made_on_purpose_is_told_the_rule_and_not_a_step_that_it_already_takes() {
    let dir = TestDir::new();
    let program =
        fs::read_to_string(programs_folder("firestorm").join("correct/plain.py")).unwrap();
    dir.write("a.py", program.replace("print(largest)", "print(largest if largest > 1 else 0)"));
    let report = dir.run("firestorm judge a.py").assert_says(1, &["behaves like lone-cell"]);
    let words = report.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("is a clump too, and its size is 1"), "{report}");
}
