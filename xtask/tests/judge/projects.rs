//! `judge .` in an IDE's project.

use crate::support::{Outcome, dir_with_barn};

const RIGHT: &str = "print(2)";

fn judge_with(files: &[&str]) -> Outcome {
    let dir = dir_with_barn();
    for name in files {
        dir.write(name, RIGHT);
    }
    dir.run("lights judge --input barn .")
}

#[test]
fn the_one_program_of_a_project_is_found() {
    let projects: [&[&str]; 4] = [
        &["src/main.py", "out/production/main.py", ".idea/misc.xml", "boj.iml"],
        &["main.py", ".idea/misc.xml", "venv/pyvenv.cfg", "venv/bin/activate.py"],
        &["main.py", "CMakeLists.txt", "cmake-build-debug/made.py"],
        &["Boj/main.py", "Boj/Boj.vcxproj", "Boj.sln", "x64/Debug/Boj.exe"],
    ];
    for files in projects {
        let outcome = judge_with(files);
        outcome.assert_says(0, &[&format!("Judging {},", files[0]), "accepted on one case"]);
    }
}

#[test]
fn several_programs_are_no_students() {
    let outcome = judge_with(&["src/a.py", "src/b.py", "out/a.class"]);
    outcome.assert_says(0, &["src/a.py", "src/b.py", "2 of 2 accepted"]);
}

#[test]
fn a_class_that_was_opened_in_an_editor_stays_a_class() {
    for files in [[".vscode/settings.json", "kim.py", "lee.py"], ["src/a.py", "kim/a.py", "lee.py"]]
    {
        let table = judge_with(&files).stdout;
        assert!(table.lines().any(|row| row.starts_with("lee ")), "{table}");
    }
}
