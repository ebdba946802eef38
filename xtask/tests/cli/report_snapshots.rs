//! Whole reports, under the snapshots in `xtask/snapshots/reports`.
//!
//! The programs are in Rust or `sh`, which are always installed where these tests run.

use std::fs;

use regex_lite::{Captures, Regex};

use crate::support::{BARN, CommandExt, Snapshots, dir_with_barn, programs_folder};

/// Each report's snapshot, the command that prints it, and its status.
const REPORTS: [(&str, &str, i32); 9] = [
    ("accepted", "lights judge --input barn -- sh two.sh", 0),
    ("wrong-answer", "lights judge main.rs", 1),
    ("crash", "lights judge --input barn -- sh crash.sh", 1),
    ("compile-error", "lights judge broken.rs", 1),
    ("table", "lights judge --input - 민수.rs zero.rs broken.rs", 1),
    ("accepted.ko", "lights judge --lang ko --input barn -- sh two.sh", 0),
    ("wrong-answer.ko", "lights judge --lang ko main.rs", 1),
    ("crash.ko", "lights judge --lang ko --input barn -- sh crash.sh", 1),
    ("table.ko", "lights judge --lang ko --input - 민수.rs zero.rs broken.rs", 1),
];

#[test]
fn reports_match_their_snapshots() {
    let dir = dir_with_barn();
    dir.write("two.sh", "echo 2");
    dir.write("crash.sh", "echo 2; echo 'index out of range' >&2; exit 3");
    dir.write("민수.rs", "fn main() { println!(\"2\") }");
    dir.write("zero.rs", "fn main() { println!(\"0\") }");
    dir.write("broken.rs", "fn main( {");
    let known_mistake = programs_folder("lights").join("faulty/counts_every_switch.rs");
    fs::copy(known_mistake, dir.path("main.rs")).unwrap();

    let mut snapshots = Snapshots::in_folder("reports");
    for (name, line, status) in REPORTS {
        let outcome = dir.command(line).run_with_input(BARN).assert_says(status, &[]);
        let report = mask_measurements(&outcome.stdout);
        let report = mask_saved_path(&mask_compiler_message(&report));
        snapshots.compare(name, &format!("$ {line}\n{report}"));
    }
}

/// Puts `#` in place of the time and memory used, and of the runs that there was time for. The limits
/// stay.
fn mask_measurements(report: &str) -> String {
    let runs = Regex::new(r"\d+( runs|개에서)").unwrap();
    let report = runs.replace_all(report, "#$1");

    let time = Regex::new(r"\d+\.\d\d( s|초)").unwrap();
    let report = time.replace_all(&report, "#.##$1");

    let memory_in_sentence = Regex::new(r"\d+ MB (of|\()").unwrap();
    let report = memory_in_sentence.replace_all(&report, "# MB $1");

    let memory_at_row_end = Regex::new(r"  \d+ MB\n").unwrap();
    let report = memory_at_row_end.replace_all(&report, "  # MB\n");

    // The cell keeps its width, so that the columns after it stay in line.
    let memory_inside_row = Regex::new(r"\d+ MB  +").unwrap();
    let same_width = |cell: &Captures| format!("{:width$}", "# MB", width = cell[0].len());
    memory_inside_row.replace_all(&report, same_width).into_owned()
}

/// A compiler's words change from one version to the next.
fn mask_compiler_message(report: &str) -> String {
    let message = Regex::new(r"(?m)^(compile:|the compiler says).*\n(  .*\n|\n  .*\n)*").unwrap();
    message.replace_all(report, "$1 [the compiler's words]\n").into_owned()
}

/// The path's length also decides where a command goes on to its next line.
fn mask_saved_path(report: &str) -> String {
    let path = Regex::new(r"\S*gridlab.lights.\w+\.in").unwrap();
    path.replace_all(&report.replace("\\\n  ", ""), "[saved]").into_owned()
}
