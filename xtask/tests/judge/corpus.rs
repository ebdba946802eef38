//! The judge and the packs against the learners' programs in each crate's `tests/programs`.
//!
//! A program whose file name starts with an edition's name and `_` is judged in that edition. A
//! faulty program's second line declares what the judge must find:
//! `verdict: wrong-answer; shows: small; behaves like: same-room`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::common::{assert_fits_one_screen, build_solution, spreadsheet};
use crate::support::{CommandExt, TestDir, editions, problems, programs_folder};

/// The most numbers in a counterexample that is declared small, and in the median one.
const MAX_NUMBERS: usize = 80;
const MAX_MEDIAN_NUMBERS: usize = 25;

/// What a faulty program's second line declares.
struct Declaration {
    /// The judge may give any one of these.
    verdicts: Vec<String>,
    has_small_counterexample: bool,
    mistakes: BTreeSet<String>,
}

impl Declaration {
    fn of(source: &Path) -> Self {
        let text = fs::read_to_string(source).unwrap();
        let line = text.lines().nth(1).unwrap();
        let mut values = Vec::new();
        for field in line.split("; ") {
            let (_name, value) = field.split_once(": ").unwrap();
            values.push(value);
        }
        let [verdicts, shows, mistake] = values[..] else {
            panic!("{} must declare three things", source.display());
        };
        Self {
            verdicts: verdicts.split(" or ").map(str::to_owned).collect(),
            has_small_counterexample: shows == "small",
            mistakes: mistake
                .split(", ")
                .filter(|&name| name != "none")
                .map(str::to_owned)
                .collect(),
        }
    }
}

/// The programs in the subfolder `correct` or `faulty`.
fn programs(problem: &str, subfolder: &str) -> Vec<PathBuf> {
    let folder = programs_folder(problem).join(subfolder);
    if !folder.exists() {
        return Vec::new();
    }
    xtask::files_under(&folder).unwrap().iter().map(|file| folder.join(file)).collect()
}

fn edition_of(problem: &str, source: &Path) -> String {
    let name = source.file_name().unwrap().to_str().unwrap();
    let editions = editions(problem);
    let named = editions.iter().find(|edition| name.starts_with(&format!("{edition}_")));
    named.unwrap_or(&editions[0]).clone()
}

/// The report on each faulty program of an edition.
///
/// A pack's audit shows that it catches every named mistake. The other programs are judged as a class,
/// for their scores on the pack.
fn judge_faulty(problem: &str, edition: &str) -> Vec<(PathBuf, Value)> {
    let mut sources = programs(problem, "faulty");
    sources.retain(|source| edition_of(problem, source) == edition);
    let (unnamed, named): (Vec<_>, Vec<_>) =
        sources.into_iter().partition(|source| Declaration::of(source).mistakes.is_empty());

    let dir = TestDir::new();
    let judge = format!("{problem} judge --json --edition {edition}");
    let judge_alone = |source| dir.command(&judge).arg(source).run().assert_says(1, &[]).json();
    let mut reports = Vec::from_iter(named.iter().map(judge_alone));
    if !unnamed.is_empty() {
        let mut class = dir.command(&format!("{judge} --report out"));
        let outcome = class.args(&unnamed).run().assert_says(1, &[]);
        for (line, row) in outcome.stdout.lines().zip(spreadsheet(&dir)) {
            assert!(row[3] != "60" && !row[8].contains("loses one point"), "{row:?}");
            reports.push(serde_json::from_str(line).unwrap());
        }
        assert_eq!(reports.len(), named.len() + unnamed.len(), "{outcome}");
    }
    named.into_iter().chain(unnamed).zip(reports).collect()
}

#[test]
fn every_faulty_program_is_rejected_with_a_small_input_and_the_right_name() {
    let dir = TestDir::new();
    let mut sizes = Vec::new();
    let mut languages = BTreeSet::new();
    for problem in problems() {
        for edition in editions(&problem) {
            for (source, report) in judge_faulty(&problem, &edition) {
                let declared = Declaration::of(&source);
                assert!(
                    declared.verdicts.iter().any(|each| report["verdict"] == *each),
                    "{report}"
                );
                let names: BTreeSet<String> =
                    serde_json::from_value(report["behaves_like"].clone()).unwrap();
                assert_eq!(names, declared.mistakes, "{source:?}");
                assert!(!names.is_empty() || report["diagnostics"][0].is_object(), "{report}");

                let input = report["counterexample"]["input"].as_str().unwrap();
                dir.write("in", input);
                dir.run(&format!("{problem} validate --edition {edition} in")).assert_success();
                if !declared.has_small_counterexample {
                    continue;
                }
                sizes.push(input.split_whitespace().count());

                // The rest takes two more rounds, so one program stands for each language.
                let name = format!("main.{}", source.extension().unwrap().display());
                if languages.insert(name.clone()) {
                    let dir = TestDir::new();
                    fs::copy(&source, dir.path(&name)).unwrap();
                    let judge = format!("{problem} judge {name} --edition {edition}");
                    let fresh = dir.run(&format!("{judge} --json --fresh")).json();
                    for field in [
                        "/verdict",
                        "/behaves_like",
                        "/counterexample/input",
                        "/counterexample/actual",
                    ] {
                        assert_eq!(report.pointer(field), fresh.pointer(field), "{source:?}");
                    }
                    assert_fits_one_screen(&dir.run(&judge).assert_says(1, &[]));
                }
            }
        }
    }
    sizes.sort_unstable();
    assert!(sizes[sizes.len() / 2] <= MAX_MEDIAN_NUMBERS, "{sizes:?}");
    assert!(sizes[sizes.len() - 1] <= MAX_NUMBERS, "{sizes:?}");
}

/// C builds in a moment. No model knows these programs, so only a pack's fixed part can catch them.
#[test]
fn a_pack_of_another_seed_catches_the_faults_that_have_no_name() {
    for problem in problems() {
        let dir = TestDir::new();
        dir.run(&format!("{problem} export pack --seed 7")).assert_success();
        for source in programs(&problem, "faulty") {
            if source.extension().unwrap() == "c" && Declaration::of(&source).mistakes.is_empty() {
                build_solution(&dir, "gcc", &source);
                let run = format!("timeout 2 ./solution <$f | {problem} check $f -");
                let first_failure = format!("for f in pack/*.in; do {run} || exit; done");
                dir.run_in_shell(&first_failure).assert_says(1, &["wrong answer"]);
            }
        }
    }
}

#[test]
fn every_correct_program_is_accepted() {
    for problem in problems() {
        let mut sources = programs(&problem, "correct");
        let baseline = xtask::root().join(format!("xtask/baseline/{problem}.cpp"));
        if baseline.exists() {
            sources.push(baseline);
        }
        for source in sources {
            let edition = edition_of(&problem, &source);
            let judge = format!("{problem} judge --json --edition {edition}");
            let report =
                TestDir::new().command(&judge).arg(source).run().assert_verdict("accepted");
            let mut diagnostics = report["diagnostics"].as_array().unwrap().iter();
            assert!(diagnostics.all(|diagnostic| diagnostic["kind"] == "portability"), "{report}");
        }
    }
}

#[test]
fn a_real_client_takes_the_pack_and_the_checker() {
    let dir = TestDir::new();
    let folder = programs_folder("castle");
    dir.run("castle export pack").assert_success();
    dir.run_in_shell("oj test -d pack -c castle").assert_says(0, &["60 cases"]);
    build_solution(&dir, "g++", &folder.join("faulty/counts_same_room_twice.cpp"));
    dir.run_in_shell("oj test -d pack -c ./solution").assert_says(1, &["WA"]);

    // This program names other walls than ours, and uses the edition's files.
    build_solution(&dir, "g++", &folder.join("correct/ioi_any_wall.cpp"));
    dir.write("solve.sh", "cat > INPUT.TXT && ./solution && cat OUTPUT.TXT");
    let advice = dir.run("castle export ioi --edition ioi").assert_success();
    let suggested_command = advice.lines().last().unwrap();
    let with_checker = suggested_command.replace("./solution", "'sh solve.sh'");
    dir.run_in_shell(&with_checker).assert_says(0, &["60 cases"]);
    dir.run_in_shell("oj test -d ioi -c 'sh solve.sh'").assert_says(1, &["WA"]);
}
