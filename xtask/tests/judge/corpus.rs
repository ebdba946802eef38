//! The judge and the packs against the learners' programs in each crate's `tests/programs`.
//!
//! A program whose file name starts with an edition's name and `_` is judged in that edition. A
//! faulty program's second line declares what the judge must find:
//! `verdict: wrong-answer; shows: small; behaves like: same-room`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::support::{
    CommandExt, TestDir, editions, has_toolchain, needs, problems, programs_folder,
};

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

/// The programs in the subfolder `correct` or `faulty` that can be built here.
fn programs(problem: &str, subfolder: &str) -> Vec<PathBuf> {
    let folder = programs_folder(problem).join(subfolder);
    if !folder.exists() {
        return Vec::new();
    }
    let mut files = xtask::files_under(&folder).unwrap();
    files.retain(|file| has_toolchain(file));
    files.iter().map(|file| folder.join(file)).collect()
}

fn is_run_warm(source: &Path) -> bool {
    ["java", "js", "kt", "py"].iter().any(|extension| source.extension().unwrap() == *extension)
}

fn edition_of(problem: &str, source: &Path) -> String {
    let name = source.file_name().unwrap().to_str().unwrap();
    let editions = editions(problem);
    let named = editions.iter().find(|edition| name.starts_with(&format!("{edition}_")));
    named.unwrap_or(&editions[0]).clone()
}

/// Compiles a C or C++ source into the file `solution`, and gives that file's path.
fn build_solution(dir: &TestDir, compiler: &str, source: &Path) -> PathBuf {
    let program = dir.path("solution");
    let mut build = xtask::clean_command(compiler);
    build.args(["-O2", "-w", "-DONLINE_JUDGE"]).arg(source).arg("-lm").arg("-o").arg(&program);
    build.run().assert_success();
    program
}

/// The last words of a `judge` command for this source.
///
/// C and C++ are built here, once, as a pack's user would. `judge` would build them twice a pack.
fn built_once(dir: &TestDir, source: &Path) -> Vec<PathBuf> {
    let compiler = match source.extension().unwrap().to_str().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        _ => return vec![source.to_owned()],
    };
    vec!["--".into(), build_solution(dir, compiler, source)]
}

/// The first line of a report. The search for a cause takes most of a round, and is not waited for.
fn verdict_alone(dir: &TestDir, judge: &mut Command) -> String {
    let mut judge = judge.env("TMPDIR", dir.path("")).stdout(Stdio::piped()).spawn().unwrap();
    let mut verdict = String::new();
    BufReader::new(judge.stdout.as_mut().unwrap()).read_line(&mut verdict).unwrap();
    judge.kill().unwrap();
    judge.wait().unwrap();
    verdict
}

#[test]
fn every_faulty_program_is_rejected_with_a_small_input_and_the_right_name() {
    let dir = TestDir::new();
    let mut sizes = Vec::new();
    for problem in problems() {
        for source in programs(&problem, "faulty") {
            let declared = Declaration::of(&source);
            let edition = edition_of(&problem, &source);
            let judge = format!("{problem} judge --edition {edition}");

            let report = dir.command(&judge).arg("--json").arg(&source).run().json();
            let verdict = report["verdict"].as_str().unwrap().to_owned();
            assert!(declared.verdicts.contains(&verdict), "{report}");
            let names: BTreeSet<String> =
                serde_json::from_value(report["behaves_like"].clone()).unwrap();
            assert_eq!(names, declared.mistakes, "{source:?}");
            assert!(!names.is_empty() || report["diagnostics"][0].is_object(), "{report}");

            if is_run_warm(&source) {
                let fresh =
                    dir.command(&judge).args(["--json", "--fresh"]).arg(&source).run().json();
                for field in ["verdict", "behaves_like"] {
                    assert_eq!(report[field], fresh[field], "{source:?}");
                }
                // The very input at which a program runs out of stack or time depends on the run.
                if declared.has_small_counterexample {
                    assert_eq!(report["counterexample"], fresh["counterexample"], "{source:?}");
                }
            }

            // The counterexample is valid, and the program fails on it again.
            let input = report["counterexample"]["input"].as_str().unwrap();
            dir.write("in", input);
            dir.run(&format!("{problem} validate --edition {edition} in")).assert_success();
            fs::copy(&source, dir.path("main").with_extension(source.extension().unwrap()))
                .unwrap();
            let short_name = Path::new("main").with_extension(source.extension().unwrap());
            let again = dir
                .command(&judge)
                .args(["--input", "in"])
                .arg(short_name)
                .run()
                .assert_says(1, &[]);

            if declared.has_small_counterexample {
                let fits = again.stdout.lines().all(|line| line.chars().count() <= 80);
                assert!(fits && again.stdout.lines().count() <= 24, "{again}");
                sizes.push(input.split_whitespace().count());
            }
        }
    }
    sizes.sort_unstable();
    let median = sizes[sizes.len() / 2];
    let largest = sizes[sizes.len() - 1];
    assert!(median <= MAX_MEDIAN_NUMBERS, "{sizes:?}");
    assert!(largest <= MAX_NUMBERS, "{sizes:?}");
}

#[test]
fn every_correct_program_is_accepted() {
    for problem in problems() {
        let mut sources = programs(&problem, "correct");
        let baseline = xtask::root().join(format!("xtask/baseline/{problem}.cpp"));
        if baseline.exists() && has_toolchain(&baseline) {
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
fn the_packs_alone_catch_every_faulty_program() {
    for problem in problems() {
        let dir = TestDir::new();
        for source in programs(&problem, "faulty") {
            let edition = edition_of(&problem, &source);
            let program = built_once(&dir, &source);
            for seed in [0, 7] {
                let pack = format!("{edition}-{seed}");
                if !dir.path(&pack).exists() {
                    let export =
                        format!("{problem} export {pack} --edition {edition} --seed {seed}");
                    dir.run(&export).assert_success();
                }
                let judge = format!("{problem} judge --edition {edition} --input {pack}");
                let verdict = verdict_alone(&dir, dir.command(&judge).args(&program));
                let rejections = ["wrong answer", "runtime error", "time limit", "memory limit"];
                assert!(rejections.iter().any(|words| verdict.starts_with(words)), "{source:?}");
            }
        }
    }
}

#[test]
fn a_real_client_takes_the_pack_and_the_checker() {
    needs!("oj", "g++");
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
