//! The judge and the packs against the learners' programs in each crate's `tests/programs`.
//!
//! A faulty program's second line declares what the judge must find:
//! `verdict: wrong-answer; shows: small; behaves like: same-room`.

use std::path::PathBuf;
use std::process::Command;

use crate::{Desk, PROBLEMS, Run, has, has_toolchain, program};

fn programs(problem: &str, kind: &str) -> Vec<PathBuf> {
    let folder = program(problem, kind);
    let paths = Desk::new().list(&folder).into_iter().map(|name| folder.join(name));
    paths.filter(|path| has_toolchain(path)).collect()
}

#[test]
#[ignore = "slow: judges every faulty program"]
fn every_faulty_program_is_rejected_with_a_small_input_and_the_right_name() {
    let (desk, mut sizes) = (Desk::new(), Vec::new());
    for problem in PROBLEMS {
        for source in programs(problem, "faulty") {
            let text = desk.read(&source);
            let fields = text.lines().nth(1).unwrap().split("; ");
            let declared = Vec::from_iter(fields.map(|field| field.split_once(": ").unwrap().1));
            let [verdicts, shows, mistake] = declared[..] else { panic!("{source:?}") };

            let report = desk.run_with(&format!("{problem} judge --json"), &[&source]).json();
            assert!(verdicts.split(" or ").any(|verdict| report["verdict"] == verdict), "{report}");
            let names = Vec::from_iter([mistake].into_iter().filter(|&name| name != "none"));
            assert_eq!(report["behaves_like"], serde_json::json!(names), "{source:?}");

            let input = report["counterexample"]["input"].as_str().unwrap();
            desk.write("in", input).run(&format!("{problem} validate in")).says(0, &[]);
            desk.run_with(&format!("{problem} judge --input in"), &[&source]).says(1, &[]);
            sizes.extend((shows == "small").then(|| input.split_whitespace().count()));
        }
    }
    sizes.sort_unstable();
    assert!(sizes[sizes.len() / 2] <= 25 && sizes[sizes.len() - 1] <= 80, "{sizes:?}");
}

#[test]
#[ignore = "slow: judges every correct program"]
fn every_correct_program_is_accepted() {
    for problem in PROBLEMS {
        let baseline = xtask::root().join(format!("xtask/baseline/{problem}.cpp"));
        for source in programs(problem, "correct").into_iter().chain(has("g++").then_some(baseline))
        {
            let name = source.file_name().unwrap().to_str().unwrap();
            let edition = ["ioi", "usaco"].into_iter().find(|it| name.starts_with(it));
            let line = format!("{problem} judge --json --edition {}", edition.unwrap_or("boj"));
            Desk::new().run_with(&line, &[source]).is("accepted");
        }
    }
}

#[test]
#[ignore = "slow: runs every faulty program on two packs"]
fn the_packs_alone_catch_every_faulty_program() {
    for (problem, seed) in PROBLEMS.into_iter().flat_map(|problem| [(problem, 0), (problem, 7)]) {
        let desk = Desk::new();
        desk.run(&format!("{problem} export pack --seed {seed}")).says(0, &[]);
        let judge = format!("{problem} judge --json --input pack");
        for source in programs(problem, "faulty") {
            let report = desk.run_with(&judge, &[&source]).says(1, &[]).json();
            assert!(report["counterexample"].is_object(), "{report}");
        }
    }
}

#[test]
#[ignore = "slow: runs online-judge-tools"]
fn a_real_client_takes_the_pack_and_the_checker() {
    if !(has("oj") && has("g++")) {
        return;
    }
    let desk = Desk::new();
    let build = |name: &str| {
        let mut compiler = Command::new("g++");
        Run::of(compiler.arg(program("castle", name)).arg("-o").arg(desk.path("solution")))
            .says(0, &[]);
    };
    desk.run("castle export pack").says(0, &[]);
    desk.paste("oj test -d pack -c castle").says(0, &["60 cases"]);
    build("faulty/counts_same_room_twice.cpp");
    desk.paste("oj test -d pack -c ./solution").says(1, &["WA"]);

    // This program names other walls than ours, and uses the edition's files.
    let advice = desk.run("castle export ioi --edition ioi").stdout;
    let (with_checker, through_files) = (advice.lines().last().unwrap(), "'sh solve.sh'");
    build("correct/ioi_any_wall.cpp");
    desk.write("solve.sh", "cat > INPUT.TXT && ./solution && cat OUTPUT.TXT");
    desk.paste(&with_checker.replace("./solution", through_files)).says(0, &["60 cases"]);
    desk.paste(&format!("oj test -d ioi -c {through_files}")).says(1, &["WA"]);
}
