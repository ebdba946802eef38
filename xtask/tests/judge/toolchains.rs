//! Toolchains that differ from ours. A script in front of the installed tool stands in for each, and
//! `.ci/toolchains` runs the real ones.

use serde_json::Value;

use super::common::{assert_first_diagnostic, with_tool};
use crate::support::dir_with_barn;

const OVERRUN: &str = "#include <stdio.h>
    int seen[2], n;
    int main() { scanf(\"%d\", &n);
        seen[n] = 1;
        puts(\"77\"); }";

/// Judges `source` on the barn. The `script` runs in place of `tool`, which it may call as `$real`.
fn judge_with(tool: &str, script: &str, name: &str, source: &str) -> Value {
    let real = which::which(tool).unwrap();
    let dir = dir_with_barn();
    dir.write(name, source);
    let script = format!("real='{}'\n{script}\nexec \"$real\" \"$@\"", real.display());
    with_tool(&dir, tool, &script, &format!("lights judge --json --input barn {name}")).json()
}

#[test]
fn a_compiler_that_cannot_fill_new_variables_still_has_its_sanitizers() {
    let script = r#"case "$*" in *-ftrivial-auto-var-init*) exit 1;; esac"#;
    let source = OVERRUN.replace("int seen[2], n;", "void *malloc(); int *seen, n;");
    let source = source.replace("scanf(", "seen = malloc(8); scanf(");
    let report = judge_with("gcc", script, "a.c", &source);
    assert_first_diagnostic(&report, "out-of-bounds", &["Index 2"]);
}

#[test]
fn a_sanitizer_build_that_hangs_is_replaced_or_noted() {
    let hangs_with = |flag: &str| {
        format!(
            r#"case "$*" in *{flag}*)
                echo '__attribute__((constructor)) static void hang(void) {{ for (;;); }}' > hang.c
                set -- "$@" hang.c;; esac"#
        )
    };
    let report = judge_with("gcc", &hangs_with("-fsanitize=address"), "a.c", OVERRUN);
    assert_first_diagnostic(&report, "out-of-bounds", &["Index 2"]);
    assert!(report["notes"][0].as_str().unwrap().contains("AddressSanitizer"), "{report}");
    let report = judge_with("gcc", &hangs_with("-fsanitize="), "a.c", OVERRUN);
    assert!(report["notes"][0].as_str().unwrap().contains("hangs"), "{report}");
}

#[test]
fn a_missing_header_is_not_hidden_by_an_old_dialects_complaint() {
    // From GCC 14 on, a function must be declared in every dialect but C90.
    let script =
        r#"case "$*" in *gnu90*) ;; *) set -- "$@" -Werror=implicit-function-declaration;; esac"#;
    let source = "int seen[9];
        int main() { memset(seen, 0, 9);
            for (int n = 0; n < 9; n++) seen[n]++; }";
    let report = judge_with("gcc", script, "a.c", source);
    assert_first_diagnostic(&report, "compile", &["memset", "#include <string.h>"]);
    assert_eq!(report["diagnostics"][0]["line"], 2, "{report}");
}

#[test]
fn a_compiler_without_the_first_dialect_still_gives_the_errors_line() {
    let script = r#"case "$*" in *gnu17*) set -- -std=gnu9999 "$@";; esac"#;
    let report = judge_with("gcc", script, "a.c", "int main() {\n return nothing; }");
    assert_first_diagnostic(&report, "compile", &["nothing"]);
    assert_eq!(report["diagnostics"][0]["line"], 2, "{report}");
}

#[test]
fn a_kotlin_without_version_1_9_still_takes_older_code() {
    let script = r#"case "$*" in *"-language-version 1.9"*) exit 1;; esac"#;
    let source = "fun main() = println(readln().toUpperCase()[0])";
    let report = judge_with("kotlinc", script, "a.kt", source);
    assert_eq!(report["verdict"], "accepted", "{report}");
}
