//! `judge DIR`, and its report.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use super::common::{build_solution, spreadsheet, starts};
use crate::support::{CommandExt, TestDir, dir_with_barn, english_in, hash, programs_folder};

/// Both are judged on the one input `barn`.
const RIGHT: &str = "print(2)\n";
const CRASHES: &str =
    "# </li><script>alert(1)</script>\nprint('<i>')\nraise ValueError('=2+2 <u>')\n";

#[test]
fn a_folder_is_taken_as_it_was_downloaded() {
    let dir = dir_with_barn();
    dir.write("class/ann/week 1/main.py", "import two\nprint(two.TWO)\n");
    dir.write("class/ann/week 1/two.py", "TWO = 2\n");
    dir.write("class/ann/.venv/lib/six.py", "");
    dir.write("class/bo/a.py", RIGHT);
    dir.write("class/bo/b.PY", RIGHT);
    dir.write("class/bo/homework.pdf", "%PDF");
    dir.write("class/cy/.DS_Store", "");
    // The same name as 김, in the letters that macOS stores.
    dir.write("class/\u{1100}\u{1175}\u{11b7}.py", RIGHT);
    dir.write("class/__MACOSX/bo/._a.py", "");
    dir.write("class/notes.md", "");

    let outcome = dir.run("lights judge --input barn --report out class");
    let remarks = ["over 2 files", "__MACOSX has no row", "notes.md has no row"];
    outcome
        .assert_says(1, &["4 of 5 accepted", "One student has no source"])
        .assert_says(1, &remarks);
    let rows = ["ann week 1/main.py", "bo a.py", "bo b.PY", "cy ", "김 김.py"];
    assert_eq!(starts(&dir, 2), rows);
    assert_eq!(spreadsheet(&dir)[3][2], "absent");
    assert_eq!(dir.list("out/students"), ["01-ann.html", "02-bo.html", "03-cy.html", "04-김.html"]);
    assert_eq!(dir.list("."), ["barn", "class", "out"]);
    assert_eq!(dir.list("class/ann/week 1"), ["main.py", "two.py"]);

    dir.run("lights judge --input barn --report out class").assert_error(2, &["exists already"]);
    fs::remove_dir_all(dir.path("class/cy")).unwrap();
    dir.run("lights judge --input barn class").assert_says(0, &["4 of 4 accepted"]);
}

#[test]
fn a_file_that_cannot_be_judged_spoils_only_its_own_row() {
    let dir = dir_with_barn();
    dir.write("class/b.py", RIGHT);
    symlink("nowhere", dir.path("class/a.py")).unwrap();
    let outcome = dir.run("lights judge --input barn --json class").assert_error(2, &["a.py"]);
    let rows: Vec<serde_json::Value> =
        outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([&rows[0]["student"], &rows[0]["verdict"]], ["a", "not-judged"]);
    assert_eq!([&rows[1]["student"], &rows[1]["verdict"]], ["b", "accepted"]);

    let mut without_tools = dir.command("lights judge --input barn class");
    without_tools.env("PATH", "").run().assert_says(2, &["not on the PATH", "2 files could not"]);

    dir.write("notes.pdf", "%PDF");
    dir.run("lights judge --input barn notes.pdf class/b.py").assert_says(2, &["1 of 2 accepted"]);
}

#[test]
fn no_program_picks_up_a_classmates_file() {
    let dir = dir_with_barn();
    dir.write("class/ann.py", "import bo\n");
    dir.write("class/bo.py", RIGHT);
    dir.run("lights judge --input barn --report out class").assert_says(1, &[]);
    assert_eq!(starts(&dir, 4), ["ann ann.py runtime-error 0", "bo bo.py accepted 1"]);
}

#[test]
fn names_source_and_output_stay_text() {
    let dir = dir_with_barn();
    dir.write("class/<b>x/main.py", CRASHES);
    dir.write("class/=1+1/@a.py", RIGHT);
    dir.write("class/김민수/풀이.py", RIGHT);
    let outcome =
        dir.run("lights judge --lang ko --input barn --report out class").assert_says(1, &[]);
    assert_eq!(english_in(&outcome.stdout), None, "{outcome}");
    assert_eq!(starts(&dir, 2), ["<b>x main.py", "'=1+1 '@a.py", "김민수 풀이.py"]);

    let index = dir.read("out/index.html");
    let page = dir.read("out/students/01-_b_x.html");
    for html in [&index, &page] {
        assert!(html.contains(r#"lang="ko""#) && html.contains("&lt;b&gt;x"), "{html}");
        for tag in ["<b>", "<i>", "<u>", "<script"] {
            assert!(!html.contains(tag), "{tag} is in {html}");
        }
    }
    assert!(index.contains(r#"href="students/03-김민수.html""#), "{index}");
    assert!(page.contains("<li><mark>raise ValueError("), "{page}");
    for other in ["김민수", "=1+1", "index.html"] {
        assert!(!page.contains(other), "{other} is in {page}");
    }
}

#[test]
fn rows_appear_at_once_and_stand_after_ctrl_c() {
    let dir = dir_with_barn();
    dir.write("class/ann.py", RIGHT);
    dir.write("class/bo.py", "import time\ntime.sleep(1000)\n");
    let mut judge = dir.command("lights judge --input barn --time-limit 100 --report out class");
    let mut judge = judge.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.nth(1).unwrap().contains("accepted"));

    let interrupt = format!("kill -INT {}", judge.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert!(lines.any(|line| line.contains("stopped with 1 still to do")));
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_eq!(starts(&dir, 3), ["ann ann.py accepted"]);
    assert!(dir.read("out/index.html").contains("01-ann.html"));
}

#[test]
fn the_score_is_that_on_the_exported_pack_and_mistakes_are_drawn() {
    let dir = TestDir::new();
    let faulty = programs_folder("lights").join("faulty/counts_rooms_reached.c");
    for name in ["class/ann.c", "class/bo.c"] {
        dir.write(name, fs::read(&faulty).unwrap());
    }
    dir.write("class/cy.py", fs::read(programs_folder("lights").join("correct/plain.py")).unwrap());
    dir.write("class/di.c", "int main() { for (;;); }");

    // The expected score comes from running the program on the pack without the judge.
    dir.run("lights export pack").assert_success();
    build_solution(&dir, "gcc", &faulty);
    let mut passed = 0;
    for name in dir.list("pack").iter().filter_map(|file| file.strip_suffix(".in")) {
        let output =
            Command::new(dir.path("solution")).run_with_input(dir.read(&format!("pack/{name}.in")));
        passed += usize::from(output.stdout == dir.read(&format!("pack/{name}.out")));
    }
    assert!((1..60).contains(&passed));

    let outcome =
        dir.run("lights judge --time-limit 0.2 --report out class").assert_says(1, &["0+/60"]);
    let rows = spreadsheet(&dir);
    let scores: Vec<&str> = rows.iter().map(|row| row[3].as_str()).collect();
    assert_eq!(scores, [&passed.to_string(), &passed.to_string(), "60", "0"]);
    assert!(rows[3][8].contains("stopped after 3 time limits"), "{rows:?}");

    let mistake = &rows[0][6];
    assert!(outcome.stdout.contains(&format!("mistakes\n  {mistake}  2\n")), "{outcome}");
    assert!(dir.read("out/index.html").contains("<svg"));
    assert!(dir.read("out/students/01-ann.html").contains("<svg"));
}

#[test]
fn a_rejected_program_that_passes_the_whole_pack_loses_a_point() {
    let dir = TestDir::new();
    dir.run("lights export pack").assert_success();
    let mut answers = String::new();
    for name in dir.list("pack").iter().filter_map(|file| file.strip_suffix(".in")) {
        let key = hash(&dir.read(&format!("pack/{name}.in")));
        answers += &format!("'{key}': {}, ", dir.read(&format!("pack/{name}.out")).trim());
    }
    let key = "hashlib.sha256(sys.stdin.buffer.read()).hexdigest()[:16]";
    dir.write("class/ann.py", format!("import hashlib, sys\nprint({{{answers}}}.get({key}, 0))\n"));

    dir.run("lights judge --report out class").assert_says(1, &["wrong-answer", "59/60"]);
    assert!(spreadsheet(&dir)[0][8].contains("loses one point"));
}

#[test]
fn a_file_of_a_report_is_whole_or_absent() {
    let dir = dir_with_barn();
    // Each `<` takes four bytes in a page, which so outgrows the limit where the source does not.
    dir.write("class/ann.py", RIGHT);
    dir.write("class/bo.py", format!("{RIGHT}# {}\n", "<".repeat(30_000)));
    let outcome = dir.run_in_shell("ulimit -f 100; lights judge --input barn --report out class");
    outcome.assert_error(2, &["cannot write the report"]);
    assert_eq!(dir.list("out"), ["index.html", "results.csv", "students"]);
    assert_eq!(dir.list("out/students"), ["01-ann.html"]);
    assert!(dir.read("out/index.html").ends_with("</html>"));
    assert_eq!(starts(&dir, 3), ["ann ann.py accepted"]);

    dir.run_in_shell("ulimit -f 1; lights explain barn -o barn.html")
        .assert_error(2, &["barn.html"]);
    assert_eq!(dir.list("."), ["barn", "class", "out"]);
}
