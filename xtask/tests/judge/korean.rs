//! A new user's way from the statement to `accepted`, in a Korean locale, and what Korean leaves alone.

use std::fs;

use regex_lite::Regex;

use crate::support::{CommandExt, TestDir, dir_with_barn, english_in, programs_folder};

/// A wrong attempt at each problem, and the mistake that it makes.
const ATTEMPTS: [(&str, &str, &str); 3] = [
    ("castle", "counts_same_room_twice.cpp", "same-room"),
    ("lights", "never_goes_back.cpp", "late-light"),
    ("firestorm", "melts_before_turning.cpp", "melt-first"),
];

#[test]
fn the_way_to_accepted_shows_no_english() {
    for (problem, attempt, mistake) in ATTEMPTS {
        let dir = TestDir::new();
        let read = |line: &str, status: i32| {
            let mut command = dir.command(&format!("{problem} {line}"));
            let outcome = command.env("LANGUAGE", "ko").run().assert_says(status, &[]);
            assert_eq!(english_in(&outcome.stdout), None, "{outcome}");
            assert_eq!(english_in(&outcome.stderr), None, "{outcome}");
            outcome.stdout
        };
        read("statement", 0);
        read("hint", 0);
        dir.write("sample", read("gen sample", 0));
        read("explain sample --step 1", 0);

        let wrong = programs_folder(problem).join("faulty").join(attempt);
        fs::copy(wrong, dir.path("main.cpp")).unwrap();
        assert!(read("judge main.cpp", 1).contains(mistake));
        read("run main.cpp --failed", 1);
        read("explain --failed", 0);
        read(&format!("mistakes {mistake}"), 0);

        dir.write("main.py", dir.run(&format!("{problem} solution py")).assert_success());
        read("judge main.py --input sample", 0);
    }
}

#[test]
fn the_table_of_a_class_has_korean_verdicts() {
    let dir = dir_with_barn();
    dir.write("class/kim.py", "print(2)");
    dir.write("class/lee.py", "print(");
    fs::create_dir(dir.path("class/park")).unwrap();
    let verdicts = ["맞았습니다 [accepted]", "컴파일 에러 [compile-error]", "미제출 [absent]"];
    dir.run("lights judge --lang ko --input barn class").assert_says(1, &verdicts);
}

#[test]
fn json_is_the_same_in_every_language() {
    let dir = dir_with_barn();
    dir.write("chatty.sh", "echo answer; echo 2");
    let report = |language: &str| {
        let line = format!("lights judge --json --lang {language} --input barn -- sh chatty.sh");
        let mut report = dir.run(&line).assert_verdict("wrong-answer");
        report["time_ms"].take();
        report["memory_kb"].take();
        // How many runs there is time for differs too.
        Regex::new(r"\d+ runs").unwrap().replace_all(&report.to_string(), "").into_owned()
    };
    let korean = report("ko");
    assert!(korean.contains(r#""kind":"pattern""#), "{korean}");
    assert_eq!(korean, report("en"));
}
