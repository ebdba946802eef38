//! `check`, and the checker of the one edition with several right answers.

use crate::support::{CommandExt, TestDir, dir_with_barn};

#[test]
fn it_compares_tokens() {
    let dir = dir_with_barn();
    let check = |output: &[u8]| {
        dir.write("out", output);
        dir.run("lights check barn out")
    };
    check(b"2").assert_says(0, &["accepted"]);
    check(b" 2 \r\n\r\n").assert_says(0, &["accepted"]);
    // UTF-8 and UTF-16, each with a byte order mark.
    check(b"\xef\xbb\xbf2\n").assert_says(0, &["accepted"]);
    check(b"\xff\xfe2\0\r\0\n\0").assert_says(0, &["accepted"]);

    check(b"2\n2\n").assert_says(1, &["expected `2`, found `2 2`"]);
    check(b"").assert_says(1, &["found nothing"]);
    dir.run("lights check barn gone").assert_error(2, &["cannot open gone"]);
}

#[test]
fn a_third_file_is_the_answer_and_is_not_read() {
    let dir = dir_with_barn();
    dir.write("right", "2\n");
    dir.write("wrong", "3\n");
    dir.run("lights check barn right wrong").assert_prints("accepted\n");
    dir.run("lights check barn wrong right").assert_says(1, &["wrong answer"]);
}

#[test]
fn called_the_kattis_way_it_checks_standard_input() {
    let dir = dir_with_barn();
    dir.write("answer", "2\n");
    let check = |line: &str, output: &str| dir.command(line).run_with_input(output);
    check("lights check barn answer .", "2\n").assert_says(42, &["accepted"]);
    check("lights check barn answer ./", "3\n").assert_says(43, &["expected `2`, found `3`"]);
    check("lights check barn answer .", "").assert_says(43, &["found nothing"]);
    check("lights check barn answer gone/", "3\n").assert_error(2, &["cannot find gone/"]);
    check("lights check - answer .", "3\n").assert_error(2, &["only one"]);
}

#[test]
fn it_speaks_korean() {
    let dir = dir_with_barn();
    let check = |output: &str| dir.command("lights check barn - --lang ko").run_with_input(output);
    check("2").assert_prints("맞았습니다\n");
    check("3").assert_says(1, &["틀렸습니다: 정답은 `2`, 출력은 `3`입니다"]);
    check("").assert_says(1, &["출력이 비어 있습니다"]);
}

#[test]
fn ioi_takes_any_best_wall_from_either_side() {
    let dir = TestDir::new();
    // One row of rooms with 2, 1, 2, 1 and 1 cells.
    dir.write("in", "1\n7\n11 14 15 11 14 15 15\n");
    let status = |output: &str| {
        dir.write("out", output);
        dir.run("castle check --edition ioi in out").status
    };
    for best in ["1 2 E", "1 3 W", "1 3 E", "1 6 W"] {
        assert_eq!(status(&format!("5\n2\n{best}\n")), 0, "{best}");
    }
    for other in ["1 6 E", "1 1 E", "1 2 N", "1 7 E", "0 2 E", "9 9 E", "1 2", "1 2 E 1"] {
        assert_eq!(status(&format!("5\n2\n{other}\n")), 1, "{other}");
    }
    assert_eq!(status("4\n2\n1 2 E\n"), 1);
}

#[test]
fn usaco_takes_only_the_westmost_best_wall() {
    let dir = TestDir::new();
    dir.write("in", "7 1\n11 14 15 11 14 15 15\n");
    dir.write("out", "5\n2\n3\n1 3 E\n");
    let outcome = dir.run("castle check --edition usaco in out");
    outcome.assert_says(1, &["expected `5 2 3 1 2 E`"]);
}
