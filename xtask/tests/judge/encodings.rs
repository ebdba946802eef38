//! A source that is not UTF-8. These are in CP949, as older Korean editors save them.

use serde_json::{Value, json};

use super::common::assert_first_diagnostic;
use crate::support::dir_with_barn;

/// Judges `source` on the barn, with the bytes of 상 for each `U` and of 하 for each `D`.
fn judge(name: &str, source: &str, verdict: &str) -> Value {
    let encode = |byte| match byte {
        b'U' => vec![0xbb, 0xf3],
        b'D' => vec![0xc7, 0xcf],
        other => vec![other],
    };
    let dir = dir_with_barn();
    dir.write(name, source.bytes().flat_map(encode).collect::<Vec<u8>>());
    let line = format!("lights judge --json --input barn {name}");
    dir.run(&line).assert_verdict(verdict)
}

#[test]
fn python_reads_the_encoding_that_it_states() {
    let source = "# coding: cp949\r\nprint(len({'U': 1, 'D': 2}) * (ord('U') == 0xc0c1))\r\n";
    let report = judge("a.py", source, "accepted");
    assert_eq!(report["diagnostics"], json!([]));
}

#[test]
fn a_rejection_says_first_that_the_code_has_lost_characters() {
    let programs = [
        ("a.py", "# U\nprint(77 + len({'U', 'D'}))", "wrong-answer"),
        ("a.java", "class Main { // U\n int U; }", "compile-error"),
        ("a.js", "// U\nconsole.log('U')", "wrong-answer"),
    ];
    for (name, source, verdict) in programs {
        let report = judge(name, source, verdict);
        assert_first_diagnostic(&report, "encoding", &["not UTF-8", "save it as UTF-8"]);
        assert_eq!(report["diagnostics"][0]["line"], 2, "{report}");
    }
}

#[test]
fn characters_that_only_comments_have_lost_are_no_cause() {
    let report = judge("a.py", "print([][0])  # U", "runtime-error");
    assert_first_diagnostic(&report, "exception", &["IndexError"]);
    assert!(report["notes"][0].as_str().unwrap().contains("not UTF-8"), "{report}");
}
